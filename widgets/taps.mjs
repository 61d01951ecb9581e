/** Turns taps into events. A tap acts only on what the reader had in view when they made it. */

import { handOver, isHandover } from "./transfer.mjs";

const FIELD = "input, textarea, select";
/** Controls that may be tapped many times in a row. An example asks for that, and risks no game. */
const REPEATS = ".stepper > button, [data-repeats], [data-rule] > .panel-body [data-event]";
/** Taps that leave a refused entry in its field. */
const READS_ON = /^(dismiss|cite:)/;
const GLANCE = 400; // milliseconds before a new view counts as seen
const FINGER = 32; // pixels between the halves of a double tap

/**
 * @typedef {object} Tap
 * @property {Element} control
 * @property {string} name
 * @property {{ x: number, y: number }} at
 * @property {{ name: string, box: DOMRect }[]} others the other controls that were in view
 * @property {number} answered when its answer was shown
 * @property {string} [event] what it sent in the end
 */

/**
 * @param {HTMLElement} root
 * @param {import("./panel.mjs").Send} send
 * @param {import("./entries.mjs").Entries} entries
 * @param {(control: Element) => void} done
 */
export function listenForTaps(root, send, entries, done) {
  /** @type {Tap | undefined} */
  let last;

  root.addEventListener("click", (click) => {
    const control = /** @type {Element} */ (click.target).closest("[data-event]");
    if (!control || control.matches(FIELD)) return;
    const tap = tapOn(root, control, click);
    const previous = last && isDouble(last, tap, click) ? last : undefined;
    if (previous && !(control.matches(REPEATS) && previous.name === tap.name)) return;
    last = tap;
    const isWarned = entries.watch(click.timeStamp - GLANCE);
    // Safari gives a tapped button no focus, and the keys would then go to the page.
    if (control instanceof HTMLButtonElement && click.isTrusted)
      control.focus({ preventScroll: true });

    const handed = isHandover(control) && handOver(control);
    send(handed || eventOf(control), async (ask, made) => {
      const now = findAgain(root, tap);
      if (!now || !isWarned()) return;
      if (previous && isStepper(now) && !showsAnswerTo(previous, now)) return;
      if (now.matches(".primary")) {
        if (!(await entries.retry(ask))) return;
      } else if (!READS_ON.test(made)) entries.abandon();
      tap.event = handed ? made : eventOf(now);
      await ask(tap.event + seedFor(now));
    }).then(() => {
      tap.answered = performance.now();
      done(control);
    });
  });

  root.addEventListener("keydown", (key) => {
    const isHeld = key.repeat && key.key === "Enter";
    if (isHeld && !(/** @type {Element} */ (key.target).matches(`${REPEATS}, ${FIELD}`))) {
      key.preventDefault();
    }
  });
}

/**
 * @param {HTMLElement} root
 * @param {Element} control
 * @param {MouseEvent} click
 * @returns {Tap}
 */
function tapOn(root, control, click) {
  const others = controlsIn(root).filter((other) => other !== control);
  return {
    control,
    name: nameOf(control),
    at: { x: click.clientX, y: click.clientY },
    others: others.map((it) => ({ name: nameOf(it), box: it.getBoundingClientRect() })),
    answered: Infinity,
  };
}

/**
 * Whether a tap is the second half of a double one: made in the same spot, before the first's
 * answer could be seen, and not on a neighbour that was there all along.
 * @param {Tap} first
 * @param {Tap} second
 * @param {MouseEvent} click
 */
function isDouble(first, second, click) {
  if (first.answered === Infinity && first.name === second.name) return true;
  if (!click.isTrusted || click.timeStamp - first.answered > GLANCE) return false;
  const seen = first.others.filter(({ name }) => name === second.name);
  if (!click.detail) return !seen.length; // a key goes to whatever was handed the focus
  const { x, y } = second.at;
  return (
    Math.hypot(first.at.x - x, first.at.y - y) < FINGER &&
    !seen.some(({ box }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom)
  );
}

/**
 * The control as it is when the tap's turn comes, unless the answers ahead of it took it away.
 * @param {HTMLElement} root
 * @param {Tap} tap
 */
function findAgain(root, { control, name }) {
  return [control, ...controlsIn(root)].find((it) => root.contains(it) && nameOf(it) === name);
}

/**
 * False once a stepper has removed its own row, and the next row's has taken its place.
 * @param {Tap} tap
 * @param {Element} button
 */
function showsAnswerTo(tap, button) {
  const field = fieldBeside(button);
  return tap.event === `${field?.dataset.event}${field?.defaultValue}`;
}

/**
 * What a control means, from one view to the next. A stepper's events change with its number, and
 * a square's label with what stands on it.
 * @param {Element} control
 */
function nameOf(control) {
  const label = control.matches("button") ? control.getAttribute("aria-label") : "";
  return `${isStepper(control) ? fieldBeside(control)?.dataset.event : eventOf(control)} ${label}`;
}

/** @param {Element} root */
const controlsIn = (root) => [...root.querySelectorAll(`[data-event]:not(${FIELD})`)];

/** @param {Element} control */
const eventOf = (control) => control.getAttribute("data-event") ?? "";

/** @param {Element} control */
const isStepper = (control) => control.matches(".stepper > button");

/** @param {Element} button */
const fieldBeside = (button) => button.parentElement?.querySelector("input");

/** @param {Element} control */
function seedFor(control) {
  // A seed of 32 bits could be found from a game's rolls by trying them all.
  const [bits] = crypto.getRandomValues(new BigUint64Array(1));
  return control.hasAttribute("data-random") ? bits >> 11n : "";
}
