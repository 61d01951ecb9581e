/** Runs the gaolkit package in Pyodide, as a shared worker or a page's own. */

import { LIVE } from "./addresses.mjs";

/** @param {URL} address */
async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address.pathname} is missing`);
  return response;
}

async function start() {
  const engine = fetched(new URL("engine.zip", LIVE)).then((reply) => reply.arrayBuffer());
  engine.catch(() => {}); // it is awaited below
  const { pyodide, env } = await (await fetched(new URL("runtime.json", LIVE))).json();
  const folder = new URL(pyodide, LIVE);
  // Pyodide waits for ever when one of these is missing, so ask for them first.
  const parts = ["pyodide.asm.wasm", "python_stdlib.zip"].map((name) => new URL(name, folder));
  const checked = Promise.all(parts.map(async (part) => (await fetched(part)).body?.cancel()));
  const loading = import(new URL("pyodide.mjs", folder).href).then(({ loadPyodide }) =>
    loadPyodide({ indexURL: folder.href, env }),
  );
  const [runtime] = await Promise.all([loading, checked]);
  runtime.unpackArchive(await engine, "zip", { extractDir: "/engine" });
  runtime.runPython("import sys; sys.path.insert(0, '/engine')");
  return runtime;
}

/** @type {ReturnType<typeof start> | null} */
let started = null;

/** @param {Pick<MessagePort, "onmessage" | "postMessage">} port */
function serve(port) {
  port.onmessage = async ({ data: { id, name, args } }) => {
    let fatal = true;
    try {
      started ??= start();
      const runtime = await started;
      fatal = false;
      const [module, action] = name.split(":");
      port.postMessage({ id, value: runtime.pyimport(module)[action](...args) });
    } catch (error) {
      if (fatal) started = null;
      const lines = String(error instanceof Error ? error.message : error)
        .trim()
        .split("\n");
      port.postMessage({ id, fatal, error: lines.at(-1) });
    }
  };
}

if ("onconnect" in self) {
  self.onconnect = (/** @type {MessageEvent} */ event) => serve(event.ports[0]);
} else {
  serve(/** @type {MessagePort} */ (/** @type {unknown} */ (self)));
}
