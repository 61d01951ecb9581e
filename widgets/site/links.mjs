/** Hands a link to the panel that it was made from. Only Python reads what is in it. */

import { unfold } from "../reveal.mjs";
import { isEmbedded, panelAt } from "./embed.mjs";
import { enliven } from "./live.mjs";
import { pageKeys, read } from "./storage.mjs";

const START = "#gaol/";
const VISITOR = "visitor";

/** @typedef {ReturnType<typeof enliven>} Live */

/** @param {Map<HTMLElement, Live>} panels */
export function openLinks(panels) {
  const find = (/** @type {string} */ place) => panelAt(place, [...panels.keys()]);

  /** A panel for a link whose own is no longer on this page. */
  function visitor() {
    const known = find(VISITOR);
    if (known) return known;
    const root = Object.assign(document.createElement("div"), { className: "gaol gaol-panel" });
    const empty = { kind: "keeping.opener" };
    const state = JSON.stringify({ start: empty, now: empty, name: VISITOR });
    Object.assign(root.dataset, { state, place: VISITOR, kept: "", revision: "0" });
    document.querySelector("main h1")?.after(root);
    panels.set(root, enliven(root, { remembers: true }));
    return root;
  }

  async function open() {
    const link = location.hash;
    const whatIf = document.querySelector(".what-ifs :target");
    if (whatIf instanceof HTMLElement) reveal(whatIf);
    if (!link.startsWith(START)) return;
    const root = find((link.split("/")[2] ?? "").replace(/%3A/i, ":")) ?? visitor();
    const { send, keeper } = /** @type {Live} */ (panels.get(root));
    reveal(root);
    root.dataset.opening = "";
    await send(`keep:open:${link}`);
    delete root.dataset.opening;
    reveal(root);
    // Once it is saved, a reload should bring back the game as it goes on, and not the link.
    const isSaved = "kept" in root.dataset && !keeper.unsaved && !root.dataset.trouble;
    if (isSaved && location.hash === link) history.replaceState(null, "", location.pathname);
  }

  if (pageKeys(VISITOR).some(read)) visitor();
  addEventListener("hashchange", open);
  open();
}

/** @param {HTMLElement} root */
function reveal(root) {
  unfold(root);
  // A guest would scroll the post that it is in, which its reader may be anywhere in.
  if (!isEmbedded) root.scrollIntoView({ block: "start", behavior: "instant" });
}
