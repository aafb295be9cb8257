// Small builders for SVG. They set attributes only, so the art works under a strict CSP.

/** @typedef {Record<string, string | number>} Attributes */

export const IVORY = "#fbf5e6";
export const GOLD = "#e9b44c";
export const MADDER = "#a82a2a";
export const PEACOCK = "#0f4a43";
export const INK = "#1d1b22";

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Element} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function el(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * A decorative picture: whoever places it gives it a name for screen readers.
 * @param {string} className
 * @param {string} viewBox
 * @param {...Element} children
 */
export function picture(className, viewBox, ...children) {
  return el("svg", { class: className, viewBox, "aria-hidden": "true" }, ...children);
}

/** @type {(transform: string, ...children: Element[]) => SVGGElement} */
export const moved = (transform, ...children) => el("g", { transform }, ...children);

/** @type {(id: string, ...children: Element[]) => SVGGElement} */
export const define = (id, ...children) => el("g", { id: `art-${id}` }, ...children);

/** @type {(id: string, attributes?: Attributes) => SVGUseElement} */
export const use = (id, attributes = {}) => el("use", { href: `#art-${id}`, ...attributes });

/**
 * A filled shape, outlined if its parent has a stroke.
 * @type {(d: string, fill: string) => SVGPathElement}
 */
export const shape = (d, fill) => el("path", { d, fill });

/** @type {(d: string, fill: string) => SVGPathElement} */
export const wash = (d, fill) => el("path", { d, fill, stroke: "none" });

/** @type {(cx: number, cy: number, r: number, fill: string) => SVGCircleElement} */
export const disc = (cx, cy, r, fill) => el("circle", { cx, cy, r, fill });

/** @type {(d: string, stroke: string, width: number, more?: Attributes) => SVGPathElement} */
export const line = (d, stroke, width, more = {}) =>
  el("path", {
    d,
    fill: "none",
    stroke,
    "stroke-width": width,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    ...more,
  });

/**
 * A string of beads: one dashed stroke is far cheaper to paint than many circles.
 * @type {(d: string, colour: string, size: number, step?: number) => SVGPathElement}
 */
export const beads = (d, colour, size, step = size * 1.15) =>
  line(d, colour, size, { "stroke-dasharray": `0 ${step}` });

/**
 * Path data for a circle round the origin.
 * @param {number} r
 */
export const circle = (r) => `M0 ${-r}a${r} ${r} 0 0 1 0 ${2 * r}a${r} ${r} 0 0 1 0 ${-2 * r}`;

/** @type {(r: number, count: number, colour: string, size: number) => SVGPathElement} */
export const beadRing = (r, count, colour, size) =>
  beads(circle(r), colour, size, (2 * Math.PI * r) / count);

/**
 * Path data for a ring of pointed lotus petals round the origin.
 * @param {number} count
 * @param {number} inner
 * @param {number} outer
 * @param {number} [phase] how far the ring is turned, in petals
 */
export function petals(count, inner, outer, phase = 0) {
  /** @type {(r: number, petal: number) => string} */
  const at = (r, petal) => {
    const angle = (2 * Math.PI * (petal + phase)) / count;
    return `${(r * Math.sin(angle)).toFixed(2)} ${(-r * Math.cos(angle)).toFixed(2)}`;
  };
  const belly = inner + (outer - inner) * 0.7;
  let d = `M${at(inner, -0.5)}`;
  for (let i = 0; i < count; i++) {
    d += `C${at(belly, i - 0.5)} ${at(belly, i - 0.15)} ${at(outer, i)}`;
    d += `C${at(belly, i + 0.15)} ${at(belly, i + 0.5)} ${at(inner, i + 0.5)}`;
  }
  return `${d}Z`;
}

/** Turns the top half of a card into its bottom half. */
export const HALF_TURN = "rotate(180 50 70)";

/**
 * The blank card.
 * @param {string} fill
 */
export function stock(fill) {
  const edge = { stroke: "#b9ab8a", "stroke-width": 1 };
  return el("rect", { x: 0.5, y: 0.5, width: 99, height: 139, rx: 8, fill, ...edge });
}
