/** "Back up everything", and the offer of it. Python writes, reads and merges the file. */

import { inBase64, saveAs } from "../transfer.mjs";
import { element } from "./elements.mjs";
import { isEmbedded } from "./embed.mjs";
import { python } from "./python.mjs";
import { askToKeep, everything, OFFERED_KEY, read, secret, write, writeAll } from "./storage.mjs";

/** One more than gaolkit.storage.backup.LARGEST_BACKUP: enough for Python to see it is too much. */
const MOST = 50_000_001;

async function backUp() {
  const reply = await python.call("gaolkit.browser.backups:write", JSON.stringify(everything()));
  const { name, text } = JSON.parse(reply);
  saveAs(name, text);
  return `Downloaded as ${name}. It can be restored in any browser.`;
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
async function restore(file) {
  const [packed, ours] = [await inBase64(file.slice(0, MOST)), secret(true)];
  const things = JSON.stringify(everything());
  const reply = await python.call("gaolkit.browser.backups:restore", things, packed, ours);
  if (things !== JSON.stringify(everything())) return restore(file); // play went on meanwhile
  const { changes, told } = JSON.parse(reply);
  const trouble = writeAll(changes);
  return trouble ? `Not all restored: this browser's storage ${trouble}. Keep the file.` : told;
}

/** @param {HTMLElement} [other] stands beside the first button, in place of the file chooser */
function controls(other) {
  const status = element("p", { className: "small" });
  status.setAttribute("aria-live", "polite");
  /** @param {Promise<string>} job */
  async function report(job) {
    status.textContent = "Working…";
    status.textContent = await job.catch((error) => `That failed. ${error.message}`);
  }
  const save = element("button", {}, "Back up everything");
  save.addEventListener("click", () => report(backUp()));
  const field = Object.assign(document.createElement("input"), { type: "file" });
  field.addEventListener("change", async () => {
    if (field.files?.[0]) await report(restore(field.files[0]));
    field.value = ""; // so that the same file can be chosen again
  });
  const chooser = element("label", { className: "file" }, "Restore a backup…", field);
  return [element("div", { className: "buttons" }, save, other ?? chooser), status];
}

let hasAsked = false;

/**
 * The reader has made something. If the browser may clear it, say so, once.
 * @param {Element} made what the offer goes under
 */
export async function offerBackup(made) {
  if (hasAsked || isEmbedded) return;
  hasAsked = true;
  if ((await askToKeep()) || read(OFFERED_KEY)) return;
  // Only Safari has this property, and it is false anywhere but on the home screen.
  const words =
    "standalone" in navigator && !navigator.standalone
      ? "Safari can clear your saves after seven days without a visit. Download a backup. To keep them for longer, add the book to your home screen and restore it there."
      : "This browser may clear your saves when it is short of space, or when a private window closes. A backup keeps them, and is at the foot of every page.";
  const close = element("button", { className: "quiet" }, "Close");
  const offer = element("div", { className: "gaol backup offer" }, element("p", {}, words));
  offer.append(...controls(close));
  close.addEventListener("click", () => offer.remove());
  made.after(offer);
  // Under a tall board it may never come into view, and then it is still owed.
  const seen = new IntersectionObserver(
    (entries) => entries.some((each) => each.isIntersecting) && write(OFFERED_KEY, "yes"),
    { threshold: 0.9 },
  );
  seen.observe(offer);
}

/** In the page's own place for them, or else at its foot. */
export function showBackupControls() {
  const box = element("div", { className: "gaol backup" }, ...controls());
  const place = document.querySelector("[data-backup]");
  if (place) place.replaceChildren(box);
  else document.querySelector(".offline-status")?.after(box);
}
