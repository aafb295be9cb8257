// The decisions that a review leads with: one seat's costliest, or those that decided the deal.

/** @import { Grade, Seat } from "../../protocol.js" */
/** @import { Page } from "./screen.js" */

import { openDialog } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { isCard, SEATS, seatName, withName } from "../../parts/names.js";
import { byOthers } from "./own.js";

const MOST_SHOWN = 3;

/** Small slips are folded away, except in the review with this id. */
let unfolded = "";

/** @param {Page["review"]} review */
export const showsSlips = ({ id }) => id === unfolded;

/** @param {Grade["verdict"]} verdict */
export const isSerious = (verdict) => verdict === "mistake" || verdict === "blunder";

/** Costliest first. @param {Page["review"]} review @param {Seat} [seat] */
function errorsBy({ id, report: { moves } }, seat) {
  const notTheirs = byOthers(id);
  let trick = 0;
  const errors = moves.flatMap(({ seat: mover, action, label, grade }, move) => {
    if (mover !== seat) return [];
    const what = isCard(action)
      ? _("{card} in trick {number}", { card: label, number: ++trick })
      : label;
    return grade?.loss && !notTheirs.includes(move)
      ? [{ move, what, title: grade.title, loss: grade.loss, verdict: grade.verdict }]
      : [];
  });
  return errors.sort((a, b) => b.loss - a.loss);
}

/** @param {Page["review"]} review @param {Seat} [seat] */
function errorsOnShow(review, seat) {
  const all = errorsBy(review, seat);
  const slips = all.filter(({ verdict }) => !isSerious(verdict));
  const areSlips = showsSlips(review) && slips.length > 0;
  const shown = areSlips ? slips : all.filter(({ verdict }) => isSerious(verdict));
  return { errors: shown.slice(0, MOST_SHOWN), slips: slips.length, areSlips };
}

/** @param {Page["review"]} review @param {Seat} [seat] */
export const openingMove = (review, seat) =>
  (errorsOnShow(review, seat).errors[0] ?? review.report.moments[0])?.move ?? 0;

/** @param {Page} page @param {number} at @param {(at: number, seat?: Seat | "all") => void} show */
export function moments(page, at, show) {
  const { review, seat, own } = page;
  const { errors, slips, areSlips } = errorsOnShow(review, seat);
  const flip = () => {
    unfolded = areSlips ? "" : review.id;
    show(openingMove(review, seat));
  };
  const fold =
    slips > 0 &&
    button([h("b", {}, _("Slips")), slips], flip, {
      class: "moment fold slip",
      "aria-pressed": String(areSlips),
      "data-key": "slips",
      "data-slips": true,
    });
  const buttons = (errors.length ? errors : review.report.moments).map(({ move, title, what }) =>
    button([h("b", {}, title), what], () => show(move), {
      class: `moment ${review.report.moves[move].grade?.verdict ?? "sound"}`,
      "aria-current": move === at && "step",
      "data-moment": move,
    }),
  );
  const who = seat && (review.names[seat] || seatName(seat));
  /** @param {string} yours @param {(name: string) => string} theirs */
  const about = (yours, theirs) => (seat === own ? yours : withName(who ?? "", theirs));
  const title = areSlips
    ? _("Small slips")
    : errors.length
      ? about(_("Your costliest decisions"), (name) => _("Costliest decisions: {name}", { name }))
      : _("What decided the deal");
  const praise = about(_("You made no clear mistake."), (name) =>
    _("{name} made no clear mistake.", { name }),
  );
  const pick = button([icon("people"), _("Seat")], () => openSeats(page, show), {
    class: "button plain",
    "data-open": "seats",
  });
  return h(
    "section",
    { class: "moments" },
    h(
      "header",
      {},
      h("div", {}, seat && !errors.length && h("small", {}, praise), h("h2", {}, title)),
      pick,
    ),
    h("div", {}, buttons, fold),
  );
}

/** @param {Page} page @param {(at: number, seat: Seat | "all") => void} show */
function openSeats(page, show) {
  /** @param {() => void} close */
  const body = (close) => {
    const { names } = page.review;
    /** @param {Seat} [seat] */
    const choice = (seat) => {
      const name = seat && (seat === page.own ? _("You") : names[seat]);
      const label = seat
        ? [seatName(seat), name && h("bdi", { class: "short-name" }, name)]
        : _("Everybody");
      const choose = () => {
        close();
        show(openingMove(page.review, seat), seat ?? "all");
      };
      return button(label, choose, {
        class: `button at-${seat ?? "middle"}${seat === page.seat ? " primary" : ""}`,
        "aria-pressed": String(seat === page.seat),
        "data-about": seat ?? "all",
      });
    };
    return h("div", { class: "seating whose" }, [...SEATS, undefined].map(choice));
  };
  openDialog(() => _("Whose decisions?"), body);
}
