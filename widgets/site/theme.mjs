/** The switch between paper and night. The page's head sets the first theme, before it is drawn. */

document.querySelector(".theme-switch")?.addEventListener("click", () => {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  try {
    localStorage.setItem("mode", dataset.theme);
  } catch {
    // Storage is blocked, so the choice lasts for this page only.
  }
});
