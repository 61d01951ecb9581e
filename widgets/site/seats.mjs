/** The keys that this browser holds for live tables. See docs/tables.md. */

import { read, TABLES_KEY, write } from "./storage.mjs";

/** @typedef {{ keys: string[], opened?: boolean }} Held */

/** @param {number} bytes */
export function randomHex(bytes) {
  const bits = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(bits, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @returns {Record<string, Held>} by each table's id, oldest first */
export function held() {
  try {
    return JSON.parse(read(TABLES_KEY)) ?? {};
  } catch {
    return {};
  }
}

/**
 * Call this before the host hears of a key, so that no seat is taken with one that is then lost.
 * The tab holds it too, which serves where storage is blocked and where one browser has both seats.
 * @param {string} id
 * @param {string} key
 * @param {boolean} [opened]
 */
export function keep(id, key, opened) {
  const tables = held();
  const { keys = [], ...rest } = tables[id] ?? { opened };
  if (!keys.includes(key)) tables[id] = { ...rest, keys: [...keys, key] };
  write(TABLES_KEY, JSON.stringify(tables));
  history.replaceState({ ...history.state, key }, "");
}

/**
 * The host goes by the first key that it knows. An opener who follows their own invitation is
 * offered the other seat, and anyone else who follows one again gets their own back.
 * @param {string} id
 * @param {string} [linked] the key in the address
 */
export function keysFor(id, linked) {
  const { keys = [], opened = false } = held()[id] ?? {};
  const rest = opened ? [linked, ...keys] : [...keys, linked];
  return [...new Set([history.state?.key, ...rest])].filter(Boolean);
}
