/** A panel in a notebook, answered by its kernel. `notebook/loader.mjs` fetches this. */

import { mount } from "./panel.mjs";

/**
 * @typedef {import("./panel.mjs").Shown & Extras} Shown
 * @typedef {{ rule: string, address: string, warning: string, done: boolean }} Extras
 * @typedef {object} Model
 * @property {((name: "_shown") => Shown) & ((name: "_front_end" | "_id") => string)} get
 * @property {(name: string, listener: (message: any) => void) => void} on
 * @property {(message: object) => void} send
 * @property {any} [widget_manager]
 */

const REVIVE = `<button class="gaol-wake" data-commandlinker-command="notebook:run-all-cells">
<span>▶ The kernel has stopped. Run all cells to revive this panel</span></button>`;

/**
 * @param {Model} model
 * @param {HTMLElement} el
 * @param {CSSStyleSheet} styles
 * @param {unknown} kernel
 */
export function render(model, el, styles, kernel) {
  // marimo puts a widget in a shadow root. The colours are still the document's.
  for (const tree of [document, el.getRootNode()]) {
    const { adoptedStyleSheets } = /** @type {Document} */ (tree);
    if (adoptedStyleSheets?.includes(styles) === false) adoptedStyleSheets.push(styles);
  }
  const { html, rule } = model.get("_shown");
  const root = Object.assign(document.createElement("div"), {
    className: "gaol gaol-panel in-notebook",
    innerHTML: html,
  });
  Object.assign(root.dataset, { revision: "0" }, rule && { rule });
  const warning = Object.assign(document.createElement("p"), {
    className: "unsaved",
    role: "alert",
  });
  const live = Object.assign(document.createElement("div"), {
    className: "gaol-live",
    innerHTML: REVIVE,
  });
  live.firstChild?.addEventListener("click", (click) => {
    if (askChapter(live, "notebook:run-all-cells")) click.stopPropagation();
  });
  live.prepend(warning, root);
  el.append(live);
  live.tabIndex = -1; // or a click beside the controls would hand the keys to the cell
  watchKernel(kernel, (isGone) => {
    live.classList.toggle("stopped", isGone);
    if (isGone && root.contains(document.activeElement)) live.focus({ preventScroll: true });
    root.inert = isGone;
  });

  /** @type {Map<number, () => void>} */
  const unanswered = new Map();
  const { send, show } = mount(
    root,
    (event) =>
      new Promise((resolve) => {
        const id = Math.random();
        unanswered.set(id, resolve);
        model.send({ event, id });
      }),
  );
  const finish = () => {
    const shown = model.get("_shown");
    for (const link of root.querySelectorAll("[data-link]")) link.prepend(shown.address);
    if (warning.textContent !== shown.warning) warning.textContent = shown.warning;
    root.toggleAttribute("data-done", shown.done);
    reword(root);
  };
  finish();
  model.on("change:_shown", () => {
    show(model.get("_shown"));
    finish();
  });
  model.on("msg:custom", ({ answered }) => {
    unanswered.get(answered)?.();
    unanswered.delete(answered);
  });

  root.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link?.dataset.cite) return follow(event);
    event.preventDefault();
    event.stopPropagation();
    send(`cite:${link.dataset.cite}`);
  });
}

// JupyterLab would cut, delete or convert the cell at a key, so it gets none but the one to save.
addEventListener(
  "keydown",
  ({ target, key, ctrlKey, metaKey }) => {
    const isSave = (ctrlKey || metaKey) && key.toLowerCase() === "s";
    // Its shortcuts match whatever has the focus, so a mark on the whole panel would not stop them.
    if (target instanceof Element && target.closest(".gaol-live"))
      target.toggleAttribute("data-lm-suppress-shortcuts", !isSave);
  },
  true,
);

/**
 * A kernel that has restarted or been shut down is gone for good. A lost connection may return.
 * @param {any} kernel JupyterLab's, and undefined in other hosts
 * @param {(isGone: boolean) => void} tell
 */
function watchKernel(kernel, tell) {
  let hasEnded = false;
  const check = () => {
    hasEnded ||= kernel.isDisposed || /restarting|dead/.test(kernel.status);
    tell(hasEnded || kernel.connectionStatus !== "connected");
  };
  for (const signal of ["statusChanged", "connectionStatusChanged", "disposed"])
    kernel?.[signal].connect(check);
}

/**
 * Words that an option has changed take the place of the statement beside the example.
 * @param {HTMLElement} root
 */
function reword(root) {
  const rule = root.dataset.rule && root.closest(".jp-OutputArea")?.querySelector(".gaol-rule");
  if (!rule) return;
  root.classList.add("has-statement");
  rule.querySelector(":scope > .flipped")?.remove();
  const innerHTML = root.querySelector(".reworded")?.innerHTML;
  if (!innerHTML) return;
  const copy = Object.assign(document.createElement("div"), { className: "flipped", innerHTML });
  copy.addEventListener("click", follow);
  rule.querySelector(":scope > [data-living]")?.after(copy);
}

/**
 * JupyterLab follows no link inside a widget, but it has a command that opens one.
 * @param {Event} click
 */
function follow(click) {
  const link = /** @type {Element} */ (click.target).closest("a");
  const path = link?.pathname.match(/\/(?:tree|notebooks)\/(.+)/)?.[1];
  if (!link || link.hasAttribute("download")) return;
  const args = path && link.origin === location.origin && { path: decodeURI(path), id: link.hash };
  if (args && askChapter(link, "rendermime:handle-local-link", args)) click.preventDefault();
  else link.target = "_blank";
}

/**
 * JupyterLab takes a command from a trusted HTML output, such as the head of a chapter.
 * @param {Element} from
 * @param {string} command
 * @param {object} args
 */
function askChapter(from, command, args = {}) {
  const head = from.closest(".jp-Notebook")?.querySelector(".gaol-chapter");
  if (!head) return false;
  const order = head.appendChild(document.createElement("span"));
  order.dataset.commandlinkerCommand = command;
  order.dataset.commandlinkerArgs = JSON.stringify(args);
  order.click();
  order.remove();
  return true;
}
