// Against bots, a call that nobody would make is not asked about, unless the player says so.

/** @import { State } from "../../protocol.js" */
/** @import { Table } from "../table.js" */

import { toggle } from "../../lib/fields.js";
import { _ } from "../../lib/i18n.js";
import { prefer, preferences } from "../../parts/preferences.js";
import { dealKey } from "../table.js";

/** The deal in which the player has said that they may double. @type {WeakMap<Table, string>} */
const mayDoubleIn = new WeakMap();

/** @param {State} state */
export const isAgainstBots = ({ table }) =>
  Object.values(table.seats).filter(({ bot, left, waiting }) => (!bot && !left) || waiting !== null)
    .length === 1;

/** @param {Table} table */
export const mayDouble = (table) => mayDoubleIn.get(table) === dealKey(table.state);

/** @param {Table} table */
export function flipMayDouble(table) {
  mayDoubleIn.set(table, mayDouble(table) ? "" : dealKey(table.state));
  table.redraw();
}

/** @param {Table} table */
export const asksOnAnyHand = (table) =>
  preferences.alwaysAsk || (table.state.view?.phase === "stake" && mayDouble(table));

/** For the menu. @param {Table} table */
export function alwaysAskField(table) {
  const { max_stake: stake, single_hand: single } = table.dealt.view.rules;
  if (!isAgainstBots(table.state) || (stake === 1 && !single)) return null;
  const help = _("When off, a double or a single hand is offered only on likely cards.");
  return toggle(
    _("Ask on every hand"),
    preferences.alwaysAsk,
    (on) => prefer("alwaysAsk", on),
    help,
  );
}
