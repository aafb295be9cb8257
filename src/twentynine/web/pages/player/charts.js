// A player's statistics, as bars with their numbers beside them.

/** @import { Children } from "../../lib/dom.js" */
/** @import { Statistics, WonOf } from "../../protocol.js" */

import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { percent } from "../../parts/names.js";

const MOST_PARTNERS = 6;

/**
 * Two hosts' statistics as one. No match is on both.
 * @template T
 * @param {T} one @param {T} other @returns {T}
 */
export function added(one, other) {
  if (typeof one === "number") return /** @type {T} */ (one + Number(other));
  if (typeof one !== "object") return one;
  // A partner may be called "constructor", which any plain object seems to have.
  const sums = new Map(Object.entries(/** @type {object} */ (one)));
  for (const [key, value] of Object.entries(/** @type {object} */ (other))) {
    sums.set(key, sums.has(key) ? added(sums.get(key), value) : value);
  }
  return /** @type {T} */ (Object.fromEntries(sums));
}

/** @param {Statistics} statistics @returns {Children} */
export function charts(statistics) {
  const { matches, deals, roles, bids, with_bots: withBots, partners } = statistics;
  if (!deals.played && !matches.played)
    return h("p", { class: "soft" }, _("Your statistics begin with your first finished deal."));
  /** @type {[string, WonOf][]} */
  const people = Object.entries(partners).map(([name, record]) => [name || _("A player"), record]);
  people.sort(([, one], [, other]) => other.played - one.played);
  return [
    bars("won", _("Won"), [
      [_("Matches"), matches],
      [_("Deals"), deals],
      [_("As bidder"), roles.bidder],
      [_("As bidder's partner"), roles.partner],
      [_("As defender"), roles.defender],
    ]),
    bars(
      "bids",
      _("Your bids made"),
      Object.entries(bids).map(([bid, record]) => [
        bid === "single" ? _("Single hand") : _("Bid {bid}", { bid }),
        record,
      ]),
    ),
    bars("partners", _("Deals won, by partner"), [
      [_("Bots"), withBots],
      ...people.slice(0, MOST_PARTNERS),
    ]),
  ];
}

/** @param {string} name @param {string} title @param {[string, WonOf | undefined][]} rows */
function bars(name, title, rows) {
  const items = rows.flatMap(([label, record]) => {
    if (!record?.played) return [];
    const share = record.won / record.played;
    const count = h("small", {}, `${record.won}/${record.played}`);
    return h(
      "li",
      {},
      h("bdi", {}, label),
      count,
      h("b", {}, percent(share)),
      h("div", { class: "meter", "--share": share }),
    );
  });
  return (
    items.length > 0 &&
    h(
      "section",
      { class: "panel", "data-chart": name },
      h("h2", {}, title),
      h("ul", { class: "bars" }, items),
    )
  );
}
