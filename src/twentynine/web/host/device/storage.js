// IndexedDB, as `twentynine.device.storage` asks for it. Each call rejects with a StorageError.

/** @import { Review } from "./reviews.js" */

import { transact } from "./database.js";
import { packedRows, unpackedRows } from "./event-rows.js";
import { result } from "./result.js";
import * as reviews from "./reviews.js";

/**
 * In order, the rows from `start` on that share its first part.
 * @param {string} store @param {IDBValidKey[]} start @returns {Promise<any[]>}
 */
export function read(store, start) {
  return transact([store], "readonly", async (transaction) => {
    // An array sorts after every number and string.
    const range = start.length ? IDBKeyRange.bound(start, [start[0], []]) : null;
    const rows = await result(transaction.objectStore(store).getAll(range));
    return store === "events" ? unpackedRows(rows, Number(start[1] ?? 0)) : rows;
  });
}

/** @param {string} code @param {string} command */
export function hasCommand(code, command) {
  return transact(["events"], "readonly", async (transaction) => {
    return (
      (await result(transaction.objectStore("events").index("command").count([code, command]))) > 0
    );
  });
}

/**
 * True once all of the changes are on the disk. False, with none made, if the first event to add
 * has been taken by another, or the event `needed` is not there.
 * @param {["add" | "put" | "delete", string, any][]} changes @param {IDBValidKey | null} needed
 */
export function write(changes, needed) {
  const stores = new Set(["events", ...changes.map(([, store]) => store)]);
  const added = packedRows(changes.flatMap(([verb, , row]) => (verb === "add" ? [row] : [])));
  const [first] = added;
  let isSent = false;
  return transact([...stores], "readwrite", async (transaction) => {
    const events = transaction.objectStore("events");
    const [isFollowing, taken] = await Promise.all([
      !needed || result(events.count(needed)),
      first &&
        result(events.getAll(IDBKeyRange.bound([first.code, first.number], [first.code, []]), 1)),
    ]);
    // An earlier try may have been committed even though it timed out.
    if (taken?.length) return isSent && JSON.stringify(taken[0]) === JSON.stringify(first);
    if (!isFollowing) return false;
    for (const row of added) events.add(row);
    for (const [verb, store, value] of changes) {
      if (verb !== "add") transaction.objectStore(store)[verb](value);
    }
    isSent = true;
    return true;
  });
}

/** @param {Review[]} given @returns {Promise<number>} How many were new. */
export function addReviews(given) {
  return transact(["reviews", "records"], "readwrite", async (transaction) => {
    const distinct = [...new Map(given.map((review) => [review.id, review])).values()];
    const store = transaction.objectStore("reviews");
    const held = await Promise.all(distinct.map(({ id }) => result(store.count([id]))));
    const fresh = distinct.filter((_review, at) => !held[at]);
    await reviews.addReviews(transaction, fresh);
    return fresh.length;
  });
}

/** @param {string} id */
export const findReview = (id) =>
  transact(["reviews", "records"], "readonly", (transaction) =>
    reviews.findReview(transaction, id),
  );

/** @param {string} kind @param {string} code */
export const findDocument = (kind, code) =>
  transact(["documents"], "readonly", async (transaction) => {
    return (await result(transaction.objectStore("documents").get([kind, code]))) ?? null;
  });

/**
 * False, with nothing stored, unless the one under its key has had `version` changes.
 * @param {{kind: string, code: string}} row @param {number} version
 */
export function swapDocument(row, version) {
  return transact(["documents"], "readwrite", async (transaction) => {
    const store = transaction.objectStore("documents");
    const held = await result(store.get([row.kind, row.code]));
    // An earlier try may have been committed even though it timed out.
    if ((held?.changes.length ?? 0) !== version)
      return JSON.stringify(held) === JSON.stringify(row);
    store.put(row);
    return true;
  });
}

/** Each table's first stored event. @returns {Promise<{code: string, at: number}[]>} */
export function firstEvents() {
  return transact(["events"], "readonly", async (transaction) => {
    const found = [];
    const request = transaction.objectStore("events").openCursor();
    for (let cursor = await result(request); cursor; cursor = await result(request)) {
      found.push(cursor.value);
      cursor.continue([cursor.value.code, []]);
    }
    return found;
  });
}
