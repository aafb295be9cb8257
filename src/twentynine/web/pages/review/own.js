// Which seat of a review the reader played. A link cannot say, since anybody may be sent it.

/** @import { Report, Review, ReviewLink, Seat } from "../../protocol.js" */

import { requestJson } from "../../host/api.js";
import { ownName } from "../../host/identity.js";
import { recall, remember } from "../../lib/storage.js";
import { SEATS } from "../../parts/names.js";
import { rememberMistakes } from "../../parts/stores/mistakes.js";

const MOST_KEPT = 200;

/** @typedef {{code: string, match?: number}} Source */
/** @typedef {{id: string, seat?: Seat, source: Source, byOthers?: readonly number[]}} Own */

/** @returns {Own[]} */
const kept = () => recall("own-reviews", []);

/** The table that a review was asked for at, if the reader asked there. @param {string} id */
export const ownSource = (id) => kept().find((own) => own.id === id)?.source;

/**
 * The moves of the reader's seat that were not theirs, as when a bot made them.
 * @param {string} id
 */
export const byOthers = (id) => kept().find((own) => own.id === id)?.byOthers ?? [];

/** Keeps them as puzzles. @param {Review} review @param {Report} report @param {Seat} own */
export function keepOwnMistakes({ id, record }, report, own) {
  const notTheirs = byOthers(id);
  const moves = report.moves.map(({ seat, action, grade }, at) => {
    const isOwn = seat === own && !notTheirs.includes(at);
    return { seat, action, verdict: (isOwn && grade?.verdict) || null };
  });
  rememberMistakes(record, moves);
}

/** The seat that the reader played at a table. @param {string} id */
export const ownSeatAtTable = (id) => kept().find((own) => own.id === id)?.seat;

/** Has the host speak to that seat as "you". @param {Seat} [seat] */
export const toReader = (seat) => (seat ? `?seat=${seat}` : "");

/**
 * For a pasted record or a friend's link, the seat that has the reader's name.
 * @param {Review} review
 */
export function ownSeatIn({ id, names }) {
  const named = SEATS.filter((seat) => names[seat] === ownName());
  const atTable = kept().find((own) => own.id === id);
  if (atTable) return atTable.seat;
  return named.length === 1 ? named[0] : undefined;
}

/** @param {Source} source @param {number} deal @returns {Promise<{id: string, seat?: Seat}>} */
export async function reviewAtTable(source, deal) {
  /** @type {ReviewLink} */
  const { id, seat, by_others: byOthers } = await requestJson("/reviews", { ...source, deal });
  const others = kept().filter((own) => own.id !== id);
  remember(
    "own-reviews",
    [{ id, seat: seat ?? undefined, source, byOthers }, ...others].slice(0, MOST_KEPT),
  );
  return { id, seat: seat ?? undefined };
}
