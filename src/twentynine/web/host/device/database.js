// The IndexedDB database: its stores, and transactions that outlast a lost or hanging connection.

import { result } from "./result.js";
import { addReviews } from "./reviews.js";

const NAME = "twentynine";
const VERSION = 6;
const KEYS = {
  daily: ["day", "number"],
  documents: ["kind", "code"],
  events: ["code", "number"],
  experts: ["day", "number"],
  listings: ["code", "match"],
  removals: ["code", "match"],
  results: ["code", "match"],
  reviews: ["id"],
  steps: ["digest", "index"],
};
// For each try, how many milliseconds of silence count as a hang.
const PATIENCE = [2_000, 5_000, 10_000];
const PAUSE = 200;

/** @typedef {"full" | "newer" | "refused" | "lost"} Failure */

export class StorageError extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(failure);
    this.failure = failure;
  }
}

/** @type {IDBDatabase | null} */
let connection = null;
let answers = 0;

/**
 * Runs `work` in a transaction, and gives its result once that is on the disk. iOS can drop a
 * connection or stop answering on it, so it is then run again on a new one. The earlier try may
 * have been committed even so. Rejects with a StorageError.
 * @template T
 * @param {string[]} stores @param {IDBTransactionMode} mode
 * @param {(transaction: IDBTransaction) => Promise<T>} work It may wait only for its own requests.
 * @returns {Promise<T>}
 */
export async function transact(stores, mode, work) {
  for (const patience of PATIENCE) {
    try {
      const database = connection ?? (await connect(patience));
      return await run(
        database.transaction(stores, mode, { durability: "strict" }),
        work,
        patience,
      );
    } catch (error) {
      disconnect();
      const failure = failureFrom(error);
      if (failure !== "lost") throw new StorageError(failure);
      console.warn(error);
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
  }
  throw new StorageError("lost");
}

/** @param {any} error @returns {Failure} */
function failureFrom(error) {
  if (error?.name === "QuotaExceededError") return "full";
  if (error?.name === "VersionError") return "newer";
  // Where a site's data is blocked, Chrome gives the same name as iOS does for a lost connection.
  const isDenied = error?.name === "SecurityError" || /denied permission/.test(error?.message);
  return isDenied || !globalThis.indexedDB ? "refused" : "lost";
}

/**
 * @template T @param {IDBTransaction} transaction
 * @param {(transaction: IDBTransaction) => Promise<T>} work @param {number} patience
 * @returns {Promise<T>}
 */
async function run(transaction, work, patience) {
  countAnswers(transaction);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  try {
    const [value] = await unlessSilent(Promise.all([work(transaction), committed]), patience);
    return value;
  } catch (error) {
    // When a transaction fails, its requests say only that they were aborted.
    const cause = transaction.error ?? error;
    abort(transaction);
    throw cause;
  }
}

/** @param {number} patience */
async function connect(patience) {
  const opening = indexedDB.open(NAME, VERSION);
  opening.onupgradeneeded = ({ oldVersion }) => {
    const transaction = /** @type {IDBTransaction} */ (opening.transaction);
    countAnswers(transaction);
    upgrade(transaction, oldVersion).catch(() => abort(transaction));
  };
  /** @type {Promise<IDBDatabase>} */
  const opened = new Promise((resolve, reject) => {
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const database = await unlessSilent(opened, patience).catch((error) => {
    // Left open, a connection that comes late would hold up the next upgrade.
    opened.then((late) => late.close()).catch(() => {});
    throw error;
  });
  disconnect();
  // A newer version in another tab cannot upgrade the database while this one holds it open.
  database.onversionchange = database.onclose = disconnect;
  connection = database;
  return database;
}

function disconnect() {
  connection?.close();
  connection = null;
}

/** @param {IDBTransaction} transaction @param {number} from */
async function upgrade(transaction, from) {
  const { db } = transaction;
  for (const [name, keyPath] of Object.entries(KEYS)) {
    if (!db.objectStoreNames.contains(name)) db.createObjectStore(name, { keyPath });
  }
  if (from < 1) transaction.objectStore("events").createIndex("command", ["code", "command"]);
  if (from < 3) {
    db.createObjectStore("records", { keyPath: "id", autoIncrement: true }).createIndex(
      "first",
      "first",
    );
    const reviews = transaction.objectStore("reviews");
    // In the earlier layout, each review holds its whole record.
    for (const key of await result(reviews.getAllKeys())) {
      const review = await result(reviews.get(key));
      if (typeof review.record === "string") await addReviews(transaction, [review]);
    }
    reviews.createIndex("recordId", "recordId");
  }
}

/** @param {IDBTransaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/** @param {IDBTransaction} transaction */
function countAnswers(transaction) {
  transaction.addEventListener("success", () => answers++, { capture: true });
}

/**
 * Work that is only long, such as an upgrade, keeps getting answers, and is waited for.
 * @template T @param {Promise<T>} promise @param {number} patience @returns {Promise<T>}
 */
function unlessSilent(promise, patience) {
  return new Promise((resolve, reject) => {
    let heard = answers;
    const timer = setInterval(() => {
      if (heard !== answers) {
        heard = answers;
        return;
      }
      clearInterval(timer);
      reject(new DOMException("IndexedDB does not answer", "TimeoutError"));
    }, patience);
    promise.then(resolve, reject).finally(() => clearInterval(timer));
  });
}
