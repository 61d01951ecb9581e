/** Stores the book for use with no network, and says how that stands at the foot of the page. */

import { ROOT } from "./addresses.mjs";

/** @param {string} words */
function say(words) {
  const line = document.querySelector(".offline-status");
  if (line) line.textContent = words;
}

export async function install() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (controlled) document.querySelector(".new-edition")?.removeAttribute("hidden");
    controlled = true;
  });
  workers.ready.then(() => {
    document.documentElement.dataset.offline = "ready";
    say("The whole book is stored on this device, and works offline.");
  });
  try {
    await workers.register(new URL("offline.js", ROOT));
  } catch {
    if (!controlled) say("This browser would not store the book, so it needs a connection.");
  }
}

document.querySelector(".new-edition button")?.addEventListener("click", () => location.reload());
