/** Brings a panel's HTML to life. It knows no rules: Python answers every event. */

import { listenForDrags } from "./drag.mjs";
import { listenForKeys, makeTabStop } from "./grid.mjs";
import { patch, sent } from "./patch.mjs";
import { fileEvent, handOver, isHandover } from "./transfer.mjs";

const FIELD = "input, textarea, select";
const PAUSE = 600; // milliseconds between an opponent's moves

/** @typedef {{ html: string, said: string }} Shown */

/**
 * @param {HTMLElement} root the element with the class `gaol-panel`
 * @param {(event: string) => Promise<void>} ask gets an event answered, and calls `show`
 * @param {(event: string) => string} [vet] may change an event at the moment that it is made
 */
export function mount(root, ask, vet = (event) => event) {
  const voice = Object.assign(document.createElement("div"), { className: "gaol-voice" });
  voice.setAttribute("aria-live", "polite");
  root.after(voice);
  let queue = Promise.resolve();
  let waiting = 0;
  let timer = 0;

  /**
   * Events are answered one at a time, in order, so none made early is lost.
   * @param {string | Promise<string>} event
   * @param {Element} [field] where the event's text was typed
   */
  function send(event, field) {
    const made = typeof event === "string" ? vet(event) : event;
    clearTimeout(timer);
    waiting += 1;
    root.setAttribute("aria-busy", "true");
    queue = queue
      .then(async () => {
        if (field) sent.add(field);
        return ask(await made);
      })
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
    timer = setTimeout(() => send(next.dataset.auto ?? ""), Number(next.dataset.pause ?? PAUSE));
  }

  /** @param {Shown} shown */
  function show({ html, said }) {
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const drawer = root.querySelector(".drawer");
    patch(root, html);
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

  root.addEventListener("click", ({ target }) => {
    const control = /** @type {Element} */ (target).closest("[data-event]");
    if (!control || control.matches(FIELD)) return;
    if (isHandover(control)) return void send(handOver(control));
    const seed = control.hasAttribute("data-random") && crypto.getRandomValues(new Uint32Array(1));
    send(`${control.getAttribute("data-event")}${seed || ""}`).then(() => {
      if (!control.isConnected) revealPrompt(root);
    });
  });
  root.addEventListener("change", ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    if (!field.dataset.event || "held" in field.dataset) return;
    if (field.type !== "file") send(field.dataset.event + field.value, field);
    else if (field.files?.length) send(fileEvent(field, field.files[0]));
  });
  listenForKeys(root);
  listenForDrags(root, send);
  followUp();
  return { send, show };
}

/**
 * A button at the foot of a long form has gone, and what to do next may be above the screen.
 * @param {HTMLElement} root
 */
function revealPrompt(root) {
  const prompt = root.querySelector(".prompt");
  const box = root.getBoundingClientRect();
  const nearby = box.bottom > -innerHeight; // or else the reader has moved on while waiting
  if (prompt && nearby && prompt.getBoundingClientRect().top < 0) root.scrollIntoView();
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
