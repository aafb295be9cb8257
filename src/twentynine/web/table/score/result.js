// The end of a deal: what happened, every hand, and the button that goes on.

/** @import { Command, Dealt, Seat } from "../../protocol.js" */
/** @import { Table } from "../table.js" */

import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { FRONT_PAGE, linkTo, redirect } from "../../lib/navigation.js";
import { face, sorted } from "../../parts/cards.js";
import { ownSeat, SEATS, seatLabel, sideName, sideOf } from "../../parts/names.js";
import { nextLevelOffer } from "../../parts/next-level.js";
import { openPlayers, whyNoSeat } from "../people/players.js";
import { ratingChange, whyOut } from "../people/strangers.js";
import { comparisonHeadline, sideBySide } from "./challenge.js";
import { besideExpert } from "./expert.js";
import { shareMenuButton } from "./share.js";

const DAILY_DEALS = 4;

/**
 * An annulled deal is dealt again by itself, except at a table that has only the one deal.
 * @param {Dealt} state
 */
export function hasResultSheet({ view, table }) {
  if (!view.result?.annulled) return Boolean(view.result);
  return table.status === "finished" || table.kind === "daily" || table.kind === "challenge";
}

/** @param {Table} table */
export function result(table) {
  const state = table.dealt;
  const { notes, view } = state;
  const { kind } = state.table;
  const winner = !state.table.club && state.table.winner;
  const trump = !view.soloist && notes.trump;
  return h(
    "section",
    { class: "result paper", "aria-labelledby": "result-title" },
    h(
      "div",
      { class: "result-body", tabindex: 0 },
      h(
        "div",
        { class: "verdict" },
        h("h2", { id: "result-title" }, headline(state)),
        state.comparison ? sideBySide(state.comparison) : h("p", {}, notes.outcome.join(" ")),
        besideExpert(table),
        state.you.clocks_left === 0 && h("p", {}, whyOut(state)),
        trump && h("small", {}, trump),
        winner && h("p", { class: "tally" }, kind === "quick" ? ratingChange(table) : tally(state)),
        winner && ownSeat(state) && performanceLink(table),
      ),
      h(
        "div",
        { class: "hands" },
        SEATS.map((seat) => openHand(state, seat)),
      ),
    ),
    h(
      "footer",
      {},
      !state.table.club?.is_on &&
        h("div", { class: "row" }, reviewLink(table, state.table.deal), shareMenuButton(table)),
      h("div", { class: "row way-on" }, nextLevelOffer(table), wayOn(table)),
    ),
  );
}

/** @param {Dealt} state */
function headline(state) {
  const { view, table } = state;
  const seat = ownSeat(state);
  if (state.comparison) return comparisonHeadline(state.comparison);
  if (table.winner) {
    if (state.you.seat && table.seats[state.you.seat].left) return _("You left the match");
    if (!seat) return _("{side} win the match", { side: sideName(sideOf(table.winner), null) });
    return sideOf(table.winner) === sideOf(seat) ? _("We win the match!") : _("They win the match");
  }
  if (!view.result || view.result.annulled) return _("No result");
  const [northSouth, eastWest] = view.result.game_points;
  const winners = northSouth > eastWest ? 0 : 1;
  if (!seat) return _("{side} win the deal", { side: sideName(winners, null) });
  return winners === sideOf(seat) ? _("We win the deal") : _("They win the deal");
}

/** @param {import("../../protocol.js").State} state */
export function tally(state) {
  const { table } = state;
  const seat = ownSeat(state);
  const ours = sideOf(seat);
  return _("Matches won: {first} {won}, {second} {lost}", {
    first: sideName(ours, seat),
    won: table.tally[ours],
    second: sideName(1 - ours, seat),
    lost: table.tally[1 - ours],
  });
}

/** @param {Dealt} state @param {Seat} seat */
function openHand(state, seat) {
  const { dealt, bidder, soloist } = state.view;
  const role = soloist ? seat === soloist && _("Alone") : seat === bidder && _("Bidder");
  return h(
    "div",
    { class: "open-hand" },
    h("p", {}, h("bdi", {}, seatLabel(state, seat)), role && h("small", {}, role)),
    h("div", {}, sorted(dealt[seat] ?? []).map(face)),
  );
}

/** @param {Table} table @param {number} [deal] */
export const reviewLink = (table, deal) =>
  h(
    "a",
    { class: "button", "data-open": "review", ...toReview(table, deal) },
    icon("chart"),
    _("Review"),
  );

/** @param {Table} table */
const performanceLink = (table) =>
  h(
    "a",
    { class: "button plain", "data-open": "performance", ...toReview(table) },
    _("How you played"),
  );

/**
 * Among friends it opens a new tab, so that the seat is not left.
 * @param {Table} table @param {number} [deal]
 */
function toReview({ state }, deal) {
  const { code, match, solo, club } = state.table;
  const link = linkTo(`/review?code=${code}&match=${match}${deal ? `&deal=${deal}` : ""}`);
  return solo || club ? link : { href: link.href, target: "_blank", rel: "opener" };
}

/** @param {Table} table */
function wayOn(table) {
  const {
    you,
    move,
    table: { status, seats, kind, daily, club },
  } = table.state;
  /** @param {string} label @param {Command} command */
  const sends = (label, command) =>
    button(label, () => table.send(command), {
      class: "button primary",
      "data-command": command.type,
    });
  /**
   * Back should not return to a table that is done with.
   * @param {string} label @param {string} path
   */
  const leads = (label, path) =>
    button(label, () => redirect(path), { class: "button primary", "data-command": "on" });
  if (daily && you.seat) {
    return daily.number < DAILY_DEALS
      ? leads(_("Next deal"), `/daily?play&day=${daily.day}`)
      : leads(_("See how you did"), `/daily?day=${daily.day}`);
  }
  if (club && (status === "finished" || !you.seat))
    return leads(_("Club night"), `/club/${club.tournament}`);
  if (daily || kind === "challenge") return leads(_("Front page"), FRONT_PAGE);
  if (kind === "quick" && (status === "finished" || !you.can_chat))
    return leads(_("Find another match"), "/quick");
  if (status === "finished" && (you.seat || you.host))
    return sends(_("Rematch"), { type: "rematch" });
  if (you.waiting_for) return h("p", { class: "awaiting soft" }, _("You play from the next deal."));
  const noSeat = whyNoSeat(table.state);
  if (noSeat) return h("p", { class: "awaiting soft" }, noSeat);
  if (!you.seat)
    return you.can_sit.length > 0 && button(_("Take a seat"), () => openPlayers(table));
  if (seats[you.seat].ready)
    return h("p", { class: "awaiting soft" }, _("Waiting for the others…"));
  return sends(_("Next deal"), { type: "next", move });
}
