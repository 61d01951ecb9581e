/** Opens a term or a cited rule in place. Each is a plain link, with its meaning as its title. */

import { element } from "./elements.mjs";

const OPENS = "a.term[title], a.cite[title]";
const MARGIN = 8;

/** @type {{ note: HTMLElement, link: HTMLElement } | undefined} */
let shown;

function close() {
  if (!shown) return;
  const { note, link } = shown;
  shown = undefined;
  if (note.contains(document.activeElement)) link.focus({ preventScroll: true });
  note.remove();
}

/** @param {HTMLAnchorElement} link */
function open(link) {
  const [name, ...meaning] = link.title.split(": ");
  const href = document.getElementById(link.hash.slice(1))?.matches(".entry")
    ? link.hash
    : link.href;
  const onward = element("a", { href, target: link.target }, "Go to the rule");
  const note = element(
    "div",
    { className: "meaning", tabIndex: -1 },
    element("p", {}, element("b", {}, name), " ", meaning.join(": ")),
    onward,
  );
  note.setAttribute("role", "dialog");
  note.setAttribute("aria-label", name);
  // The note stands at the end of the page, so Tab has to carry on from the link.
  note.addEventListener("keydown", (event) => {
    if (event.key !== "Tab" || (event.target === note && !event.shiftKey)) return;
    if (event.shiftKey) event.preventDefault();
    close();
  });
  document.body.append(note);
  const { left, top, bottom } = link.getBoundingClientRect();
  const room = document.documentElement.clientWidth - note.offsetWidth - MARGIN;
  const isLow = bottom + note.offsetHeight + MARGIN > innerHeight && top > note.offsetHeight;
  note.style.left = `${scrollX + Math.max(MARGIN, Math.min(left, room))}px`;
  note.style.top = `${scrollY + (isLow ? top - note.offsetHeight - 4 : bottom + 4)}px`;
  note.focus({ preventScroll: true });
  shown = { note, link };
}

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (shown?.note.contains(target) && !target.closest("a")) return;
  const link = target.closest(OPENS);
  const wasOpen = link === shown?.link;
  close();
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!wasOpen) open(/** @type {HTMLAnchorElement} */ (link));
});
addEventListener("keydown", ({ key }) => key === "Escape" && close());
