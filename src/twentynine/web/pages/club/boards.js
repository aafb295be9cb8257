// Shared boards after their round: what every table bid and made on each.

/** @import { BoardResult, Boards, TournamentPage } from "../../protocol.js" */
/** @import { Evening } from "./evening.js" */

import { report } from "../../host/api.js";
import { openDialog } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { linkTo } from "../../lib/navigation.js";
import { sideOf, signed } from "../../parts/names.js";
import { pairName, roundName, tableName } from "./words.js";

/** @param {Evening} evening @param {number} round */
export function openBoards(evening, round) {
  const { state } = evening;
  /** @param {Boards} answer */
  const show = ({ boards }) =>
    openDialog(
      () => roundName(state, round),
      () => [
        h(
          "small",
          {},
          _("Each figure is the bidders' margin against the average. Tap a line for its review."),
        ),
        boards.map((results, board) =>
          h(
            "section",
            { "data-board": board },
            h("h3", {}, _("Deal {number}", { number: board + 1 })),
            results.map((result) => resultLine(state, round, board, result)),
          ),
        ),
      ],
    );
  return evening.read(`/rounds/${round}/boards`).then(show, report);
}

/**
 * @param {TournamentPage} state @param {number} round @param {number} board
 * @param {BoardResult} result
 */
function resultLine(state, round, board, { match, table, line, against_average: gain }) {
  const side = sideOf(line.seat);
  const { bid, taken, worth } = line;
  const contract = line.single
    ? _("Single hand")
    : _("Bid {bid}, took {taken}", { bid: bid ?? "", taken });
  const outcome = `${contract}${worth > 1 ? ` ×${worth}` : ""} · ${signed(line.game_points[side])}`;
  return h(
    "a",
    { class: "listed", ...linkTo(`/review?code=${table}&match=1&deal=${board + 1}`) },
    h(
      "span",
      {},
      line.seat && pairName(state, state.rounds[round][match].pairs[side]),
      h("small", {}, `${tableName(match)} · ${line.annulled ?? outcome}`),
    ),
    gain !== null && h("strong", {}, signed(side ? -gain : gain)),
  );
}
