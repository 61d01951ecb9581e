/** Stores the book for use with no network, and says how that stands at the foot of the page. */

import { ROOT } from "./addresses.mjs";
import { isPersistent } from "./storage.mjs";

/** @typedef {{ missing?: string, refused?: string[] }} Stock what `offline.js` has found */

// Only Safari has this property, and only Safari keeps a home-screen copy's storage apart.
const APART =
  "standalone" in navigator
    ? " A copy on your home screen keeps its own saves: a backup carries them across."
    : "";

/**
 * @param {"ready" | "storing" | "failed"} state
 * @param {string} words
 */
function say(state, words) {
  document.documentElement.dataset.offline = state;
  const line = document.querySelector(".offline-status");
  if (line) line.textContent = words + APART;
}

/** @param {Stock} stock */
async function report({ missing, refused = [] }) {
  if (missing) return say("failed", `The book needs a connection: ${missing}.`);
  const kinds = [...new Set(refused.map((file) => file.slice(file.lastIndexOf("."))))].join(", ");
  const works = refused.length
    ? `The book works offline, apart from downloads that the host refused (${kinds}).`
    : "The whole book works offline.";
  const lasts = (await isPersistent())
    ? "It and your saves stay on this device until you clear them."
    : "This browser may clear it, and your saves with it.";
  say("ready", `${works} ${lasts}`);
}

export async function install() {
  const workers = navigator.serviceWorker;
  const unstored = "This browser would not store the book, so it needs a connection.";
  if (!workers) return say("failed", unstored);
  const script = new URL("offline.js", ROOT).href;
  let controlled = workers.controller?.scriptURL === script;
  /** @type {ServiceWorkerRegistration | undefined} */
  let ours;

  /** Anything on this origin can delete the copy, so the worker is asked afresh each time. */
  const check = () => document.hidden || ours?.active?.postMessage("check");

  workers.addEventListener("message", ({ data }) => {
    if (data?.scope !== ROOT.href) return;
    // An edition that fails to install takes nothing from the one that is stored.
    if (data.installing && ours?.active) return;
    if (data.storing) say("storing", "Storing the book on this device…");
    else report(data);
  });
  workers.startMessages();
  workers.addEventListener("controllerchange", () => {
    if (controlled) document.querySelector(".new-edition")?.removeAttribute("hidden");
    controlled = true;
    check();
  });
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  try {
    ours = await workers.register(script);
  } catch {
    ours = await workers.getRegistration(ROOT).catch(() => undefined);
    if (ours?.scope !== ROOT.href) return say("failed", unstored);
  }
  check();
}

document.querySelector(".new-edition button")?.addEventListener("click", () => location.reload());
