// The declaring side's chance from the first bid to the last trick, with the errors marked.

/** @import { Seat } from "../../protocol.js" */
/** @import { Page } from "./screen.js" */

import { el } from "../../art/svg.js";
import { classes, h } from "../../lib/dom.js";
import { chanceInWords } from "../../parts/reasons.js";
import { showsSlips } from "./moments.js";

/**
 * Errors by others than `seat` are faint.
 * @param {Page["review"]} review @param {number} at @param {Seat | undefined} seat
 * @param {(at: number) => void} show
 */
export function chart(review, at, seat, show) {
  const { positions, moves, chart_title: title } = review.report;
  if (!title) return h("div", { class: "chart", hidden: true });
  const x = (/** @type {number} */ n) => (100 * n) / moves.length;
  const y = (/** @type {number} */ n) => 100 * (1 - (positions[n].chance ?? 0.5));
  const known = [...positions.keys()].filter((n) => positions[n].chance !== null);
  const line = known.map((n) => `${x(n)},${y(n)}`).join(" ");
  // The line stretches with the box; the dots are placed outside it, so that they stay round.
  const curve = el(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    el("polygon", { points: `0,100 ${line} ${x(known.at(-1) ?? 0)},100` }),
    el("line", { class: "even", x1: 0, x2: 100, y1: 50, y2: 50 }),
    el("line", { class: "cursor", x1: x(at), x2: x(at), y1: 0, y2: 100 }),
    el("polyline", { points: line }),
  );
  /** @param {number} n @param {string} kind @param {number} r */
  const dot = (n, kind, r) => el("circle", { class: kind, cx: `${x(n)}%`, cy: `${y(n)}%`, r });
  const errors = moves.flatMap(({ grade, seat: mover }, n) => {
    if (!grade?.loss || (grade.verdict === "slip" && !showsSlips(review))) return [];
    return dot(
      n,
      classes(grade.verdict, seat && mover !== seat && "others"),
      grade.verdict === "slip" ? 3 : 5,
    );
  });
  const now = chanceInWords(positions[at].chance);
  // An unseen slider over the picture gives tapping, dragging and a screen reader's control.
  const slider = h("input", {
    type: "range",
    max: moves.length,
    value: at,
    "aria-label": title,
    "aria-valuetext": [now, ...(moves.at(at)?.sentences ?? [])].join(" "),
    oninput: (/** @type {Event} */ event) =>
      show(/** @type {HTMLInputElement} */ (event.target).valueAsNumber),
  });
  const picture = el("svg", { "aria-hidden": "true" }, curve, ...errors, dot(at, "here", 7));
  return h(
    "div",
    { class: "chart" },
    h("p", {}, title, h("b", {}, now)),
    h("div", { class: "plot" }, picture, slider),
  );
}
