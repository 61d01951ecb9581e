/** Starts everything that a page of the book needs. */

import "./theme.mjs";
import { loaded } from "./first-answers.mjs";
import { enliven } from "./live.mjs";
import { python } from "./python.mjs";

const roots = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".gaol-panel")]);
roots.forEach(enliven);

// Start Python now, and have it load this page's kind of panel, while the reader reads.
if (roots.length) {
  const { dataset } = document.documentElement;
  loaded
    .then(() =>
      python.call("gaolkit.panels.browser:answer", roots[0].dataset.state ?? "", "dismiss"),
    )
    .then(
      () => {
        dataset.python = "ready";
      },
      (error) => {
        dataset.python = "failed";
        for (const root of roots) root.dataset.trouble = error.message;
      },
    );
}
