/** A panel in a notebook, answered by its kernel. `notebook/loader.mjs` fetches this. */

import { mount } from "./panel.mjs";

/**
 * @typedef {import("./panel.mjs").Shown & { rule: string, address: string }} Shown
 * @typedef {object} Model
 * @property {((name: "_shown") => Shown) & ((name: "_front_end" | "_id") => string)} get
 * @property {(name: string, listener: (message: any) => void) => void} on
 * @property {(message: object) => void} send
 * @property {{ kernel?: { statusChanged: Signal }, get_model?: Function }} [widget_manager]
 */

/**
 * @typedef {{ connect: (listener: (sender: unknown, status: string) => void) => void }} Signal
 */

const REVIVE = `<button class="gaol-wake" data-commandlinker-command="notebook:run-all-cells">
<span>▶ The kernel has stopped. Run all cells to revive this panel</span></button>`;

/**
 * @param {Model} model
 * @param {HTMLElement} el
 * @param {CSSStyleSheet} styles
 */
export function render(model, el, styles) {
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
  Object.assign(root.dataset, { revision: "0", lmSuppressShortcuts: "true" }, rule && { rule });
  const live = Object.assign(document.createElement("div"), {
    className: "gaol-live",
    innerHTML: REVIVE,
  });
  live.prepend(root);
  el.append(live);
  model.widget_manager?.kernel?.statusChanged.connect((_, status) => {
    if (!/restarting|dead/.test(status)) return;
    live.classList.add("stopped");
    root.inert = true;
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
    for (const link of root.querySelectorAll("[data-link]"))
      link.prepend(model.get("_shown").address);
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
    if (!link?.dataset.cite) return link && prepare(link);
    event.preventDefault();
    event.stopPropagation();
    send(`cite:${link.dataset.cite}`);
  });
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
  copy.addEventListener("click", ({ target }) => {
    const link = /** @type {Element} */ (target).closest("a");
    if (link) prepare(link);
  });
  rule.querySelector(":scope > [data-living]")?.after(copy);
}

/**
 * JupyterLab follows no link inside a widget, but it does run a command that an element names.
 * @param {HTMLAnchorElement} link
 */
function prepare(link) {
  const path = link.pathname.match(/\/(?:tree|notebooks)\/(.+)/)?.[1];
  if (link.origin !== location.origin || !path) link.target = "_blank";
  else {
    link.dataset.commandlinkerCommand = "rendermime:handle-local-link";
    link.dataset.commandlinkerArgs = JSON.stringify({ path: decodeURI(path), id: link.hash });
  }
}
