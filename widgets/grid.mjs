/** A board is one tab stop, and the arrow keys move within it: the ARIA grid pattern. */

const CELL = '[role="gridcell"]';

/** @param {HTMLElement} cell */
export function makeTabStop(cell) {
  for (const other of cell.closest('[role="grid"]')?.querySelectorAll('[tabindex="0"]') ?? []) {
    other.setAttribute("tabindex", "-1");
  }
  cell.setAttribute("tabindex", "0");
}

/** @param {HTMLElement} root */
export function listenForKeys(root) {
  root.addEventListener("keydown", (event) => {
    const cell = /** @type {HTMLElement} */ (event.target);
    if (!cell.matches(CELL) || event.altKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) cell.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    } else {
      const next = cellReached(cell, event);
      if (!next) return;
      makeTabStop(next);
      next.focus();
    }
    event.preventDefault();
    event.stopPropagation(); // JupyterLab gives these keys other jobs
  });
}

/**
 * @param {HTMLElement} cell
 * @param {KeyboardEvent} event
 */
function cellReached(cell, { key, ctrlKey }) {
  const rows = [...(cell.closest('[role="grid"]')?.querySelectorAll('[role="row"]') ?? [])].map(
    (row) => /** @type {HTMLElement[]} */ ([...row.querySelectorAll(CELL)]),
  );
  // Black sees a live table from the other side.
  if (cell.closest(".turned")) for (const row of rows.reverse()) row.reverse();
  const y = rows.findIndex((row) => row.includes(cell));
  const x = rows[y].indexOf(cell);
  /** @type {Record<string, number[]>} */
  const goals = {
    ArrowUp: [x, y - 1],
    ArrowDown: [x, y + 1],
    ArrowLeft: [x - 1, y],
    ArrowRight: [x + 1, y],
    Home: [0, ctrlKey ? 0 : y],
    End: [Infinity, ctrlKey ? Infinity : y],
  };
  if (!(key in goals)) return null;
  const [column, rank] = goals[key];
  return nearest(nearest(rows, rank), column);
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} index
 */
function nearest(items, index) {
  return items[Math.max(0, Math.min(items.length - 1, index))];
}
