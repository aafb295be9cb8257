// A control for each house rule, with a line on what it means under the rules as they stand.

/** @import { Option, OptionValue, Preset, RulesDescribed as Wording } from "../protocol.js" */

import { report, requestJson } from "../host/api.js";
import { button, classes, h } from "../lib/dom.js";
import { dropdown, toggle } from "../lib/fields.js";
import { _, language } from "../lib/i18n.js";

/** @typedef {Record<string, OptionValue>} Values */

/** The rules and language last asked about. */
let asked = "";
/** @type {(Wording & {key: string, code: string, values: Values}) | undefined} */
let worded;

/** Lists compare by their items. @param {OptionValue} one @param {OptionValue} other */
export const same = (one, other) => String(one) === String(other);

/**
 * @param {Option[]} options @param {Preset} preset @param {Values} changes
 * @param {(values: Values) => void} change
 */
export function optionFields(options, preset, changes, change) {
  const values = { ...preset.options, ...changes };
  const isWorded = askForWording(preset, values);
  return options.map((option) => {
    const { name } = option;
    const set = (/** @type {OptionValue} */ value) => change({ ...values, [name]: value });
    const line = latestLine(option, values[name]);
    // A number that was worked out for other rules keeps its space, but is not shown.
    const isUnsure = !isWorded && /\p{N}/u.test(line);
    return h(
      "div",
      {
        class: classes("rule", name in changes && "changed", isUnsure && "unsure"),
        "data-rule": name,
      },
      control(option, values[name], set, line),
      name in changes && changeMark(option, preset, set),
    );
  });
}

/**
 * Whether the host has worded these rules. If not, the page is redrawn when it has.
 * @param {Preset} preset @param {Values} values
 */
function askForWording(preset, values) {
  const code = language();
  const key = JSON.stringify([code, values]);
  if (key === asked) return key === worded?.key;
  asked = key;
  /** @param {Wording} wording */
  const arrive = (wording) => {
    if (key !== asked) return;
    worded = { ...wording, key, code, values };
    dispatchEvent(new Event("wordschange"));
  };
  /** @param {unknown} error */
  const fail = (error) => {
    if (key !== asked) return;
    asked = "";
    report(error);
  };
  requestJson("/rule-sheet", { preset: preset.name, options: values }).then(arrive, fail);
  return key === worded?.key;
}

/**
 * The host's latest description of this value, or else the option's general one.
 * @param {Option} option @param {OptionValue} value
 */
function latestLine({ name, kind, values }, value) {
  if (worded?.code !== language() || !same(worded.values[name], value)) {
    return values.find((each) => each.value === value)?.line ?? "";
  }
  // A list's switches are labelled with their own lines.
  return worded.no_effect[name] ?? (kind === "many" ? "" : worded.lines[name].join(" "));
}

/**
 * @param {Option} option @param {OptionValue} value @param {(value: OptionValue) => void} set
 * @param {string} line
 */
function control({ title, kind, values }, value, set, line) {
  if (kind === "switch") return toggle(title, Boolean(value), set, line);
  if (Array.isArray(value)) {
    const all = values.map((each) => String(each.value));
    const switches = all.map((name, index) =>
      toggle(values[index].line, value.includes(name), (on) =>
        set(all.filter((other) => (other === name ? on : value.includes(other)))),
      ),
    );
    const note = line && h("small", {}, line);
    return h("fieldset", { class: "many stack" }, h("legend", {}, title), switches, note);
  }
  /** @type {[OptionValue, string][]} */
  const choices = values
    .filter((each) => !each.unlisted || each.value === value)
    .map((each) => [each.value, each.title ?? String(each.value)]);
  return dropdown(title, choices, value, set, line);
}

/** @param {Option} option @param {Preset} preset @param {(value: OptionValue) => void} set */
function changeMark({ name, title }, preset, set) {
  const putBack = () => {
    // Move the focus first, since this button is about to be removed.
    const field = document.querySelector(`[data-rule="${name}"] :is(input, select)`);
    if (field instanceof HTMLElement && document.querySelector(":focus-visible")) field.focus();
    set(preset.options[name]);
  };
  const label = _("Put back");
  return h(
    "p",
    { class: "change-mark" },
    h("span", {}, _("Differs from {preset}", { preset: preset.title })),
    button(label, putBack, { "aria-label": `${label}: ${title}`, "data-put-back": name }),
  );
}
