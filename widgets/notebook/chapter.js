// Stands at the head of a chapter in Jupyter. It runs no cell.
document.currentScript?.closest(".jp-Notebook")?.classList.add("gaol-reading");

// Running every cell sends JupyterLab to the last. This keeps the reader where they pressed.
if (!("gaolHoldsPlace" in window)) {
  Object.assign(window, { gaolHoldsPlace: true });
  const LONGEST = 30_000;
  const hold = (/** @type {Event} */ { target }) => {
    const cell = /** @type {Element} */ (target).closest?.(".gaol-wake")?.closest(".jp-Cell");
    const scroller = cell?.closest(".jp-WindowedPanel-outer");
    if (!cell || !scroller) return;
    const { top } = cell.getBoundingClientRect();
    const keeping = setInterval(() => {
      scroller.scrollTop += cell.getBoundingClientRect().top - top;
      // It also gives that cell the focus, where a key meant for a board would cut or convert it.
      /** @type {HTMLElement | null} */ (scroller.querySelector(".jp-Cell:focus"))?.blur();
    }, 250);
    const letGo = () => clearInterval(keeping);
    setTimeout(letGo, LONGEST);
    for (const move of ["wheel", "pointerdown", "keydown"])
      addEventListener(move, letGo, { once: true, capture: true });
  };
  addEventListener("click", hold, true);
}
