// What a sheet's players and lines are called, on the page and in shared text.

/** @import { Choices, ScoreLine, ScoreSheet, Seat } from "../../protocol.js" */
/** @import { Setup, Sheet } from "../../parts/stores/score-sheets.js" */

import { _, ngettext } from "../../lib/i18n.js";
import { SEATS, seatName, sideName, sideOf, signed } from "../../parts/names.js";

/** @param {Setup} setup @param {Seat} seat */
export const nameAt = ({ names }, seat) => names[SEATS.indexOf(seat)].trim() || seatName(seat);

/** @param {number} side */
export const seatsOf = (side) => SEATS.filter((seat) => sideOf(seat) === side);

/** @param {Setup} setup @param {number} side */
export function partners(setup, side) {
  const seats = seatsOf(side);
  if (seats.every((seat) => nameAt(setup, seat) === seatName(seat))) return sideName(side, null);
  return _("{one} and {other}", { one: nameAt(setup, seats[0]), other: nameAt(setup, seats[1]) });
}

/** @param {ScoreLine} line @param {string} name Its player's. */
export function lineTitle({ kind, bid }, name) {
  if (kind === "thrown-in") return _("Thrown in");
  if (kind === "single") return _("Alone: {name}", { name });
  return _("{name} bid {bid}", { name, bid: bid ?? "" });
}

/** @param {Setup} setup @param {ScoreLine} line */
export const fullTitle = (setup, line) =>
  lineTitle(line, line.player ? nameAt(setup, line.player) : "");

export const notCounted = () => _("Not counted: the match was already won.");

/** @param {Choices} choices @param {Pick<Setup, "preset" | "options">} rules */
export function rulesName({ presets }, { preset, options }) {
  const gaps = { preset: presets.find(({ name }) => name === preset)?.title ?? preset };
  const changes = Object.keys(options).length;
  if (!changes) return _("{preset} rules", gaps);
  return ngettext(
    "{preset} rules, {number} change",
    "{preset} rules, {number} changes",
    changes,
    gaps,
  );
}

/**
 * Names a line's rules, if they are not the sheet's present ones.
 * @param {Choices} choices @param {Sheet} sheet @param {number} index
 */
export function pastRulesName(choices, { past }, index) {
  const rules = past?.find(({ until }) => index < until);
  return rules ? ` (${rulesName(choices, rules)})` : "";
}

/** @param {Choices} choices @param {Sheet} sheet @param {ScoreSheet} scored */
export function sheetAsText(choices, sheet, scored) {
  const { verdict, next_dealer: dealer } = scored;
  const deals = sheet.lines.map((line, index) => {
    const counted = scored.lines[index];
    const score = counted ? ` (${counted.score.map(signed).join(" / ")})` : "";
    const reasons = counted?.reasons.join(" ") ?? notCounted();
    return `${index + 1}. ${fullTitle(sheet, line)}${score}\n${reasons}${pastRulesName(choices, sheet, index)}`;
  });
  const top = [
    `${_("Twenty-Nine")} · ${rulesName(choices, sheet)}`,
    ...scored.score.map((score, side) => `${partners(sheet, side)}: ${signed(score)}`),
    dealer ? nextDeal(sheet, nameAt(sheet, dealer)) : verdict,
  ];
  return [top.join("\n"), ...deals].join("\n\n");
}

/** @param {Sheet} sheet @param {string} dealer */
export const nextDeal = ({ lines }, dealer) =>
  _("Deal {number}: {seat} deals", { number: lines.length + 1, seat: dealer });
