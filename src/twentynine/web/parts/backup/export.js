// Everything that this browser keeps, as one file. It needs no engine, which a server may have
// withdrawn.

/** @import { TimedEvent } from "./format.js" */

import { transact } from "../../host/device/database.js";
import { result } from "../../host/device/result.js";
import { firstEvents, read } from "../../host/device/storage.js";
import { keptProgress } from "../stores/puzzles.js";
import { finishedDays } from "../stores/streak.js";
import { keptChoices, keptLesson } from "./choices.js";
import { FORMAT, packedEvents, packedReviews, VERSION } from "./format.js";
import { keptSheets } from "./score-sheets.js";

// Text is handed to the browser in blobs of about this length, which it can keep on disk.
const BLOB_LENGTH = 1_000_000;
// Reading a match's reviews takes about this share of the time that reading its table does.
const RECORD_WEIGHT = 0.1;

/**
 * Reads one table or record at a time.
 * @param {(share: number) => void} [progress]
 * @returns {Promise<{file: Blob, cutShort: number, leftOut: number}>} And how many tables were
 * damaged.
 */
export async function exportEverything(progress = () => {}) {
  const kept = {
    ...keptChoices(),
    lesson: keptLesson(),
    puzzles: keptProgress() ?? undefined,
    daily: { days: finishedDays() },
    sheets: keptSheets(),
  };
  const reading = Promise.all([firstEvents(), recordIds(), read("documents", [])]);
  const [tables, records, documents] = await reading.catch((error) => {
    // A browser that allows no database has no games, but may have the rest.
    if (error.failure === "refused") return [[], [], []];
    throw error;
  });
  const damage = { cutShort: 0, leftOut: 0 };
  const blobs = [];
  // Version 3 added only the documents, so a file without any still opens in an older app.
  const version = documents.length ? VERSION : 2;
  let text = `${JSON.stringify({ format: FORMAT, version, ...kept }).slice(0, -1)},\n"tables":[`;
  let done = 0;
  let comma = "";
  /** @param {object | null} item @param {number} weight */
  const add = (item, weight) => {
    done += weight;
    progress(done / (tables.length + RECORD_WEIGHT * records.length));
    if (!item) return;
    text += `${comma}\n${JSON.stringify(item)}`;
    comma = ",";
    if (text.length < BLOB_LENGTH) return;
    blobs.push(new Blob([text]));
    text = "";
  };
  for (const { code } of tables) add(await savedTable(code, damage), 1);
  [text, comma] = [`${text}],\n"records":[`, ""];
  for (const id of records) add(await savedRecord(id), RECORD_WEIGHT);
  if (documents.length) [text, comma] = [`${text}],\n"documents":[`, ""];
  for (const kept of documents) add(kept, 0);
  blobs.push(`${text}]}\n`);
  return { file: new Blob(blobs), ...damage };
}

/** @param {string} code @param {{cutShort: number, leftOut: number}} damage */
async function savedTable(code, damage) {
  const [rows, removals] = await Promise.all([read("events", [code]), read("removals", [code])]);
  const events = readable(rows);
  if (!events.some(([kind]) => kind === "Dealt")) {
    damage.leftOut++;
    return null;
  }
  if (events.length < rows.length) damage.cutShort++;
  // A removed match is listed again if it was played on afterwards, unless it was over.
  const hidden = removals.filter(
    ({ number }) => number === null || !rows.some((row) => row.number > number && row.command),
  );
  return { code, events: packedEvents(events), removed: hidden.map(({ match }) => match) };
}

/** The events before the first that is missing or cannot be read. @param {any[]} rows */
function readable(rows) {
  /** @type {TimedEvent[]} */
  const events = [];
  for (const { number, kind, data, at } of rows) {
    if (number !== events.length + 1) break;
    try {
      events.push([kind, JSON.parse(data), at]);
    } catch {
      break;
    }
  }
  return events;
}

const recordIds = () =>
  transact(["records"], "readonly", async (transaction) =>
    result(transaction.objectStore("records").getAllKeys()),
  );

/** @param {IDBValidKey} id */
function savedRecord(id) {
  return transact(["records", "reviews"], "readonly", async (transaction) => {
    const record = await result(transaction.objectStore("records").get(id));
    return packedReviews(
      record,
      await result(transaction.objectStore("reviews").index("recordId").getAll(id)),
    );
  });
}
