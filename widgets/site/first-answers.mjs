/** Answers that the build worked out, so that what the book asks for need not wait for Python. */

import { LIVE } from "./addresses.mjs";

/**
 * @typedef {object} Stored
 * @property {string[]} pieces
 * @property {number[][]} texts each is runs of pieces: a start and a length, again and again
 * @property {[number, Record<string, number>][]} states a state's text, and each answer's
 */

const name = document.querySelector('meta[name="gaol-answers"]')?.getAttribute("content");

export const loaded = name
  ? fetch(new URL(name, LIVE))
      .then(({ body }) => new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json())
      .then(indexed)
      .catch(() => null)
  : Promise.resolve(null);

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
  const answers = await loaded;
  const number = answers?.byState.get(state)?.[event];
  return answers && typeof number === "number" ? answers.text(number) : null;
}
