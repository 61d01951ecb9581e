/** Code cells that the reader can edit and run. They have their own Python, so Stop hurts no game. */

import { enliven, rooted } from "./live.mjs";
import { Python } from "./python.mjs";

const python = new Python(false);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

/**
 * @param {Element} cell
 * @param {number} index
 */
function makeRunnable(cell, index) {
  const source = /** @type {HTMLElement} */ (cell.querySelector(".cell_input"));
  const output = cell.querySelector(".cell_output") ?? cell.appendChild(make("div", {}));
  const value = source.textContent?.trim() ?? "";
  const rows = value.split("\n").length;
  const editor = make("textarea", { value, rows, spellcheck: false, wrap: "off" });
  editor.setAttribute("aria-label", `Python, cell ${index + 1}`);
  editor.setAttribute("autocapitalize", "off");
  const start = make("button", { textContent: "Run", className: "primary" });
  const stop = make("button", { textContent: "Stop", hidden: true });
  const status = make("span", { className: "small", role: "status" });
  const tools = make("div", { className: "buttons" });
  tools.append(start, stop, status);
  source.classList.add("gaol");
  source.replaceChildren(editor, tools);
  output.classList.add("cell_output");

  async function run() {
    if (!stop.hidden) return;
    stop.hidden = false;
    status.textContent = "Running…";
    try {
      const { html } = JSON.parse(await python.call("gaolkit.panels.console:run", editor.value));
      output.innerHTML = rooted(html);
      for (const root of output.querySelectorAll(".gaol-panel")) {
        enliven(/** @type {HTMLElement} */ (root), -1);
      }
      status.textContent = "Done.";
    } catch (error) {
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
