/** A panel in a page of the static site. It keeps its state, and Python keeps none. */

import { mount } from "../panel.mjs";
import { ROOT } from "./addresses.mjs";
import { firstAnswer } from "./first-answers.mjs";
import { python } from "./python.mjs";

/**
 * @param {HTMLElement} root
 * @param {number} index its place among the panels that the build wrote, or -1
 */
export function enliven(root, index) {
  const first = root.dataset.state;
  const panel = mount(root, async (event) => {
    const state = root.dataset.state ?? "";
    const known = state === first && (await firstAnswer(index, event));
    const answer = JSON.parse(
      known || (await python.call("gaolkit.panels.browser:answer", state, event)),
    );
    root.dataset.state = answer.state;
    panel.show({ ...answer, html: rooted(answer.html) });
    root.dispatchEvent(new CustomEvent("gaol:answer", { bubbles: true, detail: answer }));
  });
  return panel;
}

/**
 * Users' text cannot match this, because its quotes are escaped.
 * @param {string} html
 */
export function rooted(html) {
  return html.replaceAll('href="@root/', () => `href="${ROOT.href}`);
}
