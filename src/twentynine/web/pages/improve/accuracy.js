// The curve of a player's accuracy, and the theme that has lately cost them most.

/** @import { JudgedDeal } from "../../protocol.js" */

import { el } from "../../art/svg.js";
import { when } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { percent } from "../../parts/names.js";

const DEALS_IN_A_POINT = 10;
const DEALS_FOR_ADVICE = 40;

/** @param {JudgedDeal[]} deals */
function accuracy(deals) {
  const decisions = deals.reduce((sum, deal) => sum + deal.decisions, 0);
  return 1 - deals.flatMap(({ errors }) => errors).length / decisions;
}

/** @param {JudgedDeal[]} deals Oldest first. @returns {{code: string, errors: number} | undefined} */
export function costliestTheme(deals) {
  /** @type {Map<string, {code: string, errors: number, loss: number}>} */
  const themes = new Map();
  for (const { theme: code, loss } of deals.slice(-DEALS_FOR_ADVICE).flatMap((d) => d.errors)) {
    if (!code) continue;
    const before = themes.get(code) ?? { errors: 0, loss: 0 };
    themes.set(code, { code, errors: before.errors + 1, loss: before.loss + loss });
  }
  return [...themes.values()].sort((one, other) => other.loss - one.loss)[0];
}

/** @param {JudgedDeal[]} deals Oldest first. */
export function accuracyHeading(deals) {
  const now = deals.length > 0 && percent(accuracy(deals.slice(-DEALS_IN_A_POINT)));
  return h("header", {}, h("h2", {}, _("Your accuracy")), h("b", { "data-accuracy": true }, now));
}

/** @param {JudgedDeal[]} deals Oldest first, and at least one. */
export function curve(deals) {
  // The earliest points would rest on too few deals, and jump about.
  const first = Math.min(DEALS_IN_A_POINT, Math.ceil(deals.length / 2));
  const values = deals
    .map((_deal, at) => accuracy(deals.slice(Math.max(0, at + 1 - DEALS_IN_A_POINT), at + 1)))
    .slice(first - 1);
  const bottom = Math.min(0.8, Math.floor(10 * Math.min(...values)) / 10);
  const y = (/** @type {number} */ value) => (100 * (1 - value)) / (1 - bottom);
  const shown = values.length > 1 ? values : [values[0], values[0]];
  const line = shown.map((value, at) => `${(100 * at) / (shown.length - 1)},${y(value)}`).join(" ");
  const [start, end] = [values[0], values[values.length - 1]];
  const label = _("From {before} to {after}", { before: percent(start), after: percent(end) });
  // The line stretches with the box. The dot is placed outside it, so that it stays round.
  const picture = el(
    "svg",
    { role: "img", "aria-label": label },
    el(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      el("polygon", { points: `0,100 ${line} 100,100` }),
      el("polyline", { points: line }),
    ),
    el("circle", { cx: "100%", cy: `${y(end)}%`, r: 4 }),
  );
  const ends = (/** @type {string[]} */ ...labels) =>
    h(
      "small",
      { "aria-hidden": "true" },
      labels.map((each) => h("span", {}, each)),
    );
  return h(
    "figure",
    { class: "curve" },
    ends(percent(1), percent(bottom)),
    picture,
    ends(when(deals[first - 1].at), when(deals[deals.length - 1].at)),
  );
}
