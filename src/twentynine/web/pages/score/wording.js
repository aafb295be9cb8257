// What a sheet's players and lines are called, on the page and in shared text.

/** @import { Choices, ScoreSheet, Seat } from "../../protocol.js" */
/** @import { Line, Setup, Sheet } from "../../parts/stores/score-sheets.js" */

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

/** @param {Line} line */
export const isDeal = ({ kind }) => kind !== "adjustment" && kind !== "dealer";

/**
 * The number of the deal at this place. One that is thrown in is dealt again under its number.
 * @param {Sheet} sheet @param {number} index
 */
export const dealNumber = ({ lines }, index) =>
  1 + lines.slice(0, index).filter((line) => isDeal(line) && line.kind !== "thrown-in").length;

/** What goes before a line's title. @param {Sheet} sheet @param {number} index */
export const numberOf = (sheet, index) =>
  isDeal(sheet.lines[index]) ? `${dealNumber(sheet, index)}. ` : "";

/** @param {Line} line @param {string} name Its player's. */
export function lineTitle({ kind, bid, note }, name) {
  if (kind === "adjustment") return note || _("Adjustment");
  if (kind === "dealer") return _("Next dealer: {name}", { name });
  if (kind === "thrown-in") return _("Thrown in");
  if (kind === "single") return _("Alone: {name}", { name });
  return _("{name} bid {bid}", { name, bid: bid ?? "" });
}

/** @param {Setup} setup @param {Line} line */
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
export function pastRulesName(choices, { lines, past }, index) {
  const rules = past?.find(({ until }) => index < until);
  return rules && isDeal(lines[index]) ? ` (${rulesName(choices, rules)})` : "";
}

/** @param {Choices} choices @param {Sheet} sheet @param {ScoreSheet} scored */
export function sheetAsText(choices, sheet, scored) {
  /** @param {number[]} score */
  const bracketed = (score) => ` (${score.map(signed).join(" / ")})`;
  const opening = sheet.opening ? [_("Opening score") + bracketed(sheet.opening)] : [];
  const deals = sheet.lines.map((line, index) => {
    const counted = scored.lines[index];
    const score = counted ? bracketed(counted.score) : "";
    const reasons = counted?.reasons.join(" ") ?? notCounted();
    const title = numberOf(sheet, index) + fullTitle(sheet, line) + score;
    return `${title}\n${reasons}${pastRulesName(choices, sheet, index)}`.trim();
  });
  const top = [
    `${_("Twenty-Nine")} · ${rulesName(choices, sheet)}`,
    ...scored.score.map((score, side) => `${partners(sheet, side)}: ${signed(score)}`),
    scored.verdict ?? scored.upcoming,
  ];
  return [top.join("\n"), ...opening, ...deals].join("\n\n");
}
