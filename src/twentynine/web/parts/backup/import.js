// Adding an exported file to what this browser keeps. Nothing here is ever lost or replaced.

import { withoutReload } from "../../host/device/recovery.js";
import { firstEvents } from "../../host/device/storage.js";
import { device, hasDevice } from "../../host/hosts.js";
import { _ } from "../../lib/i18n.js";
import { addProgress } from "../stores/puzzles.js";
import { addFinishedDays } from "../stores/streak.js";
import { addLesson, soundChoices, takeChoices } from "./choices.js";
import { FORMAT, isObject, isReview, unpackedEvents, unpackedReviews, VERSION } from "./format.js";
import { jsonParts } from "./json-parts.js";
import { addSheets, isSheet } from "./score-sheets.js";

const GAME_LISTS = ["tables", "records", "reviews", "documents"];
// The first reading's part of the progress bar.
const CHECKING = 0.05;
const REVIEWS_AT_ONCE = 50;

/**
 * The file is read twice, a part at a time: to see that it is whole, and then to add its games.
 * Each table is added by itself, so an import that is cut short can simply be run again.
 * @param {Blob} file @param {(share: number) => void} [progress]
 */
export async function importEverything(file, progress = () => {}) {
  const { members, sheets, hasGames } = await check(file, (share) => progress(CHECKING * share));
  const games = { tables: 0, reviews: 0, documents: 0, cutShort: 0, leftOut: 0 };
  const needsEngine = hasGames && !hasDevice();
  if (hasGames && !needsEngine) {
    await withoutReload(() =>
      addGames(file, games, (share) => progress(CHECKING + (1 - CHECKING) * share)),
    );
  }
  const { choices, damaged } = await soundChoices(members);
  const [sound, hasPuzzles] = [sheets.filter(isSheet), isProgress(members.puzzles)];
  games.leftOut +=
    damaged + sheets.length - sound.length + Number(Boolean(members.puzzles) && !hasPuzzles);
  return {
    ...games,
    needsEngine,
    sheets: addSheets(sound),
    puzzles: hasPuzzles ? addProgress(members.puzzles) : 0,
    days: addFinishedDays(members.daily?.days),
    lesson: addLesson(members.lesson),
    ...(await takeChoices(choices)),
  };
}

/**
 * Returns everything in the file except the games. Throws an error whose message can be shown.
 * @param {Blob} file @param {(share: number) => void} progress
 */
async function check(file, progress) {
  /** @type {Record<string, any>} */
  const members = Object.create(null);
  const sheets = [];
  let [hasGames, isWhole] = [false, true];
  try {
    for await (const { key, value, isItem, share } of jsonParts(file)) {
      if (!isItem) members[key] = value;
      else if (key === "sheets") sheets.push(value);
      hasGames ||= GAME_LISTS.includes(key);
      progress(share);
    }
  } catch (error) {
    if (error instanceof DOMException)
      throw new Error(
        _("That file could not be read. Save it on this device, and choose it again."),
      );
    isWhole = false;
  }
  const { format, version } = members;
  if (
    format !== FORMAT &&
    (isWhole || !(await file.slice(0, 200).text()).includes(`"${FORMAT}"`))
  ) {
    throw new Error(_("That file is not an export of Twenty-Nine games."));
  }
  if (version > VERSION)
    throw new Error(_("That file comes from a newer version of this app. Update this one first."));
  if (
    !isWhole ||
    !Number.isInteger(version) ||
    version < 1 ||
    [...GAME_LISTS, "sheets"].some((key) => key in members)
  ) {
    throw new Error(_("That file is damaged, so nothing was imported."));
  }
  return { members, sheets, hasGames };
}

/**
 * @param {Blob} file
 * @param {Record<"tables" | "reviews" | "documents" | "cutShort" | "leftOut", number>} counts
 * @param {(share: number) => void} progress
 */
async function addGames(file, counts, progress) {
  const { importPart } = await device();
  /** The codes of the tables here, by when they were opened. @type {Map<number, string[]>} */
  const opened = new Map();
  /** @param {number} at @param {string} code */
  const note = (at, code) => opened.set(at, [...new Set(opened.get(at)).add(code)]);
  for (const { at, code } of await firstEvents()) note(at, code);
  /** @type {unknown[]} */
  const waiting = [];
  const addWaiting = async () => {
    const { added, damage } = await importPart({ reviews: waiting.splice(0, REVIEWS_AT_ONCE) });
    counts.reviews += added;
    if (damage) counts[damage]++;
  };
  for await (const { key, value, share } of jsonParts(file)) {
    if (key === "tables") {
      const events = Array.isArray(value?.events) ? unpackedEvents(value.events) : [];
      const at = events[0]?.[2];
      const { added, code, damage } = await importPart({
        table: { ...value, events },
        copies: opened.get(at) ?? [],
      });
      counts.tables += added;
      if (code) note(at, code);
      if (damage) counts[damage]++;
    }
    if (key === "documents") {
      const { added, damage } = await importPart({ document: value });
      counts.documents += added;
      if (damage) counts[damage]++;
    }
    for (const review of key === "records"
      ? unpackedReviews(value)
      : key === "reviews"
        ? [value]
        : []) {
      if (isReview(review)) waiting.push(review);
      else counts.leftOut++;
    }
    while (waiting.length >= REVIEWS_AT_ONCE) await addWaiting();
    progress(share);
  }
  if (waiting.length) await addWaiting();
}

/** Fields that it does not name pass through. @param {any} progress */
const isProgress = (progress) =>
  progress?.version === 1 &&
  [progress.level, progress.answers].every(Number.isFinite) &&
  isObject(progress.solved) &&
  Array.isArray(progress.mistakes) &&
  progress.mistakes.every(
    (/** @type {any} */ one) =>
      typeof one?.id === "string" &&
      typeof one.record === "string" &&
      [one.move, one.due].every(Number.isInteger),
  );
