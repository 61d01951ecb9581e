/** Brings a panel's HTML to life. It knows no rules: Python answers every event. */

import { listenForDice } from "./dice-keys.mjs";
import { listenForDrags } from "./drag.mjs";
import { Entries } from "./entries.mjs";
import { listenForKeys, makeTabStop } from "./grid.mjs";
import { patch } from "./patch.mjs";
import { reveal } from "./reveal.mjs";
import { listenForTaps } from "./taps.mjs";

const PAUSE = 600; // milliseconds between an opponent's moves

/**
 * @typedef {{ html: string, said: string }} Shown
 * @typedef {(event: string) => Promise<void>} Ask
 * @typedef {(ask: Ask, event: string) => Promise<void>} Turn asks, or not, when its turn comes
 * @typedef {(event: string | Promise<string>, turn?: Turn) => Promise<void>} Send
 */

/**
 * @param {HTMLElement} root the element with the class `gaol-panel`
 * @param {Ask} ask gets an event answered, and calls `show`
 * @param {(event: string) => string} [vet] may change an event at the moment that it is made
 */
export function mount(root, ask, vet = (event) => event) {
  const voice = Object.assign(document.createElement("div"), { className: "gaol-voice" });
  voice.setAttribute("aria-live", "polite");
  root.after(voice);
  let queue = Promise.resolve();
  let waiting = 0;
  let timer = 0;
  /** Whether the panel was on the screen when its last answer came. The reader may have moved on. */
  let isWatched = false;
  /** @param {Element} [control] */
  const follow = (control) => isWatched && reveal(root, control);

  /**
   * Events are answered one at a time, in order, so none made early is lost.
   * @type {Send}
   */
  function send(event, turn) {
    const made = typeof event === "string" ? vet(event) : event;
    clearTimeout(timer);
    waiting += 1;
    root.setAttribute("aria-busy", "true");
    queue = queue
      .then(async () => (turn && made === event ? turn(ask, await made) : ask(await made)))
      .catch((error) => {
        root.dataset.trouble = voice.textContent = String(error.message ?? error);
      })
      .finally(() => {
        waiting -= 1;
        if (waiting) return;
        root.removeAttribute("aria-busy");
        if (!root.dataset.trouble) followUp();
      });
    return queue;
  }

  /** A view can ask for an event of its own, such as an opponent's next move. */
  function followUp() {
    clearTimeout(timer);
    const next = /** @type {HTMLElement | null} */ (root.querySelector("[data-auto]"));
    if (!next || !root.isConnected) return;
    const pause = Number(next.dataset.pause ?? PAUSE);
    const move = async () => {
      const before = root.innerHTML;
      await send(next.dataset.auto ?? "");
      // Work with no pause is not for watching, and must not spin if it keeps being refused.
      if (pause) follow();
      else if (root.innerHTML === before) clearTimeout(timer);
    };
    timer = setTimeout(move, pause);
  }

  /** @param {Shown} shown */
  function show({ html, said }) {
    const { activeElement } = /** @type {Document | ShadowRoot} */ (root.getRootNode());
    const focused = root.contains(activeElement) ? activeElement : null;
    const drawer = root.querySelector(".drawer");
    const { top, bottom } = root.getBoundingClientRect();
    isWatched = bottom > 0 && top < innerHeight;
    patch(root, html);
    entries.mark();
    const opened = root.querySelector(".drawer");
    if (opened !== drawer) opened?.scrollIntoView({ block: "nearest" });
    delete root.dataset.trouble;
    root.dataset.revision = String(Number(root.dataset.revision) + 1);
    voice.textContent = said;
    if (focused && !focused.isConnected) rescueFocus(root);
    else if (focused?.matches('[role="gridcell"]'))
      makeTabStop(/** @type {HTMLElement} */ (focused));
    if (!waiting) followUp();
  }

  const entries = new Entries(root, send);
  listenForTaps(root, send, entries, follow);
  listenForDice(root, send);
  listenForKeys(root);
  listenForDrags(root, send);
  followUp();
  return { send, show };
}

/**
 * The control that had the focus is gone, so hand it to whatever comes next.
 * @param {HTMLElement} root
 */
function rescueFocus(root) {
  for (const selector of [".to-do .primary", '[role="gridcell"][tabindex="0"]', "button"]) {
    const next = /** @type {HTMLElement | null} */ (root.querySelector(selector));
    if (next) return next.focus({ preventScroll: true });
  }
}
