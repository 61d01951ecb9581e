/**
 * Saves a position as a picture. Any game's diagram is laid out by its own CSS and traced into
 * plain SVG shapes, which drawing programs and forums read; HTML inside SVG they do not.
 */

const SVG = "http://www.w3.org/2000/svg";
const WIDTH = 400;
const PNG_SCALE = 3;
const FONT = ["font-family", "font-size", "font-style", "font-weight"];
const STROKE = ["width", "linecap", "linejoin", "dasharray", "opacity"].map((p) => `stroke-${p}`);
const INK = ["fill", "stroke"];
const PAINT = [...INK, ...STROKE, "fill-opacity", "fill-rule", "opacity", "paint-order"];
const LETTERING = [...FONT, "text-anchor", "dominant-baseline"];

/**
 * @param {HTMLElement} source has the diagram's HTML, and shows its text alternative
 * @param {boolean} asPng
 */
export async function pictureOf(source, asPng) {
  const stage = Object.assign(document.createElement("div"), { className: "gaol" });
  stage.style.cssText = `position:fixed;left:-${2 * WIDTH}px;top:0;width:${WIDTH}px;padding:10px;
    background:var(--gaol-card)`;
  const inner = stage.appendChild(document.createElement("div"));
  inner.dataset.system = source.dataset.system;
  inner.innerHTML = source.dataset.diagram ?? "";
  document.body.append(stage);
  const picture = traced(stage, source.querySelector("pre")?.textContent ?? "");
  stage.remove();
  const text = new XMLSerializer().serializeToString(picture);
  const svg = new Blob([text], { type: "image/svg+xml" });
  return asPng ? png(svg) : svg;
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(name, attributes, ...children) {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes))
    made.setAttribute(key, String(typeof value === "number" ? +value.toFixed(2) : value));
  made.append(...children);
  return made;
}

/**
 * @param {HTMLElement} stage
 * @param {string} words
 */
function traced(stage, words) {
  const { left, top, width, height } = stage.getBoundingClientRect();
  const place = (/** @type {DOMRect} */ box) =>
    new DOMRect(box.x - left, box.y - top, box.width, box.height);
  const [under, over] = [shape("g", {}), shape("g", {})];

  /**
   * @param {Element} element
   * @param {Element} layer
   */
  function trace(element, layer) {
    const style = getComputedStyle(element);
    const box = place(element.getBoundingClientRect());
    if (style.display === "none" || style.clipPath !== "none") return;
    const into = Number(style.zIndex) > 0 ? over : layer;
    if (element instanceof SVGSVGElement) return into.append(drawing(element, box));
    into.append(...panes(style, box));
    for (const child of element.childNodes) {
      if (child instanceof Element) trace(child, into);
      else if (child instanceof Text) into.append(...lettering(child, style, place));
    }
  }

  trace(stage, under);
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  return shape("svg", { ...size, role: "img" }, shape("title", {}, words), under, over);
}

/**
 * An element's background, borders and outline.
 * @param {CSSStyleDeclaration} style
 * @param {DOMRect} box
 */
function* panes(style, { x, y, width, height }) {
  const rounding = style.borderTopLeftRadius;
  const radius = Number.parseFloat(rounding) * (rounding.endsWith("%") ? height / 100 : 1);
  const rect = (inset = 0, paint = {}) =>
    shape("rect", {
      ...{ x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset },
      ...{ rx: Math.min(radius, height / 2), fill: "none", ...paint },
    });
  const stroke = (/** @type {string} */ ink, /** @type {number} */ thickness) => ({
    stroke: colour(ink),
    "stroke-width": thickness,
  });
  const fill = colour(style.backgroundColor);
  if (fill !== "none") yield rect(0, { fill });
  const [border, bar] = [style.borderTopWidth, style.borderLeftWidth].map(Number.parseFloat);
  if (border) yield rect(border / 2, stroke(style.borderTopColor, border));
  else if (bar)
    yield shape("rect", { x, y, width: bar, height, fill: colour(style.borderLeftColor) });
  const outline = style.outlineStyle === "none" ? 0 : Number.parseFloat(style.outlineWidth);
  if (outline) yield rect(-outline / 2, stroke(style.outlineColor, outline));
  const [, ink, ring] = style.boxShadow.match(/^(.*?\)) 0px 0px 0px ([\d.]+)px inset/) ?? [];
  if (ring) yield rect(Number(ring) / 2, stroke(ink, Number(ring)));
}

/**
 * Word by word, each held to its width, since whoever opens the picture may lack the font.
 * @param {Text} text
 * @param {CSSStyleDeclaration} style
 * @param {(box: DOMRect) => DOMRect} place
 */
function* lettering(text, style, place) {
  const font = Object.fromEntries(FONT.map((name) => [name, style.getPropertyValue(name)]));
  for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const { x, y, width, height } = place(range.getBoundingClientRect());
    const fit = { textLength: width, lengthAdjust: "spacingAndGlyphs" };
    const baseline = y + height / 2 + 0.38 * Number.parseFloat(style.fontSize);
    yield shape("text", { x, y: baseline, fill: colour(style.color), ...font, ...fit }, word);
  }
}

/**
 * A copy of a token or a map, with what the style sheets gave it written in.
 * @param {SVGSVGElement} original
 * @param {DOMRect} box
 */
function drawing(original, { x, y, width, height }) {
  const viewBox = original.getAttribute("viewBox") ?? `0 0 ${width} ${height}`;
  const copy = shape("svg", { x, y, width, height, viewBox, overflow: "visible" });
  copy.append(...original.cloneNode(true).childNodes);
  const copies = copy.querySelectorAll("*");
  for (const [number, part] of original.querySelectorAll("*").entries()) {
    const style = getComputedStyle(part);
    for (const name of part.matches("text, tspan") ? [...PAINT, ...LETTERING] : PAINT) {
      const value = style.getPropertyValue(name);
      copies[number].setAttribute(name, INK.includes(name) ? colour(value) : value);
    }
    for (const name of ["class", "style"]) copies[number].removeAttribute(name);
    if (style.display === "none") copies[number].remove();
  }
  return copy;
}

const pen = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d", { willReadFrequently: true })
);

/**
 * A mixed colour is computed in a notation that only browsers read, so it is painted and read back.
 * @param {string} css
 */
function colour(css) {
  if (!/^(rgb|color|ok)/.test(css)) return css;
  pen.clearRect(0, 0, 1, 1);
  pen.fillStyle = css;
  pen.fillRect(0, 0, 1, 1);
  const [r, g, b, a] = pen.getImageData(0, 0, 1, 1).data;
  if (a === 0) return "none";
  return a === 255 ? `rgb(${r},${g},${b})` : `rgba(${r},${g},${b},${(a / 255).toFixed(2)})`;
}

/**
 * @param {Blob} svg
 * @returns {Promise<Blob>}
 */
async function png(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const [width, height] = [image.width * PNG_SCALE, image.height * PNG_SCALE];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return new Promise((done) => canvas.toBlob((blob) => done(/** @type {Blob} */ (blob))));
}
