// Keeps the reader's own errors from a review, to offer them again as puzzles.

/** @import { Move, Seat } from "../../protocol.js" */

import { addMistakes } from "./puzzles.js";

// A slip loses too little to have a clear answer.
const VERDICTS = ["mistake", "blunder"];

/**
 * It may be called again for the same deal, and never throws.
 * @param {string} record The record of one deal.
 * @param {readonly Move[]} moves Every move in its review.
 * @param {Seat} seat The one that the reader played.
 * @param {readonly number[]} byOthers That seat's moves which were not the reader's.
 */
export function rememberMistakes(record, moves, seat, byOthers) {
  const mistakes = moves.flatMap(({ seat: mover, grade }, move) =>
    mover === seat && !byOthers.includes(move) && VERDICTS.includes(grade?.verdict ?? "")
      ? [{ id: idOf(moves, move), record, move, due: 0 }]
      : [],
  );
  try {
    if (mistakes.length) addMistakes(mistakes);
  } catch {
    // A newer version stored the progress. Leave it alone, and still show the review.
  }
}

/**
 * The id depends only on the moves, since a record's names may change.
 * @param {readonly Move[]} moves @param {number} move
 */
function idOf(moves, move) {
  const text = moves.map(({ seat, action }) => seat + action).join();
  const hash = [...text].reduce(
    (sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0,
    0,
  );
  return `m${hash.toString(36)}-${move}`;
}
