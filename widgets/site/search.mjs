/** Narrows the list of rules as the reader types. Sphinx searches the pages themselves. */

const field = /** @type {HTMLInputElement} */ (document.querySelector('input[name="q"]'));
const count = /** @type {HTMLElement} */ (document.querySelector("#rule-count"));
const rules = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#rule-results > li")]);

/** @param {string} text */
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** @param {string} word */
const stem = (word) => word.replace(/(?<=...)(ing|ed|s)$/, "");

function narrow() {
  const wanted = wordsOf(field.value).map(stem);
  for (const rule of rules) {
    const words = wordsOf(`${rule.dataset.words} ${rule.textContent}`);
    rule.hidden = !wanted.length || !wanted.every((w) => words.some((word) => word.startsWith(w)));
  }
  const found = rules.filter((rule) => !rule.hidden).length;
  count.textContent = wanted.length ? `${found} ${found === 1 ? "rule" : "rules"} found.` : "";
}

field.value = new URLSearchParams(location.search).get("q") ?? "";
field.addEventListener("input", narrow);
narrow();
