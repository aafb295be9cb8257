// IndexedDB, as `twentynine.device.storage` asks for it.

const NAME = "twentynine";
const VERSION = 2;
const KEYS = {
  events: ["code", "number"],
  listings: ["code", "match"],
  removals: ["code", "match"],
  results: ["code", "match"],
  reviews: ["id"],
  steps: ["digest", "index"],
};

/** @type {IDBDatabase | null} */
let connection = null;

/** In order, the rows from `start` on that share its first part. @param {string} store @param {IDBValidKey[]} start */
export async function read(store, start) {
  // An array sorts after every number and string.
  const range = start.length ? IDBKeyRange.bound(start, [start[0], []]) : null;
  return result((await database()).transaction(store).objectStore(store).getAll(range));
}

/** @param {string} code @param {string} command */
export async function hasCommand(code, command) {
  const events = (await database()).transaction("events").objectStore("events");
  return (await result(events.index("command").count([code, command]))) > 0;
}

/**
 * True once all of the changes are on the disk. False, with none made, if a row to add is there
 * already or the event `needed` is not.
 * @param {["add" | "put" | "delete", string, any][]} changes @param {IDBValidKey | null} needed
 * @returns {Promise<boolean>}
 */
export async function write(changes, needed) {
  const stores = ["events", ...changes.map(([, store]) => store)];
  const opened = await database();
  const transaction = opened.transaction([...new Set(stores)], "readwrite", {
    durability: "strict",
  });
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => {
      const { error } = transaction;
      if (error && error.name !== "ConstraintError") reject(error);
      else resolve(false);
    };
    try {
      if (needed) {
        const found = transaction.objectStore("events").count(needed);
        found.onsuccess = () => found.result || transaction.abort();
      }
      for (const [verb, store, value] of changes) transaction.objectStore(store)[verb](value);
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

/** Why a call failed, in Python's terms. The next call connects afresh. @param {unknown} error */
export function failure(error) {
  disconnect();
  const name = error instanceof Error || error instanceof DOMException ? error.name : "";
  if (name === "QuotaExceededError") return "full";
  return name === "VersionError" ? "newer" : "refused";
}

async function database() {
  if (connection) return connection;
  const opening = indexedDB.open(NAME, VERSION);
  opening.onupgradeneeded = () => {
    for (const [name, keyPath] of Object.entries(KEYS)) {
      // Each version so far has only added stores.
      if (opening.result.objectStoreNames.contains(name)) continue;
      const store = opening.result.createObjectStore(name, { keyPath });
      if (name === "events") store.createIndex("command", ["code", "command"]);
    }
  };
  connection = await result(opening);
  // A newer version in another tab cannot upgrade the database while this one holds it open.
  connection.onversionchange = connection.onclose = disconnect;
  return connection;
}

function disconnect() {
  connection?.close();
  connection = null;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
