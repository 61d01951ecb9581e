/** Opens the search over any page. What answers it is fetched only then. */

const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.asking"));
const form = /** @type {HTMLFormElement} */ (document.querySelector("form.search"));
const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));

async function open() {
  // Within the tap itself, or a phone will not show its keyboard.
  if (!dialog?.open) dialog?.showModal();
  field.focus();
  field.select();
  try {
    await (await import("./search.mjs")).start();
  } catch {
    const status = /** @type {HTMLElement} */ (document.querySelector("#rule-count"));
    status.textContent = "The search could not be fetched. Try again when you are online.";
  }
}

document.querySelector(".search-button")?.addEventListener("click", (event) => {
  event.preventDefault();
  open();
});

addEventListener("keydown", (event) => {
  const isTyping = /** @type {Element} */ (event.target).closest?.("input, textarea, select");
  if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  open();
});

// A search field would spend the first Escape on emptying itself.
dialog?.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  event.preventDefault();
  dialog.close();
});

// A link may lead to this very page, which the dialog would go on covering.
dialog?.addEventListener("click", ({ target }) => {
  if (target === dialog || /** @type {Element} */ (target).closest("a, .close")) dialog.close();
});

if (!dialog) open();
