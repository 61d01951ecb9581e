/** The reader's saves in this browser. Their keys are described in docs/formats.md. */

import { ROOT } from "./addresses.mjs";

const PREFIX = `gaolkit:${ROOT.pathname}:`; // other sites may share this origin

export const HOUSE_RULES = "keeping.house";
export const THEME_KEY = `${PREFIX}theme`; // the page's head reads it too
export const PROGRESS_KEY = `${PREFIX}progress`;

/** @param {string} name a panel's lasting name */
export function keyFor(name) {
  if (name === HOUSE_RULES) return `${PREFIX}house-rules`;
  return `${PREFIX}save:${page()}#${name}`;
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
    if (text) askToKeep();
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

/** Or else a browser may clear its storage when space is short. Firefox asks the reader. */
async function askToKeep() {
  const asked = `${PREFIX}asked-to-persist`;
  try {
    if (sessionStorage.getItem(asked)) return;
    sessionStorage.setItem(asked, "yes");
    await navigator.storage.persist();
  } catch {
    // There is nobody to ask without HTTPS.
  }
}

/** @param {() => void} listener called whenever another tab may have stored something */
export function watch(listener) {
  addEventListener("storage", ({ key }) => (!key || key.startsWith(PREFIX)) && listener());
  // A page that was frozen in the history has missed its storage events.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
