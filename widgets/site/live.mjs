/** A panel in a page of the static site. It keeps its state, and Python keeps none. */

import { mount } from "../panel.mjs";
import { ROOT } from "./addresses.mjs";
import { isEmbedded } from "./embed.mjs";
import { storedAnswer } from "./first-answers.mjs";
import { Keeper } from "./keeper.mjs";
import { holdLinksFor } from "./leaving.mjs";
import { python } from "./python.mjs";
import { secret, watch } from "./storage.mjs";

/** Asks for nothing but that the panel be brought up to date with storage. */
const CATCH_UP = "";

/**
 * @param {HTMLElement} root
 * @param {object} [settings]
 * @param {boolean} [settings.remembers] whether it has a save and follows house rules, if its kind does
 * @param {string} [settings.address] the page that its links open
 */
export function enliven(root, settings = {}) {
  const { remembers = !isEmbedded, address = location.origin + location.pathname } = settings;
  if (!remembers) for (const name of ["data-kept", "data-follows"]) root.removeAttribute(name);
  const keeper = new Keeper(root);

  /** @param {string} event */
  async function answer(event) {
    const state = root.dataset.state ?? "";
    const known = !keeper.stale && (await storedAnswer(state, event));
    const reply = JSON.parse(
      known ||
        (await python.call("gaolkit.browser.answers:answer", state, event, secretFor(event))),
    );
    root.dataset.state = reply.state;
    panel.show({ ...reply, html: rooted(reply.html) });
    for (const link of root.querySelectorAll("[data-link]")) link.prepend(address);
    root.dispatchEvent(new CustomEvent("gaol:answer", { bubbles: true, detail: reply }));
    return reply.save;
  }

  async function catchUp() {
    root.toggleAttribute("data-restoring", keeper.behind);
    await keeper.catchUp(answer).finally(() => root.removeAttribute("data-restoring"));
  }

  const panel = mount(
    root,
    async (event) => {
      await catchUp();
      if (event === CATCH_UP) return;
      keeper.store(await answer(event));
      await catchUp();
    },
    (event) => {
      // A tap on a board that a save or a link is about to replace was not meant for that game.
      const isOutdated = keeper.behind || "opening" in root.dataset;
      return isOutdated && !event.startsWith("keep:open:") ? CATCH_UP : event;
    },
  );
  if ("kept" in root.dataset) holdLinksFor(root, () => panel.send(CATCH_UP));
  const refresh = () => keeper.stale && panel.send(CATCH_UP);
  watch(refresh);
  refresh();
  return { ...panel, keeper };
}

/**
 * A guest in somebody's post stores nothing, and nor does a reader who opens nothing.
 * @param {string} event
 */
function secretFor(event) {
  return /^keep:(open|file):/.test(event) ? secret(!isEmbedded) : "";
}

/**
 * Users' text cannot match this, because its quotes are escaped.
 * @param {string} html
 */
export function rooted(html) {
  return html.replaceAll('href="@root/', () => `href="${ROOT.href}`);
}
