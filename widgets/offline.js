/**
 * The service worker. The build puts this release's list of files before it.
 *
 * A release is stored whole or not at all, and each page names its own release's folder, so a page
 * never meets another release's engine. It is a classic script, which every browser can install.
 */

/**
 * @typedef {Event & { request: Request, waitUntil: Function, respondWith: Function }} WorkerEvent
 * @type {{
 *   release: { live: string, files: string[] },
 *   registration: ServiceWorkerRegistration,
 *   clients: { claim: () => Promise<void> },
 *   skipWaiting: () => Promise<void>,
 *   addEventListener: (name: string, listener: (event: WorkerEvent) => void) => void,
 * }}
 */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const { live, files } = worker.release;
// Other books may share this origin under other paths.
const FAMILY = `gaolkit ${scope} `;
const CURRENT = FAMILY + live;
const AT_ONCE = 6;

/**
 * @param {Cache} cache
 * @param {string} file
 */
async function store(cache, file) {
  const address = scope + file;
  // These addresses name their version, so a stored copy is good, even from an unfinished install.
  const fixed = file.startsWith(live) || file.startsWith("_pyodide/");
  const response =
    (fixed && (await caches.match(address))) ||
    (await fetch(address, { cache: fixed ? "default" : "reload" }));
  const body = await response.blob();
  const stale = file.endsWith(".html") && !(await body.text()).includes(live);
  if (!response.ok || stale) throw new Error(`${file} is not this release's`);
  // A fresh response, because a page cannot be answered with one that was redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await cache.put(address, new Response(body, { headers }));
}

async function install() {
  const cache = await caches.open(CURRENT);
  const waiting = [...files];
  const work = async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) await store(cache, file);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await cache.put(`${scope}.whole`, new Response());
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((key) => key.startsWith(FAMILY) && key !== CURRENT);
  // The last whole release stays, for pages that are still open.
  let kept = false;
  for (const key of older.reverse()) {
    if (!kept && (await caches.match(`${scope}.whole`, { cacheName: key }))) kept = true;
    else await caches.delete(key);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname + (pathname.endsWith("/") ? "index.html" : "");
  const versioned = /^_(live|pyodide)\//.test(address.slice(scope.length));
  return (await caches.match(address, versioned ? {} : { cacheName: CURRENT })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(answer(event.request));
});
