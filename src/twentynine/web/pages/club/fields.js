// The fields that a tournament's forms share.

import { h } from "../../lib/dom.js";
import { dropdown, toggle } from "../../lib/fields.js";
import { _ } from "../../lib/i18n.js";

const MOST_ROUNDS = 15;

/** @param {string} label @param {string} value @param {(text: string) => void} change */
export function textField(label, value, change) {
  const oninput = (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) =>
    change(currentTarget.value);
  const input = h("input", { type: "text", value, maxlength: 80, autocomplete: "off", oninput });
  return h("label", { class: "typed" }, h("span", { class: "caption" }, label), input);
}

/**
 * Zero is a match with no limit to its deals.
 * @param {string} label @param {number} chosen @param {[number, number]} range
 * @param {(number: number) => void} change
 */
export function numberField(label, chosen, [least, most], change) {
  const length = Math.max(most, chosen) - least + 1;
  /** @type {[number, string][]} */
  const choices = Array.from({ length }, (_item, at) => [
    least + at,
    least + at ? String(least + at) : _("Full match"),
  ]);
  return dropdown(label, choices, chosen, change);
}

/** @param {number} chosen @param {number} least @param {(rounds: number) => void} change */
export const roundsField = (chosen, least, change) =>
  numberField(_("Number of rounds"), chosen, [least, Math.max(MOST_ROUNDS, chosen + 1)], change);

/** @param {boolean} isOpen @param {(isOpen: boolean) => void} change */
export const signUpField = (isOpen, change) =>
  toggle(_("Pairs can sign up by the link"), isOpen, change);
