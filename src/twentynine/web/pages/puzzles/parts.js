// Elements shared by a puzzle and the counting drill.

/** @import { Transcript } from "../../protocol.js" */
/** @import { Table } from "../../table/table.js" */

import { openDialog } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { back } from "../../lib/navigation.js";
import { rulesButton } from "../../parts/settings.js";
import { transcript } from "../../parts/transcript.js";
import { contract } from "../../table/score/scoreboard.js";

/** @param {() => Transcript} told @param {Table} table */
export function soFarButton(told, table) {
  const open = () =>
    openDialog(
      () => _("The deal so far"),
      () => transcript(told(), table.dealt.view.seat),
    );
  return button([icon("list"), _("The deal so far")], open, { "data-open": "transcript" });
}

/** @param {Table} table */
export function bar({ dealt }) {
  const isBidding = dealt.view.phase === "auction";
  return [
    h(
      "div",
      { class: "tools" },
      button(icon("back"), back, { class: "round", "aria-label": _("Go back") }),
    ),
    // A puzzle has no number of a deal to show.
    isBidding ? h("div", { class: "contract" }, h("h1", {}, _("Bidding"))) : contract(dealt),
    h("div", { class: "tools" }, rulesButton(dealt.table.settings)),
  ];
}
