/** Keeps what the reader has typed into a code cell, and lets them see the book's code again. */

import { offerBackup } from "./backup.mjs";
import { element } from "./elements.mjs";
import { cellKey, read, watch, write } from "./storage.mjs";

/**
 * @param {HTMLTextAreaElement} editor holds the book's code
 * @param {number} number
 * @param {HTMLElement} status
 * @returns {HTMLButtonElement} swaps the two versions
 */
export function keepEdits(editor, number, status) {
  const original = editor.value;
  const key = cellKey(number);
  const swap = element("button", { className: "quiet" });
  let stored = read(key);
  let edited = stored;
  let showsOriginal = false;

  /** @param {string} code */
  function show(code) {
    if (editor.value !== code) editor.value = code;
    editor.rows = code.split("\n").length;
    showsOriginal = code === original;
    swap.hidden = !edited;
    swap.textContent = showsOriginal ? "Back to my code" : "The book's code";
  }

  editor.addEventListener("input", () => {
    if (showsOriginal && edited) {
      const { selectionStart, selectionEnd } = editor;
      editor.value += `\n\n# Your earlier code:\n${edited.replace(/^/gm, "# ")}`;
      editor.setSelectionRange(selectionStart, selectionEnd);
    }
    edited = editor.value === original ? "" : editor.value;
    const trouble = write(key, edited);
    if (trouble) status.textContent = `Not saved: this browser's storage ${trouble}.`;
    else stored = edited;
    offerBackup(editor.closest(".cell") ?? editor);
    show(editor.value);
  });
  swap.addEventListener("click", () => show(editor.value === original ? edited : original));
  watch(() => {
    if (read(key) === stored) return;
    edited = stored = read(key);
    show(edited || original);
  });
  show(edited || original);
  return swap;
}
