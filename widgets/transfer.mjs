/** What only a browser can do for a panel: copy, download, print, and read a file or a paste. */

/** One more than gaolkit.files.text.LARGEST_FILE: enough for Python to see that it is too much. */
const MOST = 1_000_001;
/** The same for a file, which may be a workbook with pictures: LARGEST_WORKBOOK. */
const LARGEST_FILE = 10_000_001;

/** @param {Element} control */
export function isHandover(control) {
  return control.matches(
    "[data-copy], [data-download], [data-picture], [data-print], [data-share], [data-takes]",
  );
}

/**
 * Does a button's work within the click itself, as browsers demand, and gives the event to send.
 * @param {Element} control
 */
export async function handOver(control) {
  const {
    event = "",
    download,
    text,
    picture,
    ...does
  } = /** @type {HTMLElement} */ (control).dataset;
  const box = control.closest(".transfer");
  const shown = box?.querySelector("pre");
  if ("takes" in does) return event + (box?.querySelector("textarea")?.value ?? "").slice(0, MOST);
  if ("print" in does) printAlone(control.closest(".gaol-panel"));
  // Excel reads CSV as UTF-8 only if it starts with a byte-order mark.
  const mark = download?.endsWith(".csv") ? "\ufeff" : "";
  if (download) saveAs(download, mark, text || (shown?.dataset.text ?? ""));
  if (picture) {
    const source = /** @type {HTMLElement} */ (control.closest("[data-diagram]"));
    const { pictureOf } = await import("./pictures.mjs");
    saveAs(picture, await pictureOf(source, picture.endsWith(".png")));
  }
  if ("copy" in does && shown && !(await copy(shown))) return "keep:did:uncopied";
  if ("share" in does) {
    const link = shown ?? control.closest(".gaol-panel")?.querySelector("[data-turn]");
    if (link && (await share(link.textContent ?? ""))) return event;
    if (!shown) return "keep:drawer:link";
    return (await copy(shown)) ? "keep:did:unshared" : "keep:did:uncopied";
  }
  return event;
}

/**
 * Whether the share sheet opened. Many computers have none, and no page has one without HTTPS.
 * @param {string} url
 */
async function share(url) {
  try {
    await navigator.share({ url });
    return true;
  } catch (error) {
    return error instanceof Error && error.name === "AbortError"; // the reader closed it
  }
}

/**
 * The file goes as bytes, because it is Python that works out their encoding.
 * @param {HTMLInputElement} field
 * @param {File} file
 */
export async function fileEvent(field, file) {
  try {
    return `keep:file:${await inBase64(file.slice(0, LARGEST_FILE))} ${field.dataset.event}`;
  } catch {
    return "keep:did:unread";
  } finally {
    field.value = ""; // so that the same file can be chosen again
  }
}

/** @param {Blob} file */
export async function inBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {HTMLElement} shown */
async function copy(shown) {
  try {
    await navigator.clipboard.writeText(shown.dataset.text ?? shown.textContent ?? "");
    return true;
  } catch {
    // A page served without HTTPS has no clipboard object.
    getSelection()?.selectAllChildren(shown);
    return document.execCommand("copy");
  }
}

/**
 * @param {string} name
 * @param {...BlobPart} parts
 */
export function saveAs(name, ...parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Element | null} panel */
function printAlone(panel) {
  panel?.classList.add("printing");
  addEventListener("afterprint", () => panel?.classList.remove("printing"), { once: true });
  print();
}
