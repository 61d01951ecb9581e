/** The gaolkit package in Pyodide. Its archives are described in site/runtime/engine_archives.py. */

import { LIVE } from "./addresses.mjs";

const WHOLE_STDLIB = "stdlib";

/** @param {URL} address */
async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address.pathname} is missing`);
  return response;
}

/** @param {URL} address */
const bytesOf = async (address) => new Uint8Array(await (await fetched(address)).arrayBuffer());

/** @param {URL} address */
async function stdlibAt(address) {
  const { body } = await fetched(address);
  const isPacked = address.pathname.endsWith(".bin");
  return new Response(isPacked ? body?.pipeThrough(new DecompressionStream("gzip")) : body).blob();
}

/**
 * Pyodide asks for its large files in turn, and waits for ever if one fails. So they are asked
 * for here, all at once, and it is handed the replies.
 * @param {URL} folder
 * @param {URL} stdlib
 * @param {Record<string, string>} env
 */
function loadPython(folder, stdlib, env) {
  const wasm = fetched(new URL("pyodide.asm.wasm", folder));
  const library = stdlibAt(stdlib);
  const arrived = Promise.all([wasm.then((reply) => reply.clone().blob()), library]);
  const ordinary = fetch;
  globalThis.fetch = async (address, settings) => {
    if (String(address) === stdlib.href) return new Response(await library);
    return String(address).endsWith(".asm.wasm") ? wasm : ordinary(address, settings);
  };
  const scripts = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(folder + name));
  const loading = Promise.all(scripts).then(([{ loadPyodide }]) =>
    loadPyodide({ indexURL: folder.href, stdLibURL: stdlib.href, env }),
  );
  const python = Promise.all([loading, arrived])
    .then(([runtime]) => runtime)
    .finally(() => (globalThis.fetch = ordinary));
  return { arrived, python };
}

/** @param {string} hint text that may name the games that will be wanted first */
export async function startEngine(hint) {
  /** @type {{ pyodide: string, env: {}, stdlib?: string, late: Record<string, string> }} */
  const { pyodide, env, stdlib, late } = await (
    await fetched(new URL("runtime.json", LIVE))
  ).json();
  const folder = new URL(pyodide, LIVE);
  const wholeStdlib = new URL("python_stdlib.zip", folder);
  const boot = loadPython(folder, stdlib ? new URL(stdlib, LIVE) : wholeStdlib, env);
  const absent = new Set(Object.values(late));

  /** @type {Map<string, Promise<Uint8Array>>} */
  const downloads = new Map();
  /** @param {string} archive */
  function download(archive) {
    const address = archive === WHOLE_STDLIB ? wholeStdlib : new URL(archive, LIVE);
    const bytes = downloads.get(archive) ?? bytesOf(address);
    downloads.set(archive, bytes);
    bytes.catch(() => downloads.delete(archive));
    return bytes;
  }

  // These have the line while Python starts, which takes only the processor.
  const games = [...absent].filter((at) => hint.includes(`"${/^games\/(.*)\.zip/.exec(at)?.[1]}.`));
  const engine = boot.arrived.then(() => Promise.all(["engine.zip", ...games].map(download)));
  const [python, [core]] = await Promise.all([boot.python, engine]);
  python.unpackArchive(core, "zip", { extractDir: "/engine" });
  downloads.delete("engine.zip");
  python.runPython("import sys; sys.path.insert(0, '/engine')");
  const calls = python.pyimport("gaolkit.browser.worker_calls");
  calls.expect(JSON.stringify(late));

  /** @param {string} archive */
  async function bring(archive) {
    if (!absent.has(archive)) return;
    const isLibrary = archive.startsWith("libraries/");
    const [bytes] = await Promise.all([download(archive), isLibrary && bring(WHOLE_STDLIB)]);
    if (!absent.delete(archive)) return;
    downloads.delete(archive);
    if (archive !== WHOLE_STDLIB) python.unpackArchive(bytes, "zip", { extractDir: "/engine" });
    else python.FS.writeFile(python.runPython("next(p for p in sys.path if '.zip' in p)"), bytes);
    calls.arrived(archive);
  }
  await Promise.all(games.map(bring));

  return {
    /** For code that must not be run twice. */
    bringAll: () => Promise.all([...absent].map(bring)),

    /**
     * A call that needs another archive is made again once that is here.
     * @param {string} name
     * @param {unknown[]} args
     * @returns {Promise<{ value: string } | { error: string }>}
     */
    async call(name, args) {
      for (;;) {
        /** @type {string} */
        const reply = calls.call(name, ...args);
        const [kind] = reply.split(":", 1);
        const text = reply.slice(kind.length + 1);
        if (kind !== "needs") return kind === "value" ? { value: text } : { error: text };
        await bring(text);
      }
    },
  };
}
