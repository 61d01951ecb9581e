// What a reader of a phone can see and reach, without scrolling.
// Painting takes most of a tap's time, and nobody is watching.
addEventListener("DOMContentLoaded", () => (document.body.style.opacity = "0"));

window.inView = {
  scrollTo(selector, block) {
    const element = document.querySelector(selector);
    element.closest(".what-ifs")?.setAttribute("open", "");
    element.scrollIntoView({ block });
  },

  /** Whether all of an element is on the screen, with nothing pinned over it. */
  shows(element) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    if (top < -1 || bottom > innerHeight + 1 || top === bottom) return false;
    return [top + 3, bottom - 3].every((y) => {
      const over = document.elementFromPoint((left + right) / 2, y);
      const cover = over?.closest(".guide, .card, .notice, .told, .headline, .masthead");
      return over && (!cover || cover.contains(element) || element.contains(cover));
    });
  },

  /** Once a panel has answered: what is out of sight of `wanted`, and where the `targets` are. */
  async look(selector, revision, wanted, targets) {
    const panel = document.querySelector(selector);
    const since = performance.now();
    while (Number(panel.dataset.revision) < revision || panel.ariaBusy) {
      if (performance.now() - since > 20_000) throw new Error(`${selector} lost a tap`);
      await new Promise((go) => setTimeout(go, 2));
    }
    const found = (each) => panel.querySelector(each);
    const spots = targets.map((each) => {
      const { x, y, width, height } = found(each).getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
    const isReached = (each, n) => {
      const control = document.elementFromPoint(...spots[n])?.closest("[data-event]");
      return control?.dataset.event === found(each).dataset.event;
    };
    const hidden = [
      ...wanted.filter((each) => found(each) && !this.shows(found(each))),
      ...targets.filter((each, n) => !isReached(each, n)),
    ];
    return { spots, hidden, guide: found(".guide")?.innerText.replace(/\s+/g, " ") };
  },
};
