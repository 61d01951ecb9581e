/** The anywidget module: a panel in JupyterLab, answered by the notebook's kernel. */

import { mount } from "./panel.mjs";

/**
 * @typedef {object} Model
 * @property {(name: "_shown") => import("./panel.mjs").Shown & { rule: string }} get
 * @property {(name: string, listener: (message: { answered: number }) => void) => void} on
 * @property {(message: { event: string, id: number }) => void} send
 */

/** @param {{ model: Model, el: HTMLElement }} context */
function render({ model, el }) {
  const { html, rule } = model.get("_shown");
  const root = Object.assign(document.createElement("div"), {
    className: "gaol gaol-panel in-notebook",
    innerHTML: html,
  });
  Object.assign(root.dataset, { revision: "0", lmSuppressShortcuts: "true" }, rule && { rule });
  el.append(root);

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
  model.on("change:_shown", () => show(model.get("_shown")));
  model.on("msg:custom", ({ answered }) => {
    unanswered.get(answered)?.();
    unanswered.delete(answered);
  });

  // A notebook has no pages to link to, so a cited rule opens in the panel.
  root.addEventListener("click", (event) => {
    const cited = /** @type {Element} */ (event.target).closest("[data-cite]");
    if (!cited) return;
    event.preventDefault();
    event.stopPropagation();
    send(`cite:${cited.getAttribute("data-cite")}`);
  });
}

export default { render };
