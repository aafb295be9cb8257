// The Share button of a result, which holds the challenge and the match's record.

/** @import { Table } from "../table.js" */

import { report } from "../../host/api.js";
import { openDialog } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { ownSeat } from "../../parts/names.js";
import {
  canShareFiles,
  copy,
  downloadRecord,
  fetchRecord,
  shareRecord,
} from "../../parts/sharing.js";
import { challengeButton } from "./challenge.js";

/** @param {Table} table */
export function shareMenuButton(table) {
  // Sharing the daily cards would spoil them for others.
  if (table.state.table.daily) return null;
  return button([icon("share"), _("Share")], () => openShareMenu(table), { "data-open": "share" });
}

/** It keeps to this deal, even if friends go on to the next meanwhile. @param {Table} table */
function openShareMenu(table) {
  const { state } = table;
  const finished = /** @type {Table} */ ({ state });
  openDialog(
    () => _("Share"),
    () => [
      ownSeat(state) && [
        h(
          "p",
          {},
          state.comparison
            ? _("This link shows your friend both results.")
            : _("Your friend plays your cards in your seat, and then sees both results."),
        ),
        challengeButton(finished),
      ],
      h("p", {}, _("The record has every bid and card of the match.")),
      recordButtons(finished),
    ],
  );
}

/** @param {Table} table */
export function recordButtons({ state }) {
  const { code, match, daily } = state.table;
  if (daily) return null;
  return h(
    "div",
    { class: "row" },
    button(_("Copy record"), () => fetchRecord(code, match).then(copy, report)),
    button(_("Download"), () => downloadRecord(code, match).catch(report)),
    canShareFiles() && button(_("Send the file"), () => shareRecord(code, match).catch(report)),
  );
}
