/** All that each widget carries. The script and styles come once, and a page's widgets share them. */

const GRACE = 1500; // milliseconds for them to come with another widget

/**
 * @typedef {{ modules: Record<string, string>, css: string }} FrontEnd
 * @typedef {{ model: import("../widget.mjs").Model, el: HTMLElement }} Context
 */

/** @param {Context["model"]} model */
function shared(model) {
  const page = /** @type {any} */ (globalThis);
  const key = `gaolkit ${model.get("_front_end")}`;
  if (!page[key]) {
    page[key] = {};
    page[key].ready = new Promise((resolve) => (page[key].give = resolve)).then(load);
  }
  return page[key];
}

/** @param {FrontEnd} frontEnd */
async function load({ modules, css }) {
  /** @type {Record<string, string>} */
  const urls = {};
  /** @type {(name: string) => string} */
  const url = (name) => {
    const link = () => modules[name].replace(/(from |await import\()"\.\/(.+?)"/g, swap);
    urls[name] ??= URL.createObjectURL(new Blob([link()], { type: "text/javascript" }));
    return urls[name];
  };
  /** @type {(...found: string[]) => string} */
  const swap = (_, before, name) => `${before}"${url(name)}"`;
  const styles = new CSSStyleSheet();
  styles.replaceSync(css);
  return { ...(await import(url("widget.mjs"))), styles };
}

/**
 * anywidget drops every message to a widget that took over two seconds to load, as a chapter's do
 * on a busy computer. This one has loaded, so read its messages from the comm.
 * @param {Context["model"]} model
 */
async function keepListening(model) {
  const manager = model.widget_manager;
  const own = await manager.get_model(model.get("_id"));
  own.comm?.on_msg(async (/** @type {any} */ { content: { data } }) => {
    if (data.method === "custom") own.trigger("msg:custom", data.content);
    if (data.method !== "update") return;
    const { layout } = data.state;
    if (layout) data.state.layout = await manager.get_model(layout.replace("IPY_MODEL_", ""));
    own.set_state(data.state);
  });
}

export default {
  /** @param {Context} context */
  initialize({ model }) {
    model.on("msg:custom", ({ frontEnd }) => frontEnd && shared(model).give(frontEnd));
  },
  /** @param {Context} context */
  async render({ model, el }) {
    // Only JupyterLab shows its kernel, and with ipywidgets 7 only through the notebook.
    const manager = model.widget_manager;
    const kernel = manager?.kernel ?? manager?.context?.sessionContext?.session?.kernel;
    if (kernel) await keepListening(model);
    const asking = setTimeout(() => model.send({ wants: "front end" }), GRACE);
    const { render, styles } = await shared(model).ready;
    clearTimeout(asking);
    render(model, el, styles, kernel);
  },
};
