/** Answers pages' calls into Python, as a shared worker or a page's own. */

import { startEngine } from "./engine.mjs";

/** Held while Python starts. `offline.js` waits for it, and so keeps off the line. */
const STARTING = "gaolkit starting";

/** The name of a lock that is held for life, so that a page can tell when this worker has died. */
const life = new Promise((held) => {
  const name = `gaolkit worker ${Math.random()}`;
  const holding = navigator.locks?.request(name, () => new Promise(() => held(name)));
  (holding ?? Promise.reject()).catch(() => held(""));
});

/** @type {ReturnType<typeof startEngine> | null} */
let started = null;

/** @param {string} hint */
function start(hint) {
  const starting = startEngine(hint);
  navigator.locks?.request(STARTING, { mode: "shared" }, () => starting).catch(() => {});
  return starting;
}

/**
 * @param {import("./python.mjs").Call} call
 * @param {(text: string) => void} print
 * @returns {Promise<import("./python.mjs").Reply>}
 */
async function answer({ name, args, isReaders }, print) {
  let engine;
  try {
    started ??= start(args.join());
    engine = await started;
    if (!isReaders) return await engine.call(name, args);
    await engine.bringAll();
    return await engine.call(name, [...args, print]);
  } catch (error) {
    const cause = String(error instanceof Error ? error.message : error).trim();
    if (!engine) started = null;
    // Python's own errors come as replies, so this is a download that failed, or Pyodide's end.
    const crashed = Boolean(engine && Object(error).pyodide_fatal_error);
    return { [crashed ? "crashed" : engine ? "unfetched" : "unstarted"]: cause.split("\n").at(-1) };
  }
}

/** @param {Pick<MessagePort, "onmessage" | "postMessage">} port */
function serve(port) {
  port.onmessage = async ({ data }) => {
    const reply = await answer(data, (printed) => port.postMessage({ id: data.id, printed }));
    port.postMessage({ id: data.id, ...reply });
    if (reply.crashed) close();
  };
  life.then((lock) => port.postMessage({ lock }));
}

if ("onconnect" in self) {
  self.onconnect = (/** @type {MessageEvent} */ event) => serve(event.ports[0]);
} else {
  serve(/** @type {MessagePort} */ (/** @type {unknown} */ (self)));
}
