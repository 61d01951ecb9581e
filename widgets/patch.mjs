/** Changes the DOM to match new HTML, keeping the nodes that stay, and so focus and motion. */

/**
 * @param {Element} element
 * @param {string} html
 */
export function patch(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(element, template.content);
}

/** @param {Node} node */
function keyOf(node) {
  const key = node instanceof Element ? (node.getAttribute("data-key") ?? "") : "";
  return `${node.nodeName} ${key}`;
}

/**
 * @param {Node} old
 * @param {Node} wanted
 */
function patchChildren(old, wanted) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const child of old.childNodes) {
    const alike = spare.get(keyOf(child));
    if (alike) alike.push(child);
    else spare.set(keyOf(child), [child]);
  }
  const children = [...wanted.childNodes].map((child) => {
    const kept = spare.get(keyOf(child))?.shift();
    if (kept) patchNode(kept, child);
    return kept ?? child;
  });
  // Removing first means that a kept node never has to move, which would drop its focus.
  for (const unwanted of [...spare.values()].flat()) unwanted.remove();
  let next = old.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else old.insertBefore(child, next);
  }
}

/**
 * @param {Node} old
 * @param {Node} wanted
 */
function patchNode(old, wanted) {
  if (!(old instanceof Element && wanted instanceof Element)) {
    if (old.nodeValue !== wanted.nodeValue) old.nodeValue = wanted.nodeValue;
    return;
  }
  const typed =
    isTyped(old) && old.getAttribute("data-event") === wanted.getAttribute("data-event");
  for (const name of old.getAttributeNames()) {
    // A fold stays as the reader left it.
    if (!wanted.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, wanted);
  if (isField(old) && !typed && old.type !== "file") old.value = old.defaultValue;
  sent.delete(old);
}

/**
 * The text that each field has sent, which its answer may overwrite.
 * @type {WeakMap<Element, string>}
 */
export const sent = new WeakMap();

/** @param {Element} element */
function isField(element) {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}

/**
 * What the reader has typed but not yet sent is theirs.
 * @param {Element} element
 */
function isTyped(element) {
  return isField(element) && ![element.defaultValue, sent.get(element)].includes(element.value);
}
