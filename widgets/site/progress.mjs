/** Remembers which lessons this browser has passed, and ticks them wherever they are shown. */

import { offerBackup } from "./backup.mjs";
import { PROGRESS_KEY, read, watch, write } from "./storage.mjs";

const VERSION = 1;

/** Passes made on this page, which still count here if storage is blocked or full. */
const here = new Set();

/** @returns {{ version?: unknown, passed?: unknown }} */
function stored() {
  try {
    return JSON.parse(read(PROGRESS_KEY)) ?? {};
  } catch {
    return {};
  }
}

/** Read afresh each time, because another tab may have added to it. */
function passed() {
  const { version, passed: ids } = stored();
  return new Set([...(version === VERSION && Array.isArray(ids) ? ids : []), ...here]);
}

/** @param {string} lesson */
function record(lesson) {
  here.add(lesson);
  if (Number(stored().version) > VERSION) return; // a later book's record is not ours to replace
  write(PROGRESS_KEY, JSON.stringify({ version: VERSION, passed: [...passed()] }));
}

function show() {
  const done = passed();
  for (const each of document.querySelectorAll("[data-lesson], [data-progress]")) {
    const id = each.getAttribute("data-lesson") ?? each.getAttribute("data-progress");
    each.toggleAttribute("data-done", done.has(id));
  }
  for (const course of document.querySelectorAll(".course")) {
    const count = String(course.querySelectorAll("[data-done]").length);
    course.querySelector("[data-count]")?.replaceChildren(count);
    course.querySelector("progress")?.setAttribute("value", count);
    const next = course.querySelector("[data-progress]:not([data-done])");
    const wayOn = course.querySelector(".way-on");
    const target = next ?? course.querySelector("[data-progress]");
    wayOn?.setAttribute("href", target?.getAttribute("href") ?? "");
    if (count !== "0") wayOn?.replaceChildren(next ? "Continue" : "Go through again");
  }
}

document.addEventListener("gaol:answer", ({ target }) => {
  const root = /** @type {HTMLElement} */ (target);
  if (!root.dataset.lesson || !root.querySelector("[data-passed]")) return;
  record(root.dataset.lesson);
  offerBackup(root);
  show();
});
addEventListener("gaol:redrawn", show);
watch(show);
show();
