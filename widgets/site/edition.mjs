/** Keeps a page's words in step with the reader's edition. Python writes them all. */

import { LIVE, ROOT } from "./addresses.mjs";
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

/**
 * What the reader's edition says in place of a rule's or a term's line, if that differs.
 * @param {string} title
 */
export const retitled = (title) => (Object.hasOwn(titles, title) ? titles[title] : undefined);

/**
 * A tab remembers each page's answer, so that going back to one needs no wait.
 * @param {string} save
 * @returns {Promise<Redrawn>}
 */
async function redrawn(save) {
  const key = `gaolkit:${ROOT.pathname}:redrawn:${location.pathname}`;
  const asked = `${LIVE.href} ${save}\n`;
  try {
    const known = sessionStorage.getItem(key);
    if (known?.startsWith(asked)) return JSON.parse(known.slice(asked.length));
  } catch {}
  const answer = await python.call("gaolkit.browser.redrawing:redraw", save, sources);
  try {
    sessionStorage.setItem(key, asked + answer);
  } catch {}
  return JSON.parse(answer);
}

async function follow() {
  const save = read(HOUSE_RULES_KEY);
  if (save === shown) return;
  shown = save;
  dataset.edition = "coming";
  try {
    const answer = save ? await redrawn(save) : { html: [], titles: {} };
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
    const title = link && retitled(link.getAttribute("title") ?? "");
    if (title) link.setAttribute("title", title);
  };
  addEventListener(type, retitle, { capture: true });
}
watch(follow);
follow();
