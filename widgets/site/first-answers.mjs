/** Answers that the build worked out, so that a first click need not wait for Python. */

import { LIVE } from "./addresses.mjs";

/**
 * Each answer is runs of shared pieces of text: a start and a length, again and again.
 * @typedef {{ pieces: string[], panels: Record<string, number[]>[] }} FirstAnswers
 */

const name = document.querySelector('meta[name="gaol-answers"]')?.getAttribute("content");

/** @type {Promise<FirstAnswers | null>} */
export const loaded = name
  ? fetch(new URL(name, LIVE))
      .then(({ body }) => new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json())
      .catch(() => null)
  : Promise.resolve(null);

/**
 * @param {number} panel its place among the page's panels
 * @param {string} event
 */
export async function firstAnswer(panel, event) {
  const answers = await loaded;
  const runs = answers?.panels[panel]?.[event];
  if (!answers || !Array.isArray(runs)) return null;
  let text = "";
  for (let at = 0; at < runs.length; at += 2) {
    text += answers.pieces.slice(runs[at], runs[at] + runs[at + 1]).join("");
  }
  return text;
}
