/** A page opened with `?embed=PLACE` shows that panel alone, as a guest in somebody's post. */

import { element } from "./elements.mjs";

/**
 * The panel that the address asks for, if the page still has it.
 * @param {HTMLElement[]} roots
 */
export function embedded(roots) {
  const place = new URLSearchParams(location.search).get("embed");
  const root = place ? panelAt(place, roots) : undefined;
  if (!root) {
    delete document.documentElement.dataset.embed;
    return undefined;
  }
  for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(root);
  const shown = root.closest(".rule") ?? root;
  shown.classList.add("embedded");
  const href = location.pathname + (location.hash || (shown.id && `#${shown.id}`));
  shown.after(
    element("p", { className: "embedded credit" }, element("a", { href }, document.title)),
  );
  document.head.append(element("base", { target: "_blank" }));
  return root;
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
