/** The theme switch and the contents. The page's head sets the first theme, before it is drawn. */

document.querySelector(".theme-switch")?.addEventListener("click", () => {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  try {
    localStorage.setItem("mode", dataset.theme);
  } catch {
    // Storage is blocked, so the choice lasts for this page only.
  }
});

// On a phone the contents cover the page, so a jump within the page has to put them away.
document.querySelector(".contents")?.addEventListener("click", ({ target, currentTarget }) => {
  const contents = /** @type {HTMLElement} */ (currentTarget);
  if (/** @type {Element} */ (target).closest("a")) contents.togglePopover?.(false);
});
