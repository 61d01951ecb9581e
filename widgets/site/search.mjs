/** Shows the answers to a question as it is typed, on the search page or over any other. */

import { LIVE, ROOT } from "./addresses.mjs";
import { editionSave, remembered } from "./edition.mjs";
import { element } from "./elements.mjs";
import { ranker } from "./ranking.mjs";
import { watch } from "./storage.mjs";

/** @typedef {import("./ranking.mjs").Index} Index */
/** @typedef {import("./ranking.mjs").Passage} Passage */

const MOST_PAGES = 4;

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.search"));
const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
const game = /** @type {HTMLSelectElement} */ (form.querySelector("select"));
const [status, list, elsewhere] = ["#rule-count", "#rule-results", "#search-results"].map(
  (selector) => /** @type {HTMLElement} */ (document.querySelector(selector)),
);
const isPage = !form.closest("dialog");

/** @type {Promise<void> | undefined} */
let started;

export function start() {
  started ??= listen().catch((error) => {
    started = undefined;
    throw error;
  });
  return started;
}

async function listen() {
  if (isPage) {
    const asked = new URLSearchParams(location.search);
    field.value ||= asked.get("q") ?? "";
    const wanted = asked.get("system")?.toLowerCase();
    game.value = [...game.options].find(({ value }) => value === wanted)?.value ?? "";
  }
  /** @type {[Index, { stemWord: (word: string) => string }]} */
  const [built, { stemWord }] = await Promise.all([
    fetch(new URL("search.json", LIVE)).then((response) => response.json()),
    import(new URL("stemmer.mjs", LIVE).href),
  ]);
  let index = built;
  let { answers, pages } = ranker(index, stemWord);
  /** The save of the edition that was last asked for, and what to say until it is indexed. */
  let edition = { save: "", warning: "" };
  const from = isPage ? document.referrer : location.href;
  const home = index.rules.find(({ address }) => from.startsWith(new URL(".", at(address)).href));

  function show() {
    const question = field.value.trim();
    const { found, unknown } = answers(question, game.value, home?.system);
    const { others, doLead } = pages(question);
    // Each game's best answer is given in full, as the reader may be playing any of them.
    const games = found.map(({ rule }) => rule.system);
    const results = found.map((each, n) => result(each, index, games.indexOf(games[n]) === n));
    list.replaceChildren(...(question ? results : []));
    status.textContent = question && verdict(found.length, others.length ? [] : unknown);
    status.classList.toggle("quiet", Boolean(found.length && (others.length || !unknown.length)));
    if (question && edition.warning) {
      status.textContent = edition.warning;
      status.classList.remove("quiet");
    }
    list[doLead ? "before" : "after"](elsewhere);
    elsewhere.replaceChildren(
      ...(others.length ? [element("b", {}, "Elsewhere in the book")] : []),
      ...others
        .slice(0, MOST_PAGES)
        .map(({ title, address }) => element("a", { href: at(address) }, title)),
    );
  }

  /** Python indexes the reader's edition as it did the book. */
  async function follow() {
    const save = editionSave();
    if (save === edition.save) return;
    edition = { save, warning: "Bringing in your edition. These are the printed rules." };
    const asked = edition;
    try {
      const theirs = save ? await remembered("search", "search_index", save) : {};
      if (asked !== edition) return;
      index = { ...built, ...theirs };
      ({ answers, pages } = ranker(index, stemWord));
      asked.warning = "";
    } catch {
      asked.warning = "Your edition could not be brought in. These are the printed rules.";
    }
    show();
  }

  function remember() {
    const asked = Object.entries({ q: field.value, system: game.value }).filter(([, v]) => v);
    history.replaceState(null, "", `?${new URLSearchParams(asked)}`);
  }

  form.addEventListener("input", show);
  if (isPage) form.addEventListener("change", remember);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // This also puts a phone's keyboard away.
    list.querySelector("a")?.focus();
  });
  watch(follow);
  addEventListener("gaol:answer", () => setTimeout(follow)); // the edition may be made on this page
  follow();
  show();
}

/** @param {string} address */
const at = (address) => new URL(address, ROOT).href;

/**
 * @param {number} count
 * @param {string[]} unknown
 */
function verdict(count, unknown) {
  const lacking = unknown.length ? ` No rule speaks of “${unknown.join("” or “")}”.` : "";
  if (!count) return `Nothing in the rules fits that.${lacking} Try other words.`;
  return `${count} ${count === 1 ? "rule" : "rules"} found.${lacking}`;
}

/**
 * The rule's own words come first, unless the question was about a variant.
 * @param {Passage | undefined} best what fits the question best
 * @param {Passage} own the rule's text, or its first ruling if it has none
 * @param {boolean} isBest
 */
function whatToSay(best, own, isBest) {
  if (!best || best === own || best.kind === "lesson") return [own];
  if (best.kind === "variant" && !best.as_printed) return [best, { ...own, lead: "The rule" }];
  if (best.kind === "ruling" && (own.kind === "ruling" || !isBest)) return [best];
  return isBest ? [own, best] : [own];
}

/**
 * @param {import("./ranking.mjs").Answer} answer
 * @param {Index} index
 * @param {boolean} isBest
 */
function result({ rule, passage, lesson }, index, isBest) {
  const own = /** @type {Passage} */ (index.passages.find((each) => each.rule === rule.id));
  const said = whatToSay(passage, own, isBest);
  const played = said.find(({ address }) => address);
  const mark = (/** @type {string} */ text) => element("b", { className: "mark changed" }, text);
  const words = (/** @type {Passage} */ { lead, text }) =>
    element("p", {}, lead && element("b", {}, lead.replace(/(?<!\?)$/, ":"), " "), text);
  return element(
    "li",
    {},
    element(
      "a",
      { className: "answer", href: at(rule.address) },
      element("b", {}, rule.title),
      " ",
      element("small", {}, `${index.games[rule.system]}, rule ${rule.number}`),
    ),
    " ",
    rule.mark && mark(rule.mark),
    ...said.flatMap((each) => [each.as_printed ? mark("As printed") : undefined, words(each)]),
    played && element("a", { href: at(played.address) }, "Play this case"),
    lesson && (isBest || lesson === passage)
      ? element(
          "a",
          { href: at(lesson.address) },
          `Lesson: ${lesson.lead}`,
          lesson.as_printed ? " (As printed)" : "",
        )
      : undefined,
  );
}
