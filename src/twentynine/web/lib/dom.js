// Building and updating elements. Strings only ever become text nodes, never markup.

import { holdTapped, keepingHold } from "./taps.js";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Child | Child[] | (Child | Child[])[]} Children */

const HANDLERS = ["onclick", "onchange", "oninput", "onsubmit"];

/**
 * An element. A property is a handler (`onclick`), a CSS variable (`--x`) or an attribute.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [properties]
 * @param {Children[]} children
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (HANDLERS.includes(name)) Reflect.set(element, name, value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else setAttribute(element, name, value);
  }
  element.append(...nodes(children));
  return element;
}

/**
 * False and null remove the attribute.
 * @param {Element} element @param {string} name @param {unknown} value
 */
export function setAttribute(element, name, value) {
  if (value === false || value == null) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/** @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * @param {Children} label
 * @param {() => unknown} act If it returns a promise, a double tap starts that work only once.
 * @param {Record<string, unknown>} [properties]
 */
export function button(label, act, properties = {}) {
  const onclick = () => {
    if (act() instanceof Promise) holdTapped();
  };
  return h("button", { type: "button", class: "button", onclick, ...properties }, label);
}

/**
 * Makes `parent` hold these children, changing only what differs, so that a snapshot which
 * arrives under a finger takes neither the button, the focus nor half-typed text away.
 * @param {Element} parent
 * @param {Children[]} children
 */
export function fill(parent, ...children) {
  const wanted = nodes(children);
  const present = [...parent.childNodes];
  wanted.forEach((node, index) => {
    const old = present[index];
    if (!old) parent.append(node);
    else if (identity(old) !== identity(node)) old.replaceWith(node);
    else if (old instanceof HTMLElement && node instanceof HTMLElement) update(old, node);
    else if (!old.isEqualNode(node)) old.replaceWith(node);
  });
  for (const old of present.slice(wanted.length)) old.remove();
}

/** @param {HTMLElement} old @param {HTMLElement} next */
function copyAttributes(old, next) {
  for (const name of new Set([...old.getAttributeNames(), ...next.getAttributeNames()])) {
    const value = next.getAttribute(name);
    // A redraw must not open or close a <details>.
    if (name === "open" || old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = next.style.cssText;
    else setAttribute(old, name, value);
  }
}

/** @param {HTMLElement} old @param {HTMLElement} next */
function update(old, next) {
  keepingHold(old, () => copyAttributes(old, next));
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(next, name));
  const chosen = next instanceof HTMLSelectElement ? next.value : "";
  fill(old, [...next.childNodes]);
  if (old instanceof HTMLSelectElement) old.value = chosen;
  if (!(old instanceof HTMLInputElement)) return;
  old.checked = next.hasAttribute("checked");
  if (old.type === "range") old.value = old.defaultValue;
}

/**
 * A control whose action changes is replaced, so that a late tap cannot take the new action.
 * @param {Node} node
 */
function identity(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  return [node.nodeName, node.dataset.key, node.dataset.action].join();
}

/** @param {Children[]} children */
function nodes(children) {
  return /** @type {Child[]} */ (children.flat(3))
    .filter((child) => child !== false && child != null && child !== "")
    .map((child) => (child instanceof Node ? child : document.createTextNode(String(child))));
}
