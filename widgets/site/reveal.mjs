/** On a phone, a button with the class `reveals` brings its panel's board or advice into view. */

document.addEventListener("click", ({ target }) => {
  const root = /** @type {Element} */ (target).closest(".reveals")?.closest(".gaol-panel");
  root?.addEventListener("gaol:answer", () => reveal(root), { once: true });
});

/** @param {Element} root */
function reveal(root) {
  const board = root.querySelector(".main")?.getBoundingClientRect();
  const card = root.querySelector(".card")?.getBoundingClientRect();
  if (!board) return;
  const covered = card && card.left < board.right && card.top < board.bottom;
  if (board.top < 0 || covered) root.querySelector(".desk, .beside")?.scrollIntoView();
  else root.querySelector(".advice")?.scrollIntoView({ block: "nearest" });
}
