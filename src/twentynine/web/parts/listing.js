// A player's lists of matches, and the words for one: with whom, how it stands, when, and under
// which rules.

/** @import { Host } from "../host/hosts.js" */
/** @import { BothLists, Choices, DatedListed } from "../protocol.js" */

import { report, requestJson } from "../host/api.js";
import { hosts } from "../host/hosts.js";
import { when } from "../lib/dates.js";
import { _ } from "../lib/i18n.js";
import { SEATS, seatName, sideName, sideOf, signed, withName } from "./names.js";
import { noteListedTables } from "./starting-settings.js";

/** One request to each host. @returns {Map<Host, Promise<BothLists>>} */
export function requestLists() {
  const answers = new Map();
  for (const host of hosts()) {
    const answer = requestJson("/tables", null, { host, quiet: true });
    // A server out of reach is nothing unusual, and the page is of use without it.
    answer.then(
      ({ unfinished, past }) => unfinished.length + past.length > 0 && noteListedTables(),
      (error) => host === "device" && report(error),
    );
    answers.set(host, answer);
  }
  return answers;
}

/** @param {DatedListed} table */
export function company({ solo, kind, seat, names, code }) {
  if (kind === "daily") return _("Daily deals");
  if (kind === "challenge") return _("A challenge");
  if (kind === "quick") return _("Quick match");
  if (solo) return _("Against bots");
  const friends = SEATS.filter((other) => other !== seat && names[other] !== null)
    .map((other) => names[other] || seatName(other))
    .join(", ");
  if (!friends) return _("Table {code}", { code });
  return withName(friends, (friends) => _("With {friends}", { friends }));
}

/** @param {DatedListed} table */
export function standing({ seat, status, score, winner, left, gains, updated }) {
  const ours = sideOf(seat);
  const gaps = { us: signed(score[ours]), them: signed(score[1 - ours]), date: when(updated) };
  if (status === "lobby") return _("Not started · {date}", gaps);
  if (left) return _("Lost by leaving · {date}", gaps);
  if (gains)
    return _("You {us}, your friend {them} · {date}", {
      ...gaps,
      us: signed(gains[0]),
      them: signed(gains[1]),
    });
  if (winner && !seat)
    return `${_("{side} win the match", { side: sideName(sideOf(winner), null) })} · ${gaps.date}`;
  if (!winner) return _("Us {us}, them {them} · {date}", gaps);
  if (sideOf(winner) === ours) return _("Won, {us} to {them} · {date}", gaps);
  return _("Lost, {us} to {them} · {date}", gaps);
}

/** @param {{preset: string}} table @param {Choices} [choices] */
export function rulesName({ preset }, choices) {
  const title = choices?.presets.find(({ name }) => name === preset)?.title;
  return _("{preset} rules", { preset: title ?? preset });
}
