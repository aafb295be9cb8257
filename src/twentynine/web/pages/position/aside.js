// Entries that were cut short. Each is kept until the present entry has grown as long.

/** @import { Asked, Entered } from "./address.js" */

/** @param {string[]} entry @param {string[]} start */
export const startsWith = (entry, start) => start.every((item, index) => item === entry[index]);

/**
 * What is aside once `asked` has made way for `next`, longest first.
 * @param {Asked} asked @param {Entered} next
 */
export function asideAfter({ preset, options, entry, aside }, next) {
  // The page cannot yet tell how much of the entry other rules will accept.
  const isGoingOn =
    next.preset === preset && next.options === options && startsWith(next.entry, entry);
  if (isGoingOn || aside.some((kept) => startsWith(kept.entry, entry))) return aside;
  const others = aside.filter((kept) => kept.entry.length !== entry.length);
  return [...others, { preset, options, entry }].sort(
    (one, other) => other.entry.length - one.entry.length,
  );
}
