// The verdict on one move of a review.

/** @import { Grade, Report } from "../../protocol.js" */
/** @import { Page } from "./screen.js" */

import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { endingLines, themeAndNumbers } from "../../parts/reasons.js";

/** What goes under a grade's reason. @param {Grade} grade @param {Report} report */
export const underReason = ({ ending, themes, numbers }, report) => [
  endingLines(ending),
  themeAndNumbers(
    report.themes.find(({ code }) => code === themes[0]),
    numbers && h("p", {}, numbers),
  ),
];

/** @param {Page["review"]} review @param {number} at */
export function commentary({ report, network }, at) {
  const properties = { class: "commentary paper", "aria-live": "polite", tabindex: 0 };
  const isOld = report.networks.some((name) => name !== network);
  const gaps = { network: report.networks.join(", ") };
  const judge = h(
    "small",
    { "data-network": true, hidden: !gaps.network },
    isOld
      ? _("Judged by another version of the coach (network {network}).", gaps)
      : _("Judged by network {network}.", gaps),
  );
  const move = report.moves.at(at);
  if (!move) {
    const trump = report.trump && h("small", {}, report.trump);
    return h("div", properties, h("h2", {}, report.outcome.join(" ")), trump, judge);
  }
  const { sentences, grade, hindsight } = move;
  // A turning point is not an error, so its text comes from the moment and not from the grade.
  const turning = !grade?.loss && report.moments.find((moment) => moment.move === at)?.why;
  return h(
    "div",
    properties,
    h(
      "header",
      {},
      h("h2", {}, sentences.join(" ")),
      grade && h("span", { class: `tag grade ${grade.verdict}` }, grade.title),
    ),
    h("p", {}, turning || (grade?.reason ?? _("There was nothing to decide."))),
    grade && underReason(grade, report),
    hindsight &&
      h(
        "div",
        { class: "hindsight" },
        icon("eye"),
        h("p", {}, h("b", {}, _("Hindsight")), hindsight),
      ),
    isOld && grade && judge,
  );
}
