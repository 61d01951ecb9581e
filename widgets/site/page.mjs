/** Starts everything that a page of the book needs. */

import "./asking.mjs";
import "./downloads.mjs";
import "./edition.mjs";
import "./examples.mjs";
import "./masthead.mjs";
import "./meanings.mjs";
import "./progress.mjs";
import "./qr.mjs";
import { showBackupControls } from "./backup.mjs";
import { isEmbedded } from "./embed.mjs";
import { loaded } from "./first-answers.mjs";
import { install } from "./install.mjs";
import { openLinks } from "./links.mjs";
import { enliven } from "./live.mjs";
import { python } from "./python.mjs";

const roots = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".gaol-panel")]);
const panels = new Map(roots.map((root) => [root, enliven(root)]));
openLinks(panels);

const isAtTable = location.hash.startsWith("#table/");
if (!isEmbedded && (isAtTable || document.querySelector("[data-invites]"))) {
  import("./tables.mjs").then(({ offerTables }) => offerTables(panels));
}

if (!isEmbedded) showBackupControls();

const early = /** @type {{ earlyClicks?: (Element | null)[] }} */ (window);
const clicked = early.earlyClicks ?? [];
delete early.earlyClicks;
for (const control of clicked) control?.dispatchEvent(new MouseEvent("click", { bubbles: true }));

if (document.querySelector(".tag_run-code")) import("./cells.mjs");

/** Start Python, and have it load this page's kind of panel, while the reader reads. */
async function warmUp() {
  const { dataset } = document.documentElement;
  try {
    await loaded;
    await python.call("gaolkit.browser.answers:answer", roots[0].dataset.state ?? "", "dismiss");
    dataset.python = "ready";
  } catch (error) {
    dataset.python = "failed";
    for (const root of roots) root.dataset.trouble = /** @type {Error} */ (error).message;
  }
}

// The offline copy waits its turn, so that it never slows this page down.
// A live table is drawn by its host, and needs neither that nor Python.
if (!isEmbedded && !isAtTable) (roots.length ? warmUp() : Promise.resolve()).then(install);
