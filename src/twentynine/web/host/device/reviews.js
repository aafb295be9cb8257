// How reviews are stored. Those of one match share one row of deals, which grows with the match.

import { result } from "./result.js";

/**
 * @typedef {{id: string, record: string, deal: number}} Review
 * @typedef {{id: number, first: string, deals: string[]}} RecordRow
 * @typedef {{id: string, deal: number, head: string, recordId: number, count: number}} ReviewRow
 * Its record is `head`, which has the rules and the names, and then the first `count` deals.
 */

/** @param {string} head @param {string[]} deals @param {number} count */
export const recordOf = (head, deals, count) => head + deals.slice(0, count).join("");

/** The head, and then each deal. @param {string} record */
export const partsOf = (record) => record.split(/(?=\nDealer: )/);

/** @param {IDBTransaction} transaction @param {Review} review */
export async function addReview(transaction, { id, record, deal }) {
  const [head, ...deals] = partsOf(record);
  const [records, first] = [transaction.objectStore("records"), deals[0] ?? ""];
  /** @type {RecordRow[]} */
  const alike = await result(records.index("first").getAll(first));
  const same = alike.find((row) =>
    row.deals.slice(0, deals.length).every((text, at) => text === deals[at]),
  );
  const isHeld = same && same.deals.length >= deals.length;
  const recordId = isHeld ? same.id : await result(records.put({ ...same, first, deals }));
  transaction.objectStore("reviews").put({ id, deal, head, recordId, count: deals.length });
}

/** @param {IDBTransaction} transaction @param {string} id @returns {Promise<Review | null>} */
export async function findReview(transaction, id) {
  /** @type {ReviewRow | undefined} */
  const review = await result(transaction.objectStore("reviews").get([id]));
  const row =
    review?.recordId && (await result(transaction.objectStore("records").get(review.recordId)));
  return review && row
    ? { id, deal: review.deal, record: recordOf(review.head, row.deals, review.count) }
    : null;
}
