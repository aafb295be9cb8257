// This page's own sentences, which a first visit does not fetch, and its names for things.

/** @import { TournamentPage } from "../../protocol.js" */

import { report, requestJson } from "../../host/api.js";
import { h } from "../../lib/dom.js";
import { _, addMessages, language } from "../../lib/i18n.js";

/** @type {Map<string, Record<string, string[]>>} */
const fetched = new Map([["en", {}]]);
const asked = new Set();

/** Call it while drawing. If it is false, the page is drawn again once they have come. */
export function haveWords() {
  const code = language();
  const messages = fetched.get(code);
  if (messages) addMessages(code, messages);
  else if (!asked.has(code)) {
    asked.add(code);
    requestJson(`/languages/${code}/club`)
      .catch(report)
      .then((answer) => {
        fetched.set(code, answer?.messages ?? {});
        dispatchEvent(new Event("wordschange"));
      });
  }
  return Boolean(messages);
}

/** @param {readonly string[]} names */
export const bothNames = ([first, second]) => _("{first} and {second}", { first, second });

/** @param {TournamentPage} state @param {number} pair */
export const pairName = (state, pair) => h("bdi", { class: "pair-name" }, pairText(state, pair));

/** @param {TournamentPage} state @param {number} person */
export const personName = (state, person) => state.pairs[person >> 1][person % 2] || _("A player");

/** @param {TournamentPage} state @param {number} pair */
export const pairText = (state, pair) =>
  bothNames([personName(state, 2 * pair), personName(state, 2 * pair + 1)]);

/** @param {number} place From 0. */
export const tableName = (place) => _("Table {code}", { code: place + 1 });

/** @param {TournamentPage} state @param {number} round From 0. */
export const roundName = (state, round) =>
  _("Round {number} of {total}", { number: round + 1, total: state.round_count });
