// The days whose four deals the player has finished, on either host, and their streak.

import { recall, remember } from "../../lib/storage.js";

/** The phone's date, such as 2026-12-25, or the one so many days ahead of it. */
export function localDay(ahead = 0) {
  const now = new Date();
  const date = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + ahead));
  return date.toJSON().slice(0, 10);
}

/** @param {unknown} days @returns {string[]} */
const sound = (days) =>
  Array.isArray(days)
    ? days.filter((day) => typeof day === "string" && new Date(day).toJSON()?.slice(0, 10) === day)
    : [];

export const finishedDays = () => sound(recall("daily-days", []));

/** @param {unknown} days @returns {number} How many were new. */
export function addFinishedDays(days) {
  const kept = finishedDays();
  const all = [...new Set([...kept, ...sound(days)])].sort();
  if (all.length > kept.length) remember("daily-days", all);
  return all.length - kept.length;
}

/** A streak stands until a whole day has gone by unplayed. */
export function streak() {
  const days = new Set(finishedDays());
  // A player who has flown west may have finished tomorrow's.
  const last = [1, 0, -1].find((ahead) => days.has(localDay(ahead)));
  let length = 0;
  while (last !== undefined && days.has(localDay(last - length))) length++;
  return length;
}
