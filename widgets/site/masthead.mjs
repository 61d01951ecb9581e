/** The theme switch and the contents. The page's head sets the first theme, before it is drawn. */

import { THEME_KEY } from "./storage.mjs";

document.querySelector(".theme-switch")?.addEventListener("click", () => {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  try {
    localStorage.setItem(THEME_KEY, dataset.theme);
  } catch {
    // Storage is blocked, so the choice lasts for this page only.
  }
});

const contents = /** @type {HTMLElement} */ (document.querySelector(".contents"));
const menu = /** @type {HTMLElement} */ (document.querySelector(".menu-button"));

/** @param {boolean} open */
function showContents(open) {
  contents.classList.toggle("open", open);
  menu.setAttribute("aria-expanded", String(open));
}

// On a phone the contents cover the page, so a jump within the page has to put them away.
document.addEventListener("click", (click) => {
  const target = /** @type {Element} */ (click.target);
  const isJump = Boolean(target.closest(".contents a"));
  if (contents.togglePopover) {
    if (isJump) contents.togglePopover(false);
  } else if (menu.contains(target)) showContents(!contents.matches(".open"));
  else if (isJump || !contents.contains(target)) showContents(false);
});
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && contents.matches(".open")) showContents(false);
});
