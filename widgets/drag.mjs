/** Dragging a piece from one square to another, by mouse, pen or finger. */

const SLOP = 6; // pixels that a tap may stray

/**
 * @param {HTMLElement} root
 * @param {(event: string) => Promise<void>} send
 */
export function listenForDrags(root, send) {
  root.addEventListener("pointerdown", (down) => {
    const cell = /** @type {Element} */ (down.target).closest("[data-drag]");
    if (!cell || down.button !== 0) return;
    const from = cell.getAttribute("data-square");
    const piece = /** @type {HTMLElement | null | undefined} */ (
      cell.closest(".board")?.querySelector(`[data-on="${from}"]`)
    );
    const over = new AbortController();
    let dragging = false;

    /** @param {PointerEvent} move */
    const follow = (move) => {
      const [dx, dy] = [move.clientX - down.clientX, move.clientY - down.clientY];
      dragging ||= Math.hypot(dx, dy) > SLOP;
      if (!dragging || !piece) return;
      piece.classList.add("dragged");
      piece.style.translate = `${dx}px ${dy}px`;
    };

    /** @param {PointerEvent} up */
    const drop = async (up) => {
      over.abort();
      const under = document.elementFromPoint(up.clientX, up.clientY)?.closest("[data-square]");
      const to = under && root.contains(under) && under.getAttribute("data-square");
      if (dragging && up.type === "pointerup" && to && to !== from) {
        await send(`drag:${from} ${to}`);
      }
      piece?.classList.remove("dragged");
      piece?.style.removeProperty("translate");
    };

    addEventListener("pointermove", follow, { signal: over.signal });
    addEventListener("pointerup", drop, { signal: over.signal });
    addEventListener("pointercancel", drop, { signal: over.signal });
  });
}
