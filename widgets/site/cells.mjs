/** Code cells that the reader can edit and run. They have their own Python, so Stop hurts no game. */

import { keepEdits } from "./cell-edits.mjs";
import { element } from "./elements.mjs";
import { enliven, rooted } from "./live.mjs";
import { Python } from "./python.mjs";

const python = new Python(false);

/**
 * @param {Element} cell
 * @param {number} index
 */
function makeRunnable(cell, index) {
  const source = /** @type {HTMLElement} */ (cell.querySelector(".cell_input"));
  const output = cell.querySelector(".cell_output") ?? cell.appendChild(element("div", {}));
  const value = source.textContent?.trim() ?? "";
  const editor = document.createElement("textarea");
  Object.assign(editor, { value, spellcheck: false, wrap: "off" });
  editor.setAttribute("aria-label", `Python, cell ${index + 1}`);
  editor.setAttribute("autocapitalize", "off");
  const start = element("button", { textContent: "Run", className: "primary" });
  const stop = element("button", { textContent: "Stop", hidden: true });
  const status = element("span", { className: "small" });
  status.setAttribute("role", "status");
  const swap = keepEdits(editor, index + 1, status);
  source.classList.add("gaol");
  source.replaceChildren(
    editor,
    element("div", { className: "buttons" }, start, stop, swap, status),
  );
  output.classList.add("cell_output");
  cell.setAttribute("translate", "no");

  async function run() {
    if (!stop.hidden) return;
    stop.hidden = false;
    status.textContent = "Running…";
    const printed = new Text();
    const soFar = element("pre", {}, printed);
    try {
      const reply = await python.run("gaolkit.browser.console:run", editor.value, (text) => {
        if (!soFar.isConnected) output.replaceChildren(soFar);
        printed.appendData(text);
      });
      output.innerHTML = rooted(JSON.parse(reply).html);
      for (const root of output.querySelectorAll(".gaol-panel")) {
        enliven(/** @type {HTMLElement} */ (root), { remembers: false });
      }
      status.textContent = "Done.";
    } catch (error) {
      if (!soFar.isConnected) output.replaceChildren(); // what is there came from another run
      status.textContent = /** @type {Error} */ (error).message;
    }
    if (document.activeElement === stop) start.focus();
    stop.hidden = true;
  }

  start.addEventListener("click", run);
  stop.addEventListener("click", () => python.stop("Stopped. The cells' variables are gone."));
  editor.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.shiftKey || event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    run();
  });
}

document.querySelectorAll(".cell.tag_run-code").forEach(makeRunnable);
