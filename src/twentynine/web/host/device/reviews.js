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

/** @param {IDBTransaction} transaction @param {Review[]} reviews */
export async function addReviews(transaction, reviews) {
  const records = transaction.objectStore("records");
  /** @type {RecordRow | undefined} */
  let row;
  // A match's latest review has all of its deals, so the others need no new reading or writing.
  for (const { id, record, deal } of [...reviews].reverse()) {
    const [head, ...deals] = partsOf(record);
    if (!(row && deals.length && begins(row.deals, deals))) row = await rowFor(records, deals);
    const review = { id, deal, head, recordId: row.id, count: deals.length };
    transaction.objectStore("reviews").put(review);
  }
}

/** @param {IDBObjectStore} records @param {string[]} deals @returns {Promise<RecordRow>} */
async function rowFor(records, deals) {
  const first = deals[0] ?? "";
  /** @type {RecordRow[]} */
  const alike = await result(records.index("first").getAll(first));
  const same = alike.find((row) => begins(row.deals, deals) || begins(deals, row.deals));
  if (same && same.deals.length >= deals.length) return same;
  return { id: Number(await result(records.put({ ...same, first, deals }))), first, deals };
}

/** @param {string[]} deals @param {string[]} start */
const begins = (deals, start) => start.every((text, at) => text === deals[at]);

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
