// A review's address: whose decisions it is about, the position, and what is being tried there.

/** @import { Review, Seat } from "../../protocol.js" */

import { hostOf } from "../../host/hosts.js";
import { packed, unpacked } from "../../host/packing.js";
import { currentPage } from "../../lib/navigation.js";
import { SEATS } from "../../parts/names.js";

/**
 * @typedef {object} Place
 * @property {Seat | "all"} [seat]
 * @property {number} [at] The number of moves made.
 * @property {boolean} [retry] The reader is choosing that move again.
 * @property {string} [line] The move that is played out in its place.
 */

/** Whatever makes no sense is left out. @returns {Place} */
export function placeInAddress() {
  const { query } = currentPage();
  const [seat, at] = [query.get("seat"), query.get("at") ?? ""];
  return {
    seat: seat === "all" ? seat : SEATS.find((each) => each === seat),
    at: /^\d+$/.test(at) ? Number(at) : undefined,
    retry: query.has("retry"),
    line: query.get("line") || undefined,
  };
}

/** @param {string} id @param {Place} place @param {string} [record] */
export function reviewPath(id, { seat, at, retry, line }, record) {
  const parts = Object.entries({
    seat,
    at,
    retry: retry ? 1 : undefined,
    line,
    record: record && packed(record),
  });
  const query = new URLSearchParams(
    parts.flatMap(([name, value]) => (value == null ? [] : [[name, `${value}`]])),
  );
  return `/r/${id}${String(query) && `?${query}`}`;
}

/**
 * No other device knows the id of a review made on this one, so its address holds the deal too.
 * @param {Review} review @param {Place} place
 */
export const pathOf = ({ id, record }, place) =>
  reviewPath(id, place, hostOf(id) === "device" ? record : undefined);

/** @param {Review} review @param {Place} place */
export const linkOf = (review, place) =>
  hostOf(review.id) === "device" ? location.href : new URL(pathOf(review, place), review.url).href;

export const hasRecord = () => currentPage().query.has("record");

export const recordInAddress = () => unpacked(currentPage().query.get("record") ?? "");
