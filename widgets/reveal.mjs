/** After an answer, scrolls just enough to show what the reader should look at or tap next. */

const POINTED = "[data-pointed], .pointed";
const ASKING = ".next-step, .card";
const ROLLED = '[data-key="recent"] li:has(.dice)';
/** Tools at a panel's foot that put something else in it, which is then read from its top. */
const REPLACES = '[data-event="reset"], [data-event^="keep:back:"]';
const GAP = 6; // pixels

/**
 * @param {HTMLElement} root
 * @param {Element} [control] what was tapped, unless the panel moved by itself
 */
export function reveal(root, control) {
  const find = (/** @type {string} */ selector) => root.querySelector(selector);
  const picture = find(".main") ?? find(".panel-body");
  const next = find(POINTED);
  if (next || find(".guide.leading") || control?.matches(".reveals")) {
    unfold(next);
    show(root, [find(".guide ~ * .headline"), picture, find(".advice"), next ?? find(".card")]);
  } else if (control?.matches('[data-event^="walk:"]')) {
    show(root, [find(".guide")]);
  } else if (find(ASKING) && isPlay(root, control)) {
    show(root, [find(ROLLED)?.nextElementSibling ?? find(ROLLED), picture, find(ASKING)]);
  } else if (control && (control.matches(REPLACES) || root.getBoundingClientRect().bottom < 0)) {
    const body = find(".panel-body");
    if (body && body.getBoundingClientRect().top < 0) body.scrollIntoView({ behavior: "instant" });
  }
}

/**
 * Whether the game itself has moved on. The page must not shift between the taps of one move, nor
 * under a reader who is busy elsewhere.
 * @param {HTMLElement} root
 * @param {Element} [control]
 */
function isPlay(root, control) {
  if (!control) {
    const { top, bottom } = root.querySelector(".main")?.getBoundingClientRect() ?? new DOMRect();
    return top > -GAP && bottom < innerHeight;
  }
  if (control.closest(".main")) {
    const isMidMove = root.querySelector(".main :is(.legal, .zone, .target)");
    return !isMidMove || root.querySelector(`.aimed, .in-question, ${ROLLED}`);
  }
  return !control.isConnected || control.closest(ASKING);
}

/**
 * Brings parts into view, clear of the cards that are pinned to the top and the foot of the screen.
 * @param {HTMLElement} root
 * @param {(Element | null)[]} parts when they cannot all fit, the later ones matter more
 */
function show(root, parts) {
  const [above, below] = [".guide", ".card, .panel-body .headline"].map((selector) =>
    [...root.querySelectorAll(selector)].find((it) => getComputedStyle(it).position === "sticky"),
  );
  const ceiling = above?.clientHeight ?? 0;
  const floor = innerHeight - (below?.clientHeight ?? 0);
  for (const part of parts) {
    if (!(part instanceof HTMLElement || part instanceof SVGElement)) continue;
    const { top, bottom } = part.getBoundingClientRect();
    if (below?.contains(part) || (top >= ceiling && bottom <= floor)) continue;
    part.style.scrollMargin = `${ceiling}px 0 ${innerHeight - floor + GAP}px`;
    part.scrollIntoView({ block: "nearest", behavior: "instant" });
    part.style.removeProperty("scroll-margin");
  }
}

/**
 * Opens every fold that an element is in.
 * @param {Element | null | undefined} element
 */
export function unfold(element) {
  const fold = element?.closest("details");
  if (!fold) return;
  fold.open = true;
  unfold(fold.parentElement);
}
