// Play on from here: a table against bots that begins at a position of the review.

/** @import { Page } from "./screen.js" */

import { openDialog } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { SEATS, seatName } from "../../parts/names.js";
import { openTable, rememberedSettings } from "../../parts/settings.js";

/**
 * @param {Page} page
 * @param {string[]} [line] The moves that have been played out in place of the real ones.
 */
export const playOnButton = (page, line = []) =>
  button(_("Play on from here"), () => openSeats(page, line), {
    "data-open": "play-on",
    "data-key": "play-on",
    disabled: !page.review.report.positions[page.at].turn,
  });

/** @param {Page} page @param {string[]} line */
function openSeats({ review, at: position, seat: reader }, line) {
  const { level, partner_level, pace } = rememberedSettings();
  const fields = { position, line, settings: { level, partner_level, pace } };
  const likeliest = reader ?? review.report.moves[position].seat;
  const seats = () =>
    SEATS.map((seat) =>
      button(seatName(seat), () => openTable(`/reviews/${review.id}/tables`, { ...fields, seat }), {
        class: `button at-${seat}${seat === likeliest ? " primary" : ""}`,
        "data-sit": seat,
      }),
    );
  openDialog(
    () => _("Play on from here"),
    () => [
      h("p", {}, _("Pick a seat. Bots play the other three.")),
      h("div", { class: "seating" }, seats()),
    ],
  );
}
