/** Keeps one panel in step with what is stored: its own save, and the reader's house rules. */

import { offerBackup } from "./backup.mjs";
import { python } from "./python.mjs";
import { HOUSE_RULES_KEY, keyFor, pageKeys, read, write } from "./storage.mjs";

export class Keeper {
  #root;
  #key;
  /** @type {string[]} earlier keys of this panel that still hold a save */
  #older;
  /** What storage held when this tab last agreed with it. */
  #seen = { save: "", house: "" };
  #shown = false;
  /** Whether the panel holds something that storage does not. */
  unsaved = false;
  #warning = Object.assign(document.createElement("p"), { className: "unsaved", role: "alert" });

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    [this.#key, ...this.#older] = keysOf(root);
    this.#older = this.#older.filter(read);
  }

  /** Whether storage holds a save that the panel does not show yet. */
  get behind() {
    const stored = this.saved;
    return this.#older.length > 0 || (Boolean(stored) && stored !== this.#seen.save);
  }

  /** The panel's save as it is stored. */
  get saved() {
    return this.#key && read(this.#key);
  }

  get stale() {
    return this.behind || this.#house() !== this.#seen.house;
  }

  /**
   * Bring in what is stored. If Python cannot be reached, it is still owed next time.
   * @param {(event: string) => Promise<string | null>} answer gives the panel's new save
   */
  async catchUp(answer) {
    let save = null;
    await this.#gather();
    while (this.stale) {
      const house = this.#house();
      if (house !== this.#seen.house) {
        save = await answer(`keep:house:${house}`);
        this.#seen.house = house;
      } else {
        const stored = read(this.#key);
        const verb = this.unsaved ? "rival" : this.#shown ? "follow" : "restore";
        save = await answer(`keep:${verb}:${stored}`);
        this.#seen.save = stored;
        this.#shown = true;
      }
    }
    // Writing back what was only read would set two tabs answering each other for ever.
    if (this.unsaved) this.store(save);
  }

  /** @param {string | null} save */
  store(save) {
    if (!this.#key || save === null) return;
    this.#shown = true;
    if (this.behind) {
      this.unsaved = true; // another tab got in first, and catching up will keep both
      return;
    }
    const trouble = write(this.#key, save);
    if (!trouble) this.#seen.save = save;
    if (!trouble && save) offerBackup(this.#root);
    this.unsaved = Boolean(trouble && (save || read(this.#key)));
    if (!this.unsaved) return this.#warning.remove();
    const words = `Not saved: this browser's storage ${trouble}. Use Link before you leave the page.`;
    if (this.#warning.textContent !== words) this.#warning.textContent = words;
    if (!this.#warning.isConnected) this.#root.before(this.#warning);
  }

  /** Move what is under its earlier keys to its own. Where there are two saves, both are kept. */
  async #gather() {
    while (this.#older.length) {
      const [old] = this.#older;
      const [ours, theirs] = [read(this.#key), read(old)];
      const both =
        ours && theirs
          ? await python.call("gaolkit.browser.backups:merged", ours, theirs)
          : ours || theirs;
      if (ours !== read(this.#key) || theirs !== read(old)) continue;
      // With no room for a copy, a save stays where it is.
      if (!write(this.#key, both)) write(old, "");
      else if (!ours) this.#key = old;
      this.#older.shift();
    }
  }

  #house() {
    const follows = "follows" in this.#root.dataset && this.#key !== HOUSE_RULES_KEY;
    return follows ? read(HOUSE_RULES_KEY) : "";
  }
}

/**
 * A panel's key, and then any under which earlier releases saved it.
 * @param {HTMLElement} root
 */
function keysOf({ dataset: { place = "", kept } }) {
  if (kept === undefined) return [""];
  const [name] = place.split(":");
  // The mark after a kind changes with the book's wording, so only twins are saved under it.
  const isTwin = document.querySelectorAll(`[data-kept][data-place^="${name}:"]`).length > 1;
  const byPage = pageKeys(isTwin ? place : name);
  return kept && (kept === place || !isTwin) ? [keyFor(kept), ...byPage] : byPage;
}
