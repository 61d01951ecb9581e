/** Only `gaolkit book` adds this to a page. It reloads after a build, or shows why one failed. */

// Polling, as six tabs with a stream each would use up the browser's connections.
const EVERY_MS = 500;
const own = document.querySelector("link[href*='_live/']")?.getAttribute("href") ?? "";

const notice = document.createElement("pre");
notice.id = "build-error";
notice.role = "alert";
notice.tabIndex = 0;
notice.style.cssText = `position: fixed; inset: auto 0 0; z-index: 1000; max-height: 45vh;
  box-sizing: border-box; margin: 0; padding: 1em; overflow: auto; border-radius: 0;
  font: 13px/1.5 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere;
  color: #fff; background: #7a1515`;

/** @param {string} error */
function show(error) {
  const words = `${error}\n\nMend it and save, and this page will follow.`;
  if (!error) notice.remove();
  else if (!notice.isConnected || notice.textContent !== words) {
    notice.textContent = words;
    document.body.append(notice);
  }
}

async function ask() {
  const { live, error } = await (await fetch("/_preview/status")).json();
  show(error);
  // The browser keeps the scroll, and the page its saved games.
  if (live && !own.includes(live)) {
    clearInterval(polling);
    location.reload();
  }
}

// This page never needs telling that there is a newer one.
document.querySelector(".new-edition")?.remove();
// Asking fails while the server is stopped.
const polling = setInterval(() => document.hidden || ask().catch(() => {}), EVERY_MS);

export {};
