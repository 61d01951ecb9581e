/** Asks the Python in a worker to call a function. If the worker dies, another is asked. */

/**
 * @typedef {{ id: number, name: string, args: string[], isReaders: boolean }} Call
 * @typedef {object} Reply
 * @property {string} [value]
 * @property {string} [error] what Python raised
 * @property {string} [printed] more is to come
 * @property {string} [unstarted]
 * @property {string} [unfetched]
 * @property {string} [crashed]
 *
 * @typedef {object} Open
 * @property {Call} call
 * @property {(value: string) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {(text: string) => void} [print]
 * @property {number} deaths
 */

const SCRIPT = new URL("worker.mjs", import.meta.url);
const MOST_DEATHS = 2; // or a call that kills Python would do so for ever
const GREETING = 15_000; // milliseconds that a shared worker may take to say that it is there
const TRY_AGAIN = "Check your connection, then tap again.";

export class Python {
  /** @type {Map<number, Open>} */
  #open = new Map();
  #count = 0;
  /** @type {Worker | MessagePort | null} */
  #port = null;
  #shared;
  /** The lock that the worker holds for as long as it lives. */
  #lock = "";
  /** @type {AbortController | null} */
  #watching = null;
  #greeting = 0;

  /** @param {boolean} shared whether to use one Python for all pages, so that it starts once */
  constructor(shared) {
    // Without locks, nothing would tell of a shared worker's death.
    this.#shared = shared && "SharedWorker" in globalThis && "locks" in navigator;
  }

  /**
   * @param {string} name a function of text arguments that may be repeated, as "module:function"
   * @param {string[]} args
   */
  call(name, ...args) {
    return this.#ask(name, args);
  }

  /**
   * Call a function that runs the reader's own code, and that takes `print` after it.
   * @param {string} name
   * @param {string} code
   * @param {(text: string) => void} print
   */
  run(name, code, print) {
    return this.#ask(name, [code], print);
  }

  /**
   * Fail every open call. The next one starts afresh.
   * @param {string} reason
   */
  stop(reason) {
    this.#shared = false;
    this.#leave();
    for (const { reject } of this.#open.values()) reject(new Error(reason));
    this.#open.clear();
  }

  /**
   * @param {string} name
   * @param {string[]} args
   * @param {(text: string) => void} [print]
   * @returns {Promise<string>}
   */
  #ask(name, args, print) {
    return new Promise((resolve, reject) => {
      const call = { id: ++this.#count, name, args, isReaders: Boolean(print) };
      this.#open.set(call.id, { call, resolve, reject, print, deaths: 0 });
      this.#post(call);
    });
  }

  /** @param {Call} call */
  #post(call) {
    this.#port ??= this.#start();
    this.#port.postMessage(call);
    this.#watch();
  }

  #start() {
    const settings = /** @type {WorkerOptions} */ ({ type: "module", extendedLifetime: true });
    const worker = this.#shared ? new SharedWorker(SCRIPT, settings) : new Worker(SCRIPT, settings);
    const port = "port" in worker ? worker.port : worker;
    worker.onerror = () =>
      port === this.#port &&
      this.stop(`Python could not start (its files did not load). ${TRY_AGAIN}`);
    port.onmessage = ({ data }) => this.#receive(data);
    if (this.#shared) this.#greeting = setTimeout(() => this.#goAlone(), GREETING);
    return port;
  }

  /** @param {Reply & { id: number, lock?: string }} reply */
  #receive({ id, lock, value, error, printed, unstarted, unfetched, crashed }) {
    if (lock !== undefined) {
      clearTimeout(this.#greeting);
      this.#lock = lock;
      return lock || !this.#shared ? this.#watch() : this.#goAlone();
    }
    const open = this.#open.get(id);
    if (!open) return;
    if (printed !== undefined) return open.print?.(printed);
    if (unstarted) return this.stop(`Python could not start (${unstarted}). ${TRY_AGAIN}`);
    // A shared worker is replaced once it has let go of its lock, or the same one would answer.
    if (crashed && !open.print) return this.#shared || this.#replace();
    this.#open.delete(id);
    if (!this.#open.size) this.#stopWatching();
    if (value !== undefined) return open.resolve(value);
    if (crashed) this.#replace();
    const trouble = crashed
      ? `Python crashed (${crashed}). The cells' variables are gone.`
      : unfetched
        ? `Part of the engine did not load (${unfetched}). ${TRY_AGAIN}`
        : `The engine could not answer: ${error}`;
    open.reject(new Error(trouble));
  }

  /** A phone kills a worker without a word, but that frees its lock. */
  #watch() {
    if (!this.#lock || !this.#open.size || this.#watching) return;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    navigator.locks
      .request(this.#lock, { mode: "shared", signal }, () => signal.aborted || this.#replace())
      .catch(() => {});
  }

  #stopWatching() {
    this.#watching?.abort();
    this.#watching = null;
  }

  #goAlone() {
    this.#shared = false;
    this.#replace();
  }

  #replace() {
    this.#leave();
    for (const [id, open] of this.#open) {
      if (++open.deaths <= MOST_DEATHS) this.#post(open.call);
      else {
        this.#open.delete(id);
        open.reject(new Error("Python stopped each time that it tried this. Nothing has changed."));
      }
    }
  }

  #leave() {
    clearTimeout(this.#greeting);
    this.#stopWatching();
    if (this.#port) this.#port.onmessage = null;
    if (this.#port instanceof Worker) this.#port.terminate();
    this.#port = null;
    this.#lock = "";
  }
}

export const python = new Python(true);
