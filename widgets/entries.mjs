/** What is typed into a panel's fields. A refused entry stays there, marked, to be put right. */

import { sent } from "./patch.mjs";
import { fileEvent } from "./transfer.mjs";

/** @typedef {import("./panel.mjs").Ask} Ask */

export class Entries {
  #root;
  /** @type {Set<HTMLInputElement>} */
  #refused = new Set();
  #lastRefusal = -Infinity;

  /**
   * @param {HTMLElement} root
   * @param {import("./panel.mjs").Send} send
   */
  constructor(root, send) {
    this.#root = root;
    root.addEventListener("change", ({ target }) => {
      const field = /** @type {HTMLInputElement} */ (target);
      const { event } = field.dataset;
      if (!event || "held" in field.dataset) return;
      const text = field.value;
      if (field.type !== "file") send(event + text, (ask) => this.#enter(ask, field, event, text));
      else if (field.files?.length) send(fileEvent(field, field.files[0]));
    });
    root.addEventListener("keydown", ({ key, target }) => {
      const field = /** @type {HTMLInputElement} */ (target);
      if (key === "Escape" && this.#refused.has(field)) this.#restore(field);
    });
  }

  /**
   * @param {number} seenUntil the time of the last view that the reader has taken in
   * @returns {() => boolean} whether they have seen every refusal, when it is called
   */
  watch(seenUntil) {
    const known = this.#lastRefusal;
    return () => this.#lastRefusal === known && (known < seenUntil || !this.#refused.size);
  }

  /**
   * Send the refused entries again, so that a form never goes ahead on values it does not show.
   * @param {Ask} ask
   * @returns {Promise<boolean>} whether none is left
   */
  async retry(ask) {
    for (const field of [...this.#refused]) {
      await this.#enter(ask, field, field.dataset.event ?? "", field.value);
      if (this.#refused.has(field)) {
        field.focus();
        return false;
      }
    }
    return true;
  }

  /** The reader has gone on to something else, so each field shows the value in force. */
  abandon() {
    for (const field of this.#refused) this.#restore(field);
  }

  /** Call this after each new view, which comes without the marks. */
  mark() {
    for (const field of this.#refused) {
      if (!this.#root.contains(field) || field.value === field.defaultValue) this.#restore(field);
      else field.setAttribute("aria-invalid", "true");
    }
  }

  /**
   * @param {Ask} ask
   * @param {HTMLInputElement} field
   * @param {string} event
   * @param {string} text
   */
  async #enter(ask, field, event, text) {
    this.#refused.delete(field);
    sent.set(field, text);
    let isTaken = false;
    try {
      await ask(event + text);
      isTaken = !this.#root.querySelector(".notice");
    } finally {
      sent.delete(field);
      if (!isTaken) {
        this.#lastRefusal = performance.now();
        if (field.dataset.event === event && field.value === field.defaultValue) field.value = text;
        this.#refused.add(field);
        this.mark();
      }
    }
  }

  /** @param {HTMLInputElement} field */
  #restore(field) {
    this.#refused.delete(field);
    field.value = field.defaultValue;
    field.removeAttribute("aria-invalid");
  }
}
