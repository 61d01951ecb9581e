/** Opens a rule's example on the page of all the rules. It is fetched from the rule's chapter. */

import { element } from "./elements.mjs";
import { addAnswers } from "./first-answers.mjs";
import { enliven } from "./live.mjs";
import { python } from "./python.mjs";

/** @type {Map<string, Promise<Document>>} by address */
const chapters = new Map();
/** @type {Map<string, HTMLElement>} by rule. They outlast the words, which an edition redraws. */
const examples = new Map();

/** @param {string} address */
async function fetchChapter(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  const chapter = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const link of chapter.querySelectorAll("a[href]"))
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", address).href);
  addAnswers(chapter);
  return chapter;
}

/**
 * @param {HTMLElement} example
 * @param {string} link to the rule in its chapter
 */
async function fill(example, link) {
  const [address, rule] = link.split("#");
  example.replaceChildren(element("p", { className: "small" }, "Fetching the example…"));
  if (!chapters.has(address)) chapters.set(address, fetchChapter(address));
  const chapter = await chapters.get(address)?.catch(() => void chapters.delete(address));
  const found = chapter?.querySelector(`.gaol-panel[data-rule="${rule}"]`);
  if (!(found instanceof HTMLElement)) {
    const way = element("a", { href: link }, "Try its own page.");
    example.replaceChildren(element("p", {}, "The example could not be fetched. ", way));
    return;
  }
  const root = document.importNode(found, true);
  example.replaceChildren(root);
  enliven(root, { address });
  example.parentElement?.scrollIntoView({ block: "nearest" });
  // Python starts now, so as to be ready for a tap that has no stored answer.
  python
    .call("gaolkit.browser.answers:answer", root.dataset.state ?? "", "dismiss")
    .catch(() => {});
}

/** Each link to an example becomes the button that opens it. */
function offerExamples() {
  for (const link of document.querySelectorAll("a.to-example")) {
    const { href, ariaLabel, className, textContent } = /** @type {HTMLAnchorElement} */ (link);
    const entry = /** @type {HTMLElement} */ (link.parentElement);
    const example = examples.get(entry.id) ?? element("div", { className: "opened", hidden: true });
    const button = element("button", { className, ariaLabel }, textContent ?? "");
    button.setAttribute("aria-expanded", String(!example.hidden));
    button.addEventListener("click", () => {
      example.hidden = !example.hidden;
      button.setAttribute("aria-expanded", String(!example.hidden));
      if (!example.hidden && !example.querySelector(".gaol-panel")) fill(example, href);
    });
    examples.set(entry.id, example);
    link.replaceWith(button);
    entry.append(example);
  }
}

addEventListener("gaol:redrawn", offerExamples);
offerExamples();

// A rule that the reader's edition adds is not there when the browser looks for its anchor.
const anchored = () => document.getElementById(location.hash.slice(1));
if (!anchored())
  addEventListener("gaol:redrawn", () => anchored()?.scrollIntoView(), { once: true });
