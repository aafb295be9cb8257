// Form controls, each with its label and a line of explanation.

import { h } from "./dom.js";

/** @param {string} label @param {string} [help] */
function caption(label, help) {
  return h("span", { class: "caption" }, label, help && h("small", {}, help));
}

/** @param {Event} event */
const control = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/**
 * @param {string} label @param {boolean} checked @param {(on: boolean) => void} change
 * @param {string} [help]
 */
export function toggle(label, checked, change, help) {
  const onchange = (/** @type {Event} */ event) => change(control(event).checked);
  const input = h("input", { type: "checkbox", role: "switch", checked, onchange });
  return h("label", { class: "field" }, caption(label, help), input);
}

/**
 * @template T
 * @param {string} label @param {[T, string][]} choices @param {T} chosen
 * @param {(value: T) => void} change @param {string} [help]
 */
export function dropdown(label, choices, chosen, change, help) {
  const onchange = (/** @type {Event} */ event) => {
    const choice = choices.find(([value]) => String(value) === control(event).value);
    if (choice) change(choice[0]);
  };
  const options = choices.map(([value, text]) =>
    h("option", { value: String(value), selected: value === chosen }, text),
  );
  const select = h("select", { onchange }, options);
  return h("label", { class: "field" }, caption(label), select, help && h("small", {}, help));
}

/**
 * A few choices side by side.
 * @template T
 * @param {string} label @param {[T, string][]} choices @param {T} chosen
 * @param {(value: T) => void} change @param {string} [help]
 */
export function segments(label, choices, chosen, change, help) {
  const options = choices.map(([value, text]) => {
    const onchange = () => change(value);
    const input = h("input", { type: "radio", name: label, checked: value === chosen, onchange });
    return h("label", {}, input, h("span", {}, text));
  });
  return h(
    "fieldset",
    {},
    h("legend", {}, label),
    h("div", { class: "segments" }, options),
    help && h("small", {}, help),
  );
}

/**
 * One line of text and its button.
 * @param {string} label @param {string} verb
 * @param {(text: string, input: HTMLInputElement) => void} submit
 * @param {Record<string, unknown>} [attributes]
 */
export function lineForm(label, verb, submit, attributes = {}) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const input = control(event).querySelector("input");
    if (input?.value.trim()) submit(input.value.trim(), input);
  };
  const described = { "aria-label": label, placeholder: label, autocomplete: "off" };
  return h(
    "form",
    { class: "line-form", onsubmit },
    h("input", { type: "text", required: true, ...described, ...attributes }),
    h("button", { class: "button" }, verb),
  );
}
