/**
 * The service worker. The build puts this release's list of files before it.
 *
 * A release is stored whole or not at all, and each page names its own release's folder, so a page
 * never meets another release's engine. It is a classic script, which every browser can install.
 */

/**
 * @typedef {Event & { request: Request, waitUntil: Function, respondWith: Function }} WorkerEvent
 * @typedef {MessagePort & { url: string, navigate: (url: string) => Promise<unknown> }} Page
 * @type {{
 *   release: { live: string, files: string[], downloads: string[] },
 *   isPreview?: boolean,
 *   registration: ServiceWorkerRegistration,
 *   clients: { claim: () => Promise<void>, matchAll: (which: object) => Promise<Page[]> },
 *   skipWaiting: () => Promise<void>,
 *   addEventListener: (name: string, listener: (event: WorkerEvent) => void) => void,
 * }}
 */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
/** The book works without its `downloads`. Of its `files`, Pyodide's may be on a CDN. */
const { live, files, downloads } = worker.release;
// Other books may share this origin under other paths.
const FAMILY = `gaolkit ${scope} `;
/** `gaolkit book` may serve another book here tomorrow, so its server is asked first. */
const PREVIEW = " preview";
const CURRENT = FAMILY + live + (worker.isPreview ? PREVIEW : "");
/** Stored last, with the list of downloads that the host refused. */
const WHOLE = `${scope}.whole`;
const AT_ONCE = 6;
/** `worker.mjs` holds this lock while Python starts. */
const STARTING = "gaolkit starting";

/** @param {string} file */
const addressOf = (file) => new URL(file, scope).href;
const elsewhere = new Set(files.map(addressOf).filter((address) => !address.startsWith(scope)));

/**
 * These addresses name their version, so any stored copy is good, even an unfinished install's.
 * @param {string} address
 */
function isVersioned(address) {
  return elsewhere.has(address) || /^_(live|pyodide)\//.test(address.slice(scope.length));
}

/**
 * @param {Cache} cache
 * @param {string} file
 * @returns {Promise<boolean>} false for a download that the host refuses
 */
async function store(cache, file) {
  const address = addressOf(file);
  const fixed = isVersioned(address);
  await navigator.locks?.request(STARTING, () => {});
  const response =
    (fixed && (await caches.match(address))) ||
    (await fetch(address, { cache: fixed ? "default" : "reload" }).catch(() => null));
  if (!response) throw new Error(`${file} could not be fetched`);
  if (!response.ok && downloads.includes(file)) return false;
  if (!response.ok) throw new Error(`the host refused ${file}`);
  const body = await response.blob();
  if (file.endsWith(".html") && !(await body.text()).includes(live)) {
    throw new Error(`the host's ${file} is of another edition`);
  }
  // A fresh response, because a page cannot be answered with one that was redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await cache.put(address, new Response(body, { headers }));
  return true;
}

/**
 * Store whatever is not stored, and tell the open pages how it went.
 * @param {boolean} installing
 */
async function stock(installing) {
  /** @param {object} news */
  const tell = async (news) => {
    for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
      page.postMessage({ scope, installing, ...news });
    }
  };
  try {
    const cache = await caches.open(CURRENT);
    const stored = new Set((await cache.keys()).map(({ url }) => url));
    /** @type {string[]} */
    const refused = (await (await cache.match(WHOLE))?.json()) ?? [];
    const waiting = [...files, ...downloads].filter(
      (file) => !stored.has(addressOf(file)) && !refused.includes(file),
    );
    if (waiting.length) await tell({ storing: true });
    const work = async () => {
      for (let file = waiting.shift(); file; file = waiting.shift()) {
        if (!(await store(cache, file))) refused.push(file);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work)).finally(() => waiting.splice(0));
    await cache.put(WHOLE, new Response(JSON.stringify(refused)));
    if (!(await caches.has(CURRENT))) throw new Error("its copy was deleted");
    if (!installing) await tell({ refused });
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    await tell({ missing: name === "QuotaExceededError" ? "this device is full" : message });
    if (installing) throw error;
  }
}

/** @type {Promise<void> | null} */
let checking = null;

function check() {
  checking ??= stock(false).finally(() => (checking = null));
  return checking;
}

async function activate() {
  const older = (await caches.keys()).filter((key) => key.startsWith(FAMILY) && key !== CURRENT);
  // The last whole release stays, for pages that are still open.
  let kept = false;
  for (const key of older.reverse()) {
    if (!kept && (await caches.match(WHOLE, { cacheName: key }))) kept = true;
    else await caches.delete(key);
  }
  await worker.clients.claim();
  if (worker.isPreview && older.length && !older[0].endsWith(PREVIEW)) {
    // These pages came from the stored copy of whatever had this address before.
    for (const page of await worker.clients.matchAll({ type: "window" })) {
      page.navigate(page.url.split("#")[0]).catch(() => {});
    }
  }
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname + (pathname.endsWith("/") ? "index.html" : "");
  if (worker.isPreview && !isVersioned(address)) {
    const fresh = await fetch(request).catch(() => null);
    if (fresh) return fresh;
  }
  const where = isVersioned(address) ? {} : { cacheName: CURRENT };
  // Some hosts redirect "play.html" to "play", so that is the address that readers keep.
  const stored =
    (await caches.match(address, where)) ?? (await caches.match(`${address}.html`, where));
  if (stored) return stored;
  const isFolder = await caches.match(`${address}/index.html`, where);
  return fetch(request).catch((error) =>
    isFolder ? Response.redirect(`${address}/`) : Promise.reject(error),
  );
}

worker.addEventListener("install", (event) =>
  event.waitUntil(stock(true).then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(check()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const isOurs = url.startsWith(scope) || elsewhere.has(url);
  if (method === "GET" && isOurs) event.respondWith(answer(event.request));
});
