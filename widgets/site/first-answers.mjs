/** Answers that the build worked out, so that what the book asks for need not wait for Python. */

import { LIVE } from "./addresses.mjs";

/**
 * @typedef {object} Stored
 * @property {string[]} pieces
 * @property {number[][]} texts each is runs of pieces: a start and a length, again and again
 * @property {[number, Record<string, number>][]} states a state's text, and each answer's
 */

/** @type {Promise<ReturnType<typeof indexed> | null>[]} */
const sets = [];

/** @param {Document} page this one, or one whose panels are shown here */
export function addAnswers(page) {
  const name = page.querySelector('meta[name="gaol-answers"]')?.getAttribute("content");
  if (!name) return;
  sets.push(
    fetch(new URL(name, LIVE))
      .then(({ body }) => new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json())
      .then(indexed)
      .catch(() => null),
  );
}

addAnswers(document);
export const loaded = Promise.all(sets);

/** @param {Stored} stored */
function indexed({ pieces, texts, states }) {
  /** @param {number} number */
  function text(number) {
    const runs = texts[number];
    let whole = "";
    for (let at = 0; at < runs.length; at += 2) {
      whole += pieces.slice(runs[at], runs[at] + runs[at + 1]).join("");
    }
    return whole;
  }
  return { text, byState: new Map(states.map(([key, events]) => [JSON.parse(text(key)), events])) };
}

/**
 * @param {string} state
 * @param {string} event
 */
export async function storedAnswer(state, event) {
  for (const answers of await Promise.all(sets)) {
    const number = answers?.byState.get(state)?.[event];
    if (answers && typeof number === "number") return answers.text(number);
  }
  return null;
}
