// What an exported file is called, and how its tables and reviews are packed.

import { partsOf, recordOf } from "../../host/device/reviews.js";

export const FORMAT = "twentynine-games";
export const VERSION = 3;

/** @typedef {[kind: string, data: any, at: number]} TimedEvent */

// An action, then + for a person or * for a bot, then the milliseconds since the event before.
const MOVE = /^([\w:-]+)([+*])(-?\d+)$/;

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) => value?.constructor === Object;

/** Each run of moves becomes one string. @param {TimedEvent[]} events */
export function packedEvents(events) {
  /** @type {(TimedEvent | string)[]} */
  const packed = [];
  let before = 0;
  for (const [kind, data, at] of events) {
    const now = Math.round(at * 1000);
    const isPlain =
      kind === "Acted" && typeof data?.by_bot === "boolean" && Object.keys(data).length === 2;
    const move = isPlain ? `${data.action}${data.by_bot ? "*" : "+"}${now - before}` : "";
    if (!MOVE.test(move)) packed.push([kind, data, at]);
    else packed.push(typeof packed.at(-1) === "string" ? `${packed.pop()} ${move}` : move);
    before = now;
  }
  return packed;
}

/** A move that cannot be read becomes null, where the engine then stops. @param {any[]} packed */
export function unpackedEvents(packed) {
  let now = 0;
  /** @param {string} move */
  const unpacked = (move) => {
    const [, action, mark, gap] = MOVE.exec(move) ?? [];
    if (!action) return null;
    now += Number(gap);
    return ["Acted", { action, by_bot: mark === "*" }, now / 1000];
  };
  return packed.flatMap((item) => {
    if (typeof item === "string") return item.split(" ").map(unpacked);
    now = Math.round(item?.[2] * 1000);
    return [item];
  });
}

/**
 * @param {import("../../host/device/reviews.js").RecordRow} record
 * @param {import("../../host/device/reviews.js").ReviewRow[]} rows
 */
export function packedReviews({ deals }, rows) {
  /** @type {Record<string, number[][]>} */
  const reviews = {};
  const inOrder = [...rows].sort((one, other) => one.count - other.count || one.deal - other.deal);
  for (const { head, deal, count } of inOrder) {
    reviews[head] ??= [];
    reviews[head].push([deal, count]);
  }
  return { deals, reviews };
}

/** Each with its whole record, as version 1 has them. @param {any} packed @returns {unknown[]} */
export function unpackedReviews(packed) {
  try {
    return Object.entries(packed.reviews).flatMap(([head, listed]) =>
      listed.map((/** @type {number[]} */ [deal, count]) => ({
        record: recordOf(head, packed.deals, count),
        deal,
      })),
    );
  } catch {
    return [null];
  }
}

/** @param {any} review */
export const isReview = (review) =>
  typeof review?.record === "string" &&
  Number.isInteger(review.deal) &&
  review.deal >= 1 &&
  review.deal < partsOf(review.record).length;

/** The same text whatever the order of the keys. @param {unknown} value */
export const written = (value) =>
  JSON.stringify(value, (_key, part) =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort()) : part,
  );
