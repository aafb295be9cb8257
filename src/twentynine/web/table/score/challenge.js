// Sending a finished deal to a friend, sending a result back, and the two results side by side.

/** @import { ChallengeLink, Comparison, Showing } from "../../protocol.js" */
/** @import { Table } from "../table.js" */

import { report, requestJson } from "../../host/api.js";
import { packed } from "../../host/packing.js";
import { openDialog } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { siteRoot } from "../../lib/site.js";
import { signed } from "../../parts/names.js";
import { shareButton } from "../../parts/sharing.js";

/** @param {Table} table */
export function challengeButton({ state }) {
  const { code, match, deal } = state.table;
  const ask = () =>
    requestJson(`/tables/${code}/challenge?match=${match}&deal=${deal}`).then(offer, report);
  return button(state.comparison ? _("Send back") : _("Challenge"), ask, {
    "data-open": "challenge",
  });
}

/** @param {ChallengeLink} challenge */
function offer({ record, seat, score, deals_scored: deals, answers, url }) {
  const reply = answers ? `&yours=${packed(answers)}` : "";
  const standing = `score=${score.join("_")}${deals ? `&deals=${deals}` : ""}`;
  // The record is last, so that a link which is cut short is noticed.
  const query = `seat=${seat}&${standing}${reply}&record=${packed(record)}`;
  const link = `${url === "/" ? siteRoot : url}#/challenge?${query}`;
  const challenging = () => [
    h("p", {}, _("Your friend plays your cards in your seat, and then sees both results.")),
    shareButton(`${_("Play my cards at Twenty-Nine. Can you do better?")} ${link}`),
  ];
  const replying = () => [
    h("p", {}, _("This link shows your friend both results.")),
    shareButton(`${_("I played your cards at Twenty-Nine. See how we both did.")} ${link}`),
  ];
  openDialog(
    () => (answers ? _("Send back") : _("Challenge a friend")),
    answers ? replying : challenging,
  );
}

/** @param {Comparison} comparison */
export function comparisonHeadline({ yours, theirs }) {
  const lead = yours.gain - theirs.gain;
  return lead > 0
    ? _("You did better!")
    : lead < 0
      ? _("Your friend did better")
      : _("The same result");
}

/** @param {Comparison} comparison */
export function sideBySide({ yours, theirs, parting }) {
  /** @param {string} who @param {Showing} showing @param {string} [choice] */
  const column = (who, { gain, points, line }, choice) =>
    h(
      "div",
      {},
      h("h3", {}, who, " ", h("b", {}, signed(gain))),
      h("small", {}, line),
      h("small", {}, ngettext("{number} point", "{number} points", points)),
      choice && h("p", { class: "choice" }, choice),
    );
  return h(
    "div",
    { class: "side-by-side" },
    h("p", {}, parting?.where ?? _("You made the same choices throughout.")),
    column(_("You"), yours, parting?.yours),
    column(_("Your friend"), theirs, parting?.theirs),
    h("small", {}, _("A score is your side's game points less the other side's.")),
  );
}
