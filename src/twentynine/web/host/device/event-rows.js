// How events are stored. Adding a row costs IndexedDB far more than its size does, so those that
// are written together, as in an import, share rows.

/**
 * @typedef {{code: string, number: number, kind: string, data: string, at: number,
 *   command: string | null}} Event
 * @typedef {Event & {earlier?: [kind: string, data: string, at: number][]}} Row
 * An event, and those just before it that have no row of their own.
 */

// Browsers keep a much larger value in a file of its own, which is slower.
const MOST_IN_A_ROW = 256;

/**
 * The first has a row to itself, since it is looked up alone.
 * @param {Event[]} events One table's, in order. Any after the first have the same command.
 * @returns {Row[]}
 */
export function packedRows(events) {
  /** @type {Row[]} */
  const rows = events.slice(0, 1);
  for (let start = 1; start < events.length; start += MOST_IN_A_ROW) {
    const run = events.slice(start, start + MOST_IN_A_ROW);
    rows.push({
      ...run[run.length - 1],
      earlier: run.slice(0, -1).map(({ kind, data, at }) => [kind, data, at]),
    });
  }
  return rows;
}

/** The events from that number on. @param {Row[]} rows @param {number} from @returns {Event[]} */
export function unpackedRows(rows, from) {
  return rows.flatMap(({ earlier = [], ...last }) => {
    const first = last.number - earlier.length;
    const run = earlier.map(([kind, data, at], n) => ({
      ...last,
      number: first + n,
      kind,
      data,
      at,
    }));
    return [...run, last].filter(({ number }) => number >= from);
  });
}
