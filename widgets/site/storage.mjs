/** The reader's saves in this browser. Their keys are described in docs/formats.md. */

import { ROOT } from "./addresses.mjs";

const PREFIX = `gaolkit:${ROOT.pathname}:`; // other sites may share this origin

export const HOUSE_RULES_KEY = `${PREFIX}house-rules`;
export const THEME_KEY = `${PREFIX}theme`; // the page's head reads it too
export const PROGRESS_KEY = `${PREFIX}progress`;
export const OFFERED_KEY = `${PREFIX}backup-offered`;
export const TABLES_KEY = `${PREFIX}tables`;

/** @param {string} name what a panel is saved as, on whichever page it stands */
export function keyFor(name) {
  return name === "keeping.house" ? HOUSE_RULES_KEY : `${PREFIX}save:${name}`;
}

/**
 * A panel's key by this page, and then by each page that has moved here.
 * @param {string} name
 */
export function pageKeys(name) {
  const formerly = document.querySelector('meta[name="gaol-formerly"]')?.getAttribute("content");
  const pages = [page(), ...(formerly?.split(" ") ?? [])];
  return pages.map((each) => `${PREFIX}save:${each.replace(/index$/, "")}#${name}`);
}

/** @param {number} number a code cell's, from 1 */
export function cellKey(number) {
  return `${PREFIX}cell:${page()}#${number}`;
}

/** Some hosts serve a page with or without "index.html" or ".html". */
function page() {
  return location.pathname.slice(ROOT.pathname.length).replace(/(index)?(\.html)?$/, "");
}

/**
 * @param {string} key
 * @returns {string} no text if nothing is stored, or if storage is blocked
 */
export function read(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} text none removes the key
 * @returns {string} why it could not be stored, if so
 */
export function write(key, text) {
  try {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
    return "";
  } catch (error) {
    return error instanceof Error && error.name === "QuotaExceededError" ? "is full" : "is blocked";
  }
}

const unstored = crypto.getRandomValues(new BigUint64Array(2)).join("");

/**
 * What this device rolls from, in a game that came by link or as a file.
 * @param {boolean} mayStore
 */
export function secret(mayStore) {
  const key = `${PREFIX}dice`;
  if (mayStore && !read(key)) write(key, unstored);
  return read(key) || unstored;
}

/** Everything that is stored for this site, by its key without the prefix. */
export function everything() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return Object.fromEntries(keys.sort().map((key) => [key.slice(PREFIX.length), read(key)]));
}

/**
 * Stores things by such keys, and has this tab's panels catch up.
 * @param {Record<string, string>} things
 * @returns {string} why any could not be stored
 */
export function writeAll(things) {
  const troubles = Object.entries(things).map(([key, text]) => write(PREFIX + key, text));
  dispatchEvent(new StorageEvent("storage"));
  return troubles.find(Boolean) ?? "";
}

/** Whether the browser has promised not to clear its storage. Without HTTPS it cannot. */
export async function isPersistent() {
  return Boolean(await navigator.storage?.persisted().catch(() => false));
}

/** Asks for that promise once in a visit, because Firefox puts the question to the reader. */
export async function askToKeep() {
  const asked = `${PREFIX}asked-to-persist`;
  try {
    if (sessionStorage.getItem(asked)) return isPersistent();
    sessionStorage.setItem(asked, "yes");
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

/** @param {() => void} listener called whenever another tab may have stored something */
export function watch(listener) {
  addEventListener("storage", ({ key }) => (!key || key.startsWith(PREFIX)) && listener());
  // A page that was frozen in the history has missed its storage events.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
