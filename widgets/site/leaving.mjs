/** A tap is saved only once Python has answered it, so a link waits for those made before it. */

const LONGEST_WAIT = 5000; // milliseconds

/**
 * @param {HTMLElement} root a panel that has a save
 * @param {() => Promise<void>} answered resolves when all its events so far are answered and saved
 */
export function holdLinksFor(root, answered) {
  document.addEventListener("click", async (click) => {
    const link = /** @type {Element} */ (click.target).closest("a");
    const isOwed = root.matches("[aria-busy]:not([data-restoring], [data-opening])");
    if (!link || !isOwed || !leavesThePage(click, link)) return;
    click.preventDefault();
    await Promise.race([answered(), new Promise((done) => setTimeout(done, LONGEST_WAIT))]);
    location.assign(link.href);
  });
}

/**
 * @param {MouseEvent} click
 * @param {HTMLAnchorElement} link
 */
function leavesThePage(click, link) {
  const isModified = click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
  if (click.defaultPrevented || isModified || link.matches("[target], [download]")) return false;
  return (
    link.protocol.startsWith("http") && link.href.split("#")[0] !== location.href.split("#")[0]
  );
}
