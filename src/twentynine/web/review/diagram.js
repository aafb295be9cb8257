// One position with all four hands open. The card about to be played stands out.

/** @import { Move, Position, Report, Review, Seat } from "../protocol.js" */
import { suitIcon } from "../art/art.js";
import { face, sorted } from "../cards.js";
import { classes, h } from "../dom.js";
import { _ } from "../i18n.js";
import { isCard, placeOf, SEATS, seatName, sideName, suitName } from "../names.js";

/** @param {Report} report @param {number} at @param {Review["names"]} names */
export function diagram({ positions, moves }, at, names) {
  const position = positions[at];
  const justWon = at > 0 && isCard(moves[at - 1].action) && !position.trick.length;
  return h(
    "div",
    { class: "diagram" },
    SEATS.map((seat) => holding(seat, names[seat], position, moves.at(at))),
    middle(position, justWon),
    contract(position),
    h(
      "div",
      { class: "taken" },
      position.card_points.map((points, side) =>
        h("p", {}, sideName(side, null), h("b", {}, points)),
      ),
    ),
  );
}

/** @param {Seat} seat @param {string | null} name @param {Position} position @param {Move} [move] */
function holding(seat, name, { hands, bidder, soloist, bid }, move) {
  const better = move?.grade?.loss ? move.grade.best : null;
  const cards = sorted(hands[seat]).map((card) => {
    const kind = classes("held", card === move?.action && "chosen", card === better && "better");
    return h("span", { class: kind, "data-key": card }, face(card));
  });
  const role = soloist ? seat === soloist && _("Alone") : seat === bidder && bid;
  return h(
    "div",
    { class: classes(`holding at-${seat}`, seat === move?.seat && "moving") },
    h(
      "p",
      {},
      seatName(seat),
      name && h("bdi", {}, name),
      role && h("span", { class: "tag gold" }, role),
    ),
    h("div", {}, cards),
  );
}

/** A finished trick stays until the next lead. @param {Position} position @param {boolean} justWon */
function middle({ trick, last_trick: last }, justWon) {
  const finished = justWon ? last : null;
  const plays = finished?.seats.map((seat, at) => ({ seat, card: finished.cards[at] })) ?? trick;
  const cards = plays.map(({ seat, card }) => {
    const kind = classes("played", placeOf(seat, null), seat === finished?.winner && "winning");
    return h("div", { class: kind, "data-key": card }, face(card));
  });
  return h("div", { class: classes("middle", finished && "gathered") }, cards);
}

/** @param {Position} position */
function contract({ call, trump, revealed, target, stake, soloist, seventh_card: seventh }) {
  if (soloist || !call) return h("div", { class: "terms" });
  const suit = trump && h("span", { role: "img", "aria-label": suitName(trump) }, suitIcon(trump));
  return h(
    "div",
    { class: "terms" },
    h("p", {}, _("Target {target}", { target: target ?? "" }), stake > 1 && h("b", {}, `×${stake}`)),
    h("p", {}, suit, trump ? (revealed ? _("Trump") : _("Hidden trump")) : _("No trump")),
    call.includes("reverse") && h("p", {}, _("Reverse")),
    seventh && !revealed && h("p", {}, face(seventh), _("Seventh card")),
  );
}
