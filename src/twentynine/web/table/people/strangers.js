// The people at a quick match: their ratings, muting and avoiding them, and missed turns.

/** @import { State, Stranger } from "../../protocol.js" */
/** @import { Table } from "../table.js" */

import { report, requestJson } from "../../host/api.js";
import { openDialog } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { toggle } from "../../lib/fields.js";
import { _, ngettext } from "../../lib/i18n.js";
import { playerName, signed } from "../../parts/names.js";

/** @param {Table} table @param {string} [seat] @param {object} [change] */
async function ask(table, seat = "", change = undefined) {
  const path = `/tables/${table.state.table.code}/players${seat && `/${seat}`}`;
  table.strangers = (await requestJson(path, change, { quiet: !change })).players;
}

/**
 * Ignores a failure: the game needs no ratings, and opening the dialog asks again.
 * @param {Table} table
 */
export function loadStrangers(table) {
  if (table.state.table.kind === "quick" && table.state.you.seat)
    ask(table).then(table.redraw, () => {});
}

/** A question mark follows a rating that has yet to settle. @param {Stranger["rating"]} rating */
export const ratingLine = (rating) =>
  rating
    ? _("Rating {rating}", { rating: `${rating.value}${rating.settled ? "" : "?"}` })
    : _("No rating yet");

/** What the finished match did to the player's rating. @param {Table} table */
export function ratingChange({ state, strangers }) {
  if (!state.table.rated) return _("A match with bots is not rated.");
  const own = strangers.find(({ seat }) => seat === state.you.seat);
  return own?.change == null ? "" : `${ratingLine(own.rating)} (${signed(own.change)})`;
}

/** @param {Table} table */
export function openStrangers(table) {
  ask(table).then(table.redraw, report);
  const body = () => {
    const { you, table: facts } = table.state;
    const others = table.strangers.filter(({ seat }) => seat !== you.seat);
    return [
      others.map((other) => stranger(table, other)),
      !facts.rated && h("p", { class: "soft" }, _("A match with bots is not rated.")),
    ];
  };
  openDialog(() => _("Players"), body);
}

/** @param {Table} table @param {Stranger} other */
function stranger(table, other) {
  /**
   * A second tap builds on the first without waiting for the server.
   * @param {Partial<Stranger>} change
   */
  const relate = (change) => {
    const { muted, avoided } = Object.assign(other, change);
    ask(table, other.seat, { muted, avoided }).then(table.redraw, (error) => {
      report(error);
      loadStrangers(table);
    });
  };
  return h(
    "section",
    { "data-stranger": other.seat },
    h("h3", {}, h("bdi", {}, playerName(table.state, other.seat))),
    h("small", {}, `${ratingLine(other.rating)} · ${other.id}`),
    toggle(_("Mute"), other.muted, (muted) => relate({ muted })),
    toggle(_("Do not match us again"), other.avoided, (avoided) => relate({ avoided })),
  );
}

/**
 * It stays until the player moves, since whoever missed a turn may miss a passing notice.
 * @param {State} state
 */
export function clockWarning({ you: { clocks_left: left } }) {
  if (!left) return null;
  return ngettext(
    "Miss {number} more turn, and you lose this match.",
    "Miss {number} more turns in a row, and you lose this match.",
    left,
  );
}

/** For a player who is out of a quick match. @param {State} state */
export const whyOut = ({ you }) =>
  you.clocks_left === 0
    ? _("You missed too many turns, so a bot holds your cards. The match counts as your loss.")
    : _("You have left this match, so it counts as your loss.");
