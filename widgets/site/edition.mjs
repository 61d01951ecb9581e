/** Keeps a page's words in step with the reader's edition. Python writes them all. */

import { LIVE, ROOT } from "./addresses.mjs";
import { isEmbedded } from "./embed.mjs";
import { rooted } from "./live.mjs";
import { python } from "./python.mjs";
import { HOUSE_RULES_KEY, read, watch } from "./storage.mjs";

/** @typedef {{ html: (string | null)[], titles: Record<string, string> }} Redrawn */

const parts = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-living]")]);
const built = parts.map((part) => part.innerHTML);
const sources = JSON.stringify(parts.map((part) => part.dataset.living));
const { dataset } = document.documentElement;

/** The save that the page shows. */
let shown = "";
/** @type {Redrawn["titles"]} */
let titles = {};

/** The reader's edition, if any. An embedded example keeps to the book's, so its words do too. */
export const editionSave = () => (isEmbedded ? "" : read(HOUSE_RULES_KEY));

/**
 * Call a function of `browser.redrawing`. A tab remembers each answer, and need not wait again.
 * @param {string} place where the answer is remembered
 * @param {string} name
 * @param {string} save
 * @param {string[]} more
 */
export async function remembered(place, name, save, ...more) {
  const key = `gaolkit:${ROOT.pathname}:redrawn:${place}`;
  const asked = `${LIVE.href} ${save}\n`;
  try {
    const known = sessionStorage.getItem(key);
    if (known?.startsWith(asked)) return JSON.parse(known.slice(asked.length));
  } catch {}
  const answer = await python.call(`gaolkit.browser.redrawing:${name}`, save, ...more);
  try {
    sessionStorage.setItem(key, asked + answer);
  } catch {}
  return JSON.parse(answer);
}

async function follow() {
  const save = editionSave();
  if (save === shown) return;
  shown = save;
  dataset.edition = "coming";
  try {
    /** @type {Redrawn} */
    const answer = save
      ? await remembered(location.pathname, "redraw", save, sources)
      : { html: [], titles: {} };
    if (save !== shown) return;
    titles = answer.titles;
    parts.forEach((part, index) => {
      const next = answer.html[index];
      if (next || "redrawn" in part.dataset) part.innerHTML = next ? rooted(next) : built[index];
      part.toggleAttribute("data-redrawn", Boolean(next));
    });
    dataset.edition = "followed";
    dispatchEvent(new Event("gaol:redrawn"));
  } catch {
    if (save === shown) dataset.edition = "failed";
  }
}

/**
 * An example whose options change its rule brings the new words. They belong beside it.
 * @param {Element} panel
 */
function reword(panel) {
  const rule = panel.closest(".rule");
  const words = panel.querySelector(".reworded");
  const beside = rule?.querySelector(":scope > .flipped");
  if (!rule || beside?.innerHTML === words?.innerHTML) return;
  const { top } = panel.getBoundingClientRect();
  beside?.remove();
  if (words) {
    const copy = Object.assign(document.createElement("div"), { className: "flipped" });
    copy.innerHTML = words.innerHTML;
    rule.querySelector(":scope > [data-living]")?.after(copy);
  }
  // Longer words must not move the control from under the reader's finger.
  scrollBy({ top: panel.getBoundingClientRect().top - top, behavior: "instant" });
}

addEventListener("gaol:answer", ({ target }) => {
  reword(/** @type {Element} */ (target));
  setTimeout(follow); // the page that makes the edition stores it just after it answers
});
for (const type of ["pointerover", "focusin", "click"]) {
  const retitle = (/** @type {Event} */ { target }) => {
    const link = /** @type {Element} */ (target).closest?.("a[title]");
    const title = link?.getAttribute("title") ?? "";
    if (Object.hasOwn(titles, title)) link?.setAttribute("title", titles[title]);
  };
  addEventListener(type, retitle, { capture: true });
}
watch(follow);
follow();
