/** Ranks rules for a question, step for step as `gaolkit/systems/search/ranking.py` does, on its index. */

/**
 * @typedef {{ kind: string, lead: string, text: string, address: string, rule: string,
 *   as_printed: boolean }} Passage
 * @typedef {{ id: string, system: string, number: number, title: string, summary: string,
 *   address: string, wording: string, mark: string }} Rule
 * @typedef {Record<string, Record<string, number>>} Weights
 * @typedef {{ games: Record<string, string>, rules: Rule[], passages: Passage[],
 *   pages: { title: string, address: string, heads: string[], tokens: string[] }[],
 *   ruleWeights: Weights, passageWeights: Weights, spellings: string[], stopWords: string[],
 *   sameAs: Record<string, string>, standIns: Record<string, string>, asksForAVariant: string,
 *   longestPhrase: number, tuning: Record<string, number> }} Index
 * @typedef {{ rule: Rule, passage?: Passage, lesson?: Passage }} Answer
 */

/** @param {string} text */
function wordsOf(text) {
  const unaccented = text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
  return [...(unaccented.match(/[\p{L}\p{N}]+/gu) ?? [])];
}

/**
 * @param {Index} index
 * @param {(word: string) => string} stemWord
 */
export function ranker(index, stemWord) {
  const { rules, passages, spellings, tuning } = index;
  // Maps, because a plain object would answer to "constructor".
  const [games, sameAs, standIns] = [index.games, index.sameAs, index.standIns].map(
    (o) => new Map(Object.entries(o)),
  );
  const ruleWeights = new Map(Object.entries(index.ruleWeights));
  const passageWeights = new Map(Object.entries(index.passageWeights));
  const stopWords = new Set(index.stopWords);
  const stem = (/** @type {string} */ word) => stemWord(sameAs.get(word) ?? word);

  /**
   * @param {string} word
   * @param {boolean} isLast
   */
  function guess(word, isLast) {
    const maySlip = word.length >= tuning.shortest_slip;
    return (
      spellings.find((known) => isLast && known.startsWith(word)) ??
      spellings.find((known) => maySlip && oneSlipApart(word, known))
    );
  }

  /** @param {string[]} words */
  function read(words) {
    /** @type {Map<string, number>} */
    const tokens = new Map();
    /** @type {string[]} */
    const unknown = [];
    const stems = words.map((word, place) => {
      if (stopWords.has(word)) return stem(word);
      const meant = ruleWeights.has(stem(word)) ? word : guess(word, place === words.length - 1);
      if (meant) tokens.set(stem(meant), meant === word ? tuning.sure : tuning.guessed);
      else unknown.push(word);
      return stem(meant ?? word);
    });
    if (unknown.length && ![...tokens.values()].includes(tuning.sure))
      return { tokens: new Map(), unknown };
    const inPhrases = stems.map((each) => standIns.get(each) ?? each);
    for (let length = 2; length <= index.longestPhrase; length++)
      for (let start = 0; start + length <= stems.length; start++)
        tokens.set(inPhrases.slice(start, start + length).join(" "), tuning.sure);
    return { tokens, unknown };
  }

  /**
   * @param {string} question
   * @param {string | null} [only]
   * @param {string | null} [first]
   * @returns {{ found: Answer[], unknown: string[] }}
   */
  function answers(question, only, first) {
    let words = wordsOf(question);
    const named = words.find((word) => games.has(word));
    if (named) {
      words = words.filter((word) => ![named, ...wordsOf(games.get(named) ?? "")].includes(word));
      if (!words.length) return answers("", only || named);
    }
    const { tokens, unknown } = read(words);
    const scores = added(ruleWeights, tokens, rules.length);
    const parts = added(passageWeights, tokens, passages.length);
    const leftOut = new RegExp(index.asksForAVariant).test(words.join(" ")) ? "" : "variant";
    const matching = passages
      .map((passage, number) => ({ passage, score: parts[number] }))
      .filter(({ passage, score }) => score && passage.kind !== leftOut)
      .sort((a, b) => b.score - a.score);
    const open = rules
      .map((rule, number) => {
        const own = matching.filter(({ passage }) => passage.rule === rule.id);
        const lesson = own.find(({ passage }) => passage.kind === "lesson")?.passage;
        const total = scores[number] + (own[0]?.score ?? 0);
        return { rule, passage: own[0]?.passage, lesson, total };
      })
      .filter(({ rule }) => !only || rule.system === only);
    const top = Math.max(0, ...open.map(({ total }) => total));
    const fits = top > Math.min(unknown.length, 2) * tuning.per_unknown;
    const isBehind = (/** @type {Answer} */ { rule }) => Number(rule.system !== (named ?? first));
    const ranked = open
      .filter((it) => fits && it.total * 100 >= top * tuning[isBehind(it) ? "share" : "home_share"])
      .sort((a, b) => isBehind(a) - isBehind(b) || b.total - a.total);
    const starts = (question.toLowerCase().match(/\S+/g) ?? []).map(startOfWord);
    const literal = open.filter(({ rule }) => starts.every((start) => start.test(rule.wording)));
    return { found: [...new Set([...ranked.slice(0, tuning.most), ...literal])], unknown };
  }

  /**
   * The pages that have every word of a question, those with most in their headings first. They
   * lead if it names one, as "saved games" does, or has a word that no rule has.
   * @param {string} question
   */
  function pages(question) {
    const wanted = wordsOf(question)
      .filter((word) => !stopWords.has(word))
      .map(stem);
    const headed = (/** @type {Index["pages"][0]} */ { heads }) =>
      wanted.filter((token) => heads.includes(token)).length;
    const others = index.pages
      .filter(({ tokens }) => wanted.length && wanted.every((token) => tokens.includes(token)))
      .sort((a, b) => headed(b) - headed(a));
    const isNamed = wanted.length > 1 && others.some((page) => headed(page) === wanted.length);
    return { others, doLead: isNamed || !wanted.every((token) => ruleWeights.has(token)) };
  }

  return { answers, pages };
}

/** @param {string} word */
function startOfWord(word) {
  return new RegExp(`(?<![\\p{L}\\p{N}_])${word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")}`, "u");
}

/**
 * @param {string} typed
 * @param {string} known
 */
function oneSlipApart(typed, known) {
  let same = 0;
  while (same < typed.length && typed[same] === known[same]) same += 1;
  const [a, b] = [typed.slice(same), known.slice(same)];
  const swapped = a.slice(1, 2) + a.slice(0, 1) + a.slice(2);
  return (
    same > 0 && ([b.slice(1), b].includes(a.slice(1)) || [swapped, b.slice(0, 1) + a].includes(b))
  );
}

/**
 * @param {Map<string, Record<string, number>>} weights
 * @param {Map<string, number>} tokens
 * @param {number} documents
 */
function added(weights, tokens, documents) {
  /** @type {number[]} */
  const scores = Array(documents).fill(0);
  for (const [token, times] of tokens)
    for (const [number, weight] of Object.entries(weights.get(token) ?? {}))
      scores[Number(number)] += times * weight;
  return scores;
}
