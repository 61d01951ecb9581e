/** A page opened with `?embed=PLACE` shows that panel alone, as a guest in somebody's post. */

import { unfold } from "../reveal.mjs";
import { element } from "./elements.mjs";

/** A guest leaves its reader's saves and house rules alone, and fetches nothing before a tap. */
export const isEmbedded = embed();

function embed() {
  const roots = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".gaol-panel")]);
  const place = new URLSearchParams(location.search).get("embed");
  const root = place ? panelAt(place, roots) : undefined;
  if (!root) {
    delete document.documentElement.dataset.embed;
    return false;
  }
  unfold(root);
  const shown = root.closest(".rule") ?? root;
  shown.classList.add("embedded");
  const href = location.pathname + (location.hash || (shown.id && `#${shown.id}`));
  shown.after(
    element("p", { className: "embedded credit" }, element("a", { href }, document.title)),
  );
  document.head.append(element("base", { target: "_blank" }));
  return true;
}

/**
 * The mark after a kind changes with the book's wording, so the kind alone will do.
 * @param {string} place
 * @param {HTMLElement[]} roots
 */
export function panelAt(place, roots) {
  const kind = (/** @type {string} */ at = "") => at.split(":")[0];
  return (
    roots.find(({ dataset }) => dataset.place === place) ??
    roots.find(({ dataset }) => kind(dataset.place) === kind(place))
  );
}
