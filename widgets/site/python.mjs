/** Asks the Python in a worker to call a function. */

/** @typedef {{ id: number, value?: string, error?: string, fatal?: boolean }} Reply */

const SCRIPT = new URL("worker.mjs", import.meta.url);

export class Python {
  /** @type {Map<number, { resolve: (value: string) => void, reject: (error: Error) => void }>} */
  #calls = new Map();
  #count = 0;
  /** @type {Worker | MessagePort | null} */
  #port = null;
  #shared;

  /** @param {boolean} shared whether to use one Python for all pages, so that it starts once */
  constructor(shared) {
    this.#shared = shared && "SharedWorker" in globalThis;
  }

  /**
   * @param {string} name a function of text arguments, as "module:function"
   * @param {string[]} args
   * @returns {Promise<string>}
   */
  call(name, ...args) {
    return new Promise((resolve, reject) => {
      this.#count += 1;
      this.#calls.set(this.#count, { resolve, reject });
      this.#port ??= this.#start();
      this.#port.postMessage({ id: this.#count, name, args });
    });
  }

  /**
   * Fail every open call. The next one starts afresh.
   * @param {string} reason
   */
  stop(reason) {
    if (this.#port instanceof Worker) this.#port.terminate();
    this.#port = null;
    this.#shared = false;
    for (const { reject } of this.#calls.values()) reject(new Error(reason));
    this.#calls.clear();
  }

  #start() {
    const settings = /** @type {WorkerOptions} */ ({ type: "module", extendedLifetime: true });
    const worker = this.#shared ? new SharedWorker(SCRIPT, settings) : new Worker(SCRIPT, settings);
    const port = "port" in worker ? worker.port : worker;
    worker.onerror = () => this.#failed("its files did not load");
    port.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      if (data.fatal) return this.#failed(data.error);
      const call = this.#calls.get(data.id);
      this.#calls.delete(data.id);
      if (data.error) call?.reject(new Error(`The engine could not answer: ${data.error}`));
      else call?.resolve(data.value ?? "");
    };
    return port;
  }

  /** @param {string | undefined} cause */
  #failed(cause) {
    this.stop(`Python could not start (${cause}). Check your connection, then tap again.`);
  }
}

export const python = new Python(true);
