/** Dragging a piece from one square to another, by mouse, pen or finger. Escape puts it back. */

const SLOP = 6; // pixels that a tap may stray

/**
 * @param {HTMLElement} root
 * @param {(event: string) => Promise<void>} send
 */
export function listenForDrags(root, send) {
  let cancelled = false;
  // Letting go after Escape must not count as a tap on the square.
  root.addEventListener("click", (click) => cancelled && click.stopImmediatePropagation(), true);

  root.addEventListener("pointerdown", (down) => {
    const cell = /** @type {Element} */ (down.target).closest("[data-drag]");
    if (!cell || down.button !== 0 || !down.isPrimary) return;
    const from = cell.getAttribute("data-square");
    const piece = /** @type {HTMLElement | null | undefined} */ (
      cell.closest(".board")?.querySelector(`[data-on="${from}"]`)
    );
    const over = new AbortController();
    let dragging = false;

    const putDown = () => {
      piece?.classList.remove("dragged");
      piece?.style.removeProperty("translate");
    };

    /** @param {PointerEvent} move */
    const follow = (move) => {
      if (move.pointerId !== down.pointerId || cancelled) return;
      const [dx, dy] = [move.clientX - down.clientX, move.clientY - down.clientY];
      dragging ||= Math.hypot(dx, dy) > SLOP;
      if (!dragging || !piece) return;
      piece.classList.add("dragged");
      piece.style.translate = `${dx}px ${dy}px`;
    };

    /** @param {PointerEvent} up */
    const drop = async (up) => {
      if (up.pointerId !== down.pointerId) return;
      over.abort();
      setTimeout(() => (cancelled = false));
      const tree = /** @type {Document | ShadowRoot} */ (root.getRootNode());
      const under = tree.elementFromPoint(up.clientX, up.clientY)?.closest("[data-square]");
      const to = under && root.contains(under) && under.getAttribute("data-square");
      if (dragging && !cancelled && up.type === "pointerup" && to && to !== from) {
        await send(`drag:${from} ${to}`);
      }
      putDown();
    };

    /** @param {KeyboardEvent} key */
    const cancel = (key) => {
      if (key.key !== "Escape" || !dragging) return;
      cancelled = true;
      key.stopPropagation();
      putDown();
    };

    const whileHeld = { signal: over.signal, capture: true };
    addEventListener("pointermove", follow, whileHeld);
    addEventListener("pointerup", drop, whileHeld);
    addEventListener("pointercancel", drop, whileHeld);
    addEventListener("keydown", cancel, whileHeld);
  });
}
