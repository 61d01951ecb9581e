/** Number keys enter real dice. "0" is a ten, and "1" waits a moment if "12" could follow. */

const EVENT = "dice:";
const SECOND_DIGIT = 800; // milliseconds

/**
 * @param {HTMLElement} root
 * @param {import("./panel.mjs").Send} send
 */
export function listenForDice(root, send) {
  const faces = () =>
    [...root.querySelectorAll(`button[data-event^="${EVENT}"]`)].map((face) =>
      face.getAttribute("data-event")?.slice(EVENT.length),
    );
  // Each key is read against the die that is asked for once the keys before it are answered.
  let keys = Promise.resolve();
  let begun = "";
  let timer = 0;

  async function finish() {
    const face = begun;
    begun = "";
    if (face && faces().length) await send(EVENT + face);
  }

  /** @param {string} digit */
  async function read(digit) {
    clearTimeout(timer);
    if (begun && !faces().includes(begun + digit)) await finish();
    begun += !begun && digit === "0" ? "10" : digit;
    if (!faces().some((face) => face !== begun && face?.startsWith(begun))) return finish();
    timer = setTimeout(() => inTurn(finish), SECOND_DIGIT);
  }

  /** @param {() => Promise<void>} job */
  function inTurn(job) {
    keys = keys.then(job);
  }

  root.addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, altKey, metaKey, repeat } = event;
    const isTyping = /** @type {Element} */ (target).matches("input, textarea, select");
    if (isTyping || ctrlKey || altKey || metaKey || repeat) return;
    const isDigit = /^\d$/.test(key);
    if (isDigit && faces().length) inTurn(() => read(key));
    else if (begun && ["Enter", " ", ","].includes(key)) inTurn(finish);
    else {
      const line = root.querySelector(`input[data-event="${EVENT}"]`);
      if (isDigit && line instanceof HTMLElement) line.focus(); // and the digit lands in it
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  });
}
