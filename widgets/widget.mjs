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
  live.firstChild?.addEventListener("click", (click) => {
    if (askChapter(live, "notebook:run-all-cells")) click.stopPropagation();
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
    if (!link?.dataset.cite) return follow(event);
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
