/** The WebSocket to one table. It comes back by itself, and never sends an event twice. */

const REFUSED = 1008;
const TOO_LARGE = 1009;
const PATIENCE = 20_000; // milliseconds of silence after a message before the line counts as dead
const ON_WAKING = 2_000;
const HEARTBEAT = 25_000;
const LONGEST_PAUSE = 5_000;
const UNREACHED = "The host cannot be reached, or does not take this book's tables. Trying again…";
const DROPPED = "The line to the host dropped. Trying again…";

/**
 * @typedef {import("../panel.mjs").Shown & {
 *   revision: number, answers: boolean, wanted: boolean, key: string }} View
 */

export class TableLine {
  #address;
  #greeting;
  #onView;
  #onTrouble;
  /** @type {WebSocket | undefined} */
  #socket;
  /** The revision in view, once this socket has brought one. */
  #seen = -1;
  #failures = 0;
  /** Why the host or the line failed last. */
  #trouble = "";
  #timer = 0;
  /** @type {{ resolve: () => void, reject: (error: Error) => void } | undefined} */
  #asked;
  #closed = new AbortController();

  /**
   * @param {URL} address
   * @param {() => object} greeting
   * @param {(view: View, isFirst: boolean) => void} onView
   * @param {(words: string) => void} onTrouble
   */
  constructor(address, greeting, onView, onTrouble) {
    this.#address = address.href.replace(/^http/, "ws");
    this.#greeting = greeting;
    this.#onView = onView;
    this.#onTrouble = onTrouble;
    const wake = () => document.hidden || this.#check();
    const { signal } = this.#closed;
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    this.#connect();
  }

  /**
   * Settles once the answer is in view.
   * @param {string} event
   * @returns {Promise<void>}
   */
  ask(event) {
    if (this.#seen < 0) return Promise.reject(new Error(this.#trouble || DROPPED));
    this.#send({ event, seen: this.#seen });
    return new Promise((resolve, reject) => (this.#asked = { resolve, reject }));
  }

  close() {
    this.#closed.abort();
    this.#hangUp();
  }

  /** A phone that has slept may hold a socket that looks open and is not. */
  #check() {
    if (this.#seen < 0) this.#connect();
    else if (!this.#asked) {
      this.#send({ ping: true });
      this.#after(ON_WAKING, () => this.#connect());
    }
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(this.#address);
    let refusal = "";
    socket.onopen = () => this.#send(this.#greeting());
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      refusal = message.trouble ?? "";
      this.#receive(message);
    };
    socket.onclose = ({ code }) => {
      const usual = this.#seen < 0 ? UNREACHED : DROPPED;
      this.#fail(code === TOO_LARGE ? "That is too large for the host." : refusal || usual);
      if (code === REFUSED) this.close();
    };
    this.#socket = socket;
    this.#after(PATIENCE, () => this.#fail(UNREACHED));
  }

  /** @param {View & { trouble?: string }} message */
  #receive(message) {
    if (!this.#asked || message.answers) this.#after(HEARTBEAT, () => this.#send({ ping: true }));
    if (message.trouble) return this.#settle(message.trouble);
    if (message.html === undefined) return;
    const isFirst = this.#seen < 0;
    this.#seen = message.revision;
    this.#failures = 0;
    this.#trouble = "";
    this.#onView(message, isFirst);
    if (message.answers) this.#settle();
  }

  /** @param {object} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
    this.#after(PATIENCE, () => this.#fail(DROPPED));
  }

  /** @param {string} words */
  #fail(words) {
    this.#trouble = words;
    this.#hangUp();
    this.#onTrouble(words);
    const pause = Math.min(500 * 2 ** this.#failures++, LONGEST_PAUSE);
    this.#after(pause * (1 + Math.random() / 2), () => this.#connect());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#seen = -1;
    this.#settle(this.#trouble || DROPPED);
  }

  /** @param {string} [trouble] */
  #settle(trouble) {
    if (trouble) this.#asked?.reject(new Error(trouble));
    else this.#asked?.resolve();
    this.#asked = undefined;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} act
   */
  #after(milliseconds, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }
}
