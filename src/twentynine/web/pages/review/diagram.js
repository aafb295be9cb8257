// One position with all four hands open. The card about to be played stands out.

/** @import { Position, Seat } from "../../protocol.js" */
/** @import { Page } from "./screen.js" */

import { suitIcon } from "../../art/art.js";
import { classes, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { face, sorted } from "../../parts/cards.js";
import { isCard, placeOf, SEATS, seatName, sideName, suitName } from "../../parts/names.js";
import { arrive } from "../../table/cards/motion.js";

/** @typedef {{seat: Seat, action: string}} Made */

/**
 * The seat whose decisions are on show is at the bottom.
 * @param {Page} page @param {Position} position
 * @param {Made} [last] @param {Made} [next] @param {string} [better]
 */
export function diagram(page, position, last, next, better) {
  const justWon = Boolean(last && isCard(last.action)) && !position.trick.length;
  return h(
    "div",
    { class: "diagram" },
    SEATS.map((seat) => holding(page, seat, position, next, better)),
    middle(position, justWon, page.seat ?? null),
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

/**
 * Slides a card from its hand to the trick, where `draw` puts it.
 * @param {string} action @param {() => void} draw
 */
export function movingCard(action, draw) {
  /** @param {string} kind */
  const find = (kind) =>
    isCard(action) ? document.querySelector(`.diagram .${kind}[data-key="${action}"]`) : null;
  const held = find("held");
  const from = held?.getBoundingClientRect();
  draw();
  const played = find("played");
  if (from && played) arrive(played, from);
}

/**
 * @param {Page} page @param {Seat} seat @param {Position} position @param {Made} [move]
 * @param {string} [better]
 */
function holding(page, seat, { hands, bidder, soloist, bid }, move, better) {
  const name = page.review.names[seat] || (seat === page.own && _("You"));
  const cards = sorted(hands[seat]).map((card) => {
    const kind = classes("held", card === move?.action && "chosen", card === better && "better");
    return h("span", { class: kind, "data-key": card }, face(card));
  });
  const role = soloist ? seat === soloist && _("Alone") : seat === bidder && bid;
  return h(
    "div",
    {
      class: classes(
        `holding at-${placeOf(seat, page.seat ?? null)}`,
        seat === move?.seat && "moving",
      ),
    },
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

/**
 * A finished trick stays until the next lead.
 * @param {Position} position @param {boolean} justWon @param {Seat | null} viewer
 */
function middle({ trick, last_trick: last }, justWon, viewer) {
  const finished = justWon ? last : null;
  const plays = finished?.seats.map((seat, at) => ({ seat, card: finished.cards[at] })) ?? trick;
  const cards = plays.map(({ seat, card }) => {
    const kind = classes("played", placeOf(seat, viewer), seat === finished?.winner && "winning");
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
    h(
      "p",
      {},
      _("Target {target}", { target: target ?? "" }),
      stake > 1 && h("b", {}, `×${stake}`),
    ),
    h("p", {}, suit, trump ? (revealed ? _("Trump") : _("Hidden trump")) : _("No trump")),
    call.includes("reverse") && h("p", {}, _("Reverse")),
    seventh && !revealed && h("p", {}, face(seventh), _("Seventh card")),
  );
}
