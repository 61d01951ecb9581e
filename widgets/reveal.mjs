/** After a tap, scrolls just enough to show what the reader should look at or tap next. */

const POINTED = "[data-pointed], .pointed";
const PINNED = ".card, .next-step";
const GAP = 8; // pixels

/**
 * @param {HTMLElement} root
 * @param {Element} control what was tapped
 */
export function reveal(root, control) {
  const box = root.getBoundingClientRect();
  if (box.bottom < -innerHeight || box.top > innerHeight) return; // they moved on while waiting
  const isLed = root.querySelector(`.guide.leading, ${POINTED}`) || control.matches(".reveals");
  const isLost = !control.isConnected && root.querySelector(".prompt");
  const pinned = [...root.querySelectorAll(PINNED)].find(isSticky);
  if (!isLed) {
    // A button at the foot of a long form has gone, and what to do next may be above the screen.
    if (isLost && isLost.getBoundingClientRect().top < 0) root.scrollIntoView();
    else if (pinned && !root.closest("section.rule")) showDice(root);
    return;
  }
  const ceiling = root.querySelector(".guide.leading")?.clientHeight ?? 0;
  const floor = innerHeight - (pinned?.clientHeight ?? 0);
  const picture = root.querySelector(".main") ?? root.querySelector(".panel-body");
  const next = root.querySelector(POINTED);
  for (let fold = next?.closest("details"); fold; fold = fold.parentElement?.closest("details")) {
    fold.open = true;
  }
  // When they cannot all fit, the later ones matter more.
  for (const part of [picture, root.querySelector(".advice"), next]) {
    if (!part || pinned?.contains(part)) continue;
    const { style } = /** @type {HTMLElement} */ (part);
    const { top, bottom } = part.getBoundingClientRect();
    if (top >= ceiling && bottom <= floor) continue;
    style.scrollMargin = `${ceiling}px 0 ${innerHeight - floor + GAP}px`;
    part.scrollIntoView({ block: "nearest", behavior: "instant" });
    style.removeProperty("scroll-margin");
  }
}

/**
 * On a phone a roll is told under the board. The page moves only then, and only until the board is
 * at the top, so that it never shifts between the taps of one move. A rule's example stays
 * put, to keep the rule in sight.
 * @param {HTMLElement} root
 */
function showDice(root) {
  const told = root.querySelector('[data-key="recent"] li:has(.dice)');
  const spare = (root.querySelector(".main")?.getBoundingClientRect().top ?? 0) - GAP;
  if (!told || told.getBoundingClientRect().bottom <= innerHeight || spare <= 0) return;
  const isCalm = matchMedia("(prefers-reduced-motion)").matches;
  scrollBy({ top: spare, behavior: isCalm ? "instant" : "smooth" });
}

/** @param {Element} element */
const isSticky = (element) => getComputedStyle(element).position === "sticky";
