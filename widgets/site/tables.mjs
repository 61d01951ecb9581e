/** Live tables, in a book that has a host: “Invite a friend”, a table, and the list of one's own. */

import { mount } from "../panel.mjs";
import { ROOT } from "./addresses.mjs";
import { element } from "./elements.mjs";
import { rooted } from "./live.mjs";
import { held, keep, keysFor, randomHex } from "./seats.mjs";
import { TableLine } from "./table-line.mjs";

const TABLE = /^#table\/([0-9a-f]{24})(?:\/(\w*))?$/;
const LIST = "#table/all";
const LISTED_AT_ONCE = 20;

/** @typedef {Map<HTMLElement, import("./links.mjs").Live>} Panels */

const host = await fetch(new URL("tables.json", ROOT))
  .then((response) => response.json())
  .then(({ host }) => (host ? new URL(host, ROOT) : undefined))
  .catch(() => undefined);
const pageTitle = document.title;
const stage = element("section", { className: "tables" });
/** @type {TableLine[]} */
const lines = [];

/** @param {Panels} panels */
export function offerTables(panels) {
  const show = () => showAddress(panels);
  addEventListener("hashchange", show);
  show();
  for (const [root, live] of host ? panels : []) {
    async function invite() {
      await live.send(""); // which waits for earlier taps, and for the save
      const { now } = JSON.parse(root.dataset.state ?? "", (name, it) =>
        name === "seed" ? 0 : it,
      );
      const id = randomHex(12);
      history.pushState({ panel: now }, "", `#table/${id}`);
      keep(id, randomHex(16), true);
      show();
    }
    const fill = () => fillPlace(root, invite);
    root.addEventListener("gaol:answer", fill);
    addEventListener("hashchange", fill);
    fill();
  }
}

/**
 * @param {HTMLElement} root
 * @param {() => Promise<void>} invite
 */
function fillPlace(root, invite) {
  const place = /** @type {HTMLElement | null} */ (root.querySelector("[data-invites]"));
  const className = place?.dataset.invites;
  const button = element("button", { type: "button", className }, "Invite a friend");
  button.addEventListener("click", invite, { once: true });
  const count = Object.keys(held()).length;
  const list = element("a", { className: "way", href: LIST }, `Your tables (${count})`);
  place?.replaceChildren(button, count ? list : "");
}

/** @param {Panels} panels */
function showAddress(panels) {
  for (const line of lines.splice(0)) line.close();
  document.title = pageTitle;
  if (!location.hash.startsWith("#table/")) return stage.remove();
  const [, id, key] = TABLE.exec(location.hash) ?? [];
  const back = element("a", { href: "#" }, "Back to Play");
  const list = location.hash !== LIST && element("a", { href: LIST }, "Your tables");
  stage.replaceChildren();
  document.querySelector("main")?.prepend(stage);
  if (!host) say("This copy of the book has no host, so it cannot show live tables.");
  else if (id) showTable(id, key, panels);
  else if (list) say("This link is cut off or altered. Ask for it again.");
  else showList();
  stage.prepend(element("h1", { className: id ? "unseen" : "" }, list ? "Table" : "Your tables"));
  stage.append(element("p", { className: "ways" }, back, Object.keys(held()).length > 0 && list));
  scrollTo(0, 0);
}

/** @param {string} words */
function say(words) {
  stage.append(element("p", {}, words));
}

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {() => object} greeting
 * @param {(view: import("./table-line.mjs").View, isFirst: boolean) => void} [shown]
 * @param {(event: string) => string} [completed]
 */
function connect(root, id, greeting, shown, completed = (event) => event) {
  root.className = "gaol gaol-panel live-table";
  Object.assign(root.dataset, { revision: "0", place: `table:${id}`, trouble: "Connecting…" });
  const panel = mount(root, (event) => line.ask(completed(event)));
  const line = new TableLine(
    new URL(`tables/${id}`, host),
    () => ({ root: ROOT.href, ...greeting() }),
    (view, isFirst) => {
      panel.show({ html: rooted(view.html), said: shown ? view.said : "" });
      shown?.(view, isFirst);
    },
    (words) => (root.dataset.trouble = words),
  );
  lines.push(line);
}

/**
 * @param {string} id
 * @param {string | undefined} linked the key in the address
 * @param {Panels} panels
 */
function showTable(id, linked, panels) {
  const root = stage.appendChild(element("div", {}));
  const seatKey = randomHex(16);
  let wasWanted = false;
  let hadBegun = false;

  /**
   * @param {import("./table-line.mjs").View} view
   * @param {boolean} isFirst
   */
  function shown({ key, wanted }, isFirst) {
    if (key && (isFirst || key === seatKey)) {
      keep(id, key);
      // The address bar holds only the link for watchers, so copying it gives nothing away.
      history.replaceState({ key }, "", `#table/${id}`);
    }
    document.title = wanted ? `Your move · ${pageTitle}` : pageTitle;
    if (wanted && !wasWanted && !isFirst && navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(100);
    }
    wasWanted = wanted;
    const hasBegun = Boolean(root.querySelector(".next-step"));
    if (hasBegun && !hadBegun) root.scrollIntoView({ behavior: "instant" });
    hadBegun = hasBegun;
  }

  /** @param {string} event */
  function completed(event) {
    if (event.startsWith("bring:")) return event + savedPlay(panels);
    if (!/^sit:\w+ $/.test(event)) return event;
    keep(id, seatKey);
    return event + seatKey;
  }

  const greeting = () => ({ keys: keysFor(id, linked), panel: history.state?.panel });
  connect(root, id, greeting, shown, completed);
}

/**
 * The reader's own Play, without what they have set aside and without its dice.
 * @param {Panels} panels
 */
function savedPlay(panels) {
  const saved = [...panels.values()].map(({ keeper }) => keeper.saved).find(Boolean);
  if (!saved) return "";
  const { format, panel } = JSON.parse(saved, (name, it) => (name === "seed" ? 0 : it));
  return JSON.stringify({ format, panel });
}

function showList() {
  const tables = Object.entries(held()).reverse();
  if (!tables.length) return say("You have no tables yet. “Invite a friend” on Play opens one.");
  const list = stage.appendChild(element("div", { className: "table-list" }));
  const more = element("button", { type: "button", onclick: showMore }, "Show older tables");
  stage.append(element("p", { className: "gaol" }, more));
  showMore();

  function showMore() {
    for (const [id, { keys }] of tables.splice(0, LISTED_AT_ONCE)) {
      connect(list.appendChild(element("div", {})), id, () => ({ keys, brief: true }));
    }
    if (!tables.length) more.remove();
  }
}
