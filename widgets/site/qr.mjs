/** Draws a panel's link as a QR code when its fold is opened. The library is fetched only then. */

import { LIVE } from "./addresses.mjs";

/** @param {Element} fold */
async function draw(fold) {
  const place = /** @type {HTMLElement} */ (fold.querySelector("[data-qr]"));
  const link = fold.closest(".drawer")?.querySelector("[data-link]")?.textContent ?? "";
  /** @type {{ renderSVG: (text: string, settings: object) => string } | null} */
  const library = await import(new URL("uqr.mjs", LIVE).href).catch(() => null);
  try {
    if (!library) place.textContent = "This copy of the book cannot draw QR codes.";
    else place.innerHTML = library.renderSVG(link, { border: 4 });
    place.querySelector("svg")?.setAttribute("role", "img");
    place.querySelector("svg")?.setAttribute("aria-label", "The link as a QR code");
  } catch {
    place.textContent = "This link is too long for a QR code. Copy it instead.";
  }
}

/** @param {Event} event */
function drawOpen({ target }) {
  const panel = /** @type {Element} */ (target).closest?.(".gaol-panel");
  const fold = panel?.querySelector("[data-qr]")?.closest("details");
  if (fold?.open) draw(fold);
}

addEventListener("toggle", drawOpen, { capture: true });
addEventListener("gaol:answer", drawOpen); // which has emptied it
