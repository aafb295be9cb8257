// Keeps the reader's own errors from a review, to offer them again as puzzles.

/** @import { JudgedMove } from "../../protocol.js" */

import { addMistakes } from "./puzzles.js";

// A slip loses too little to have a clear answer.
const VERDICTS = ["mistake", "blunder"];

/**
 * It may be called again for the same deal, and never throws.
 * @param {string} record The record of one deal.
 * @param {readonly JudgedMove[]} moves All of its moves. Only the reader's own have a verdict.
 */
export function rememberMistakes(record, moves) {
  const mistakes = moves.flatMap(({ verdict }, move) =>
    VERDICTS.includes(verdict ?? "") ? [{ id: idOf(moves, move), record, move, due: 0 }] : [],
  );
  try {
    if (mistakes.length) addMistakes(mistakes);
  } catch {
    // A newer version stored the progress. Leave it alone, and still show the review.
  }
}

/**
 * The id depends only on the moves, since a record's names may change.
 * @param {readonly JudgedMove[]} moves @param {number} move
 */
function idOf(moves, move) {
  const text = moves.map(({ seat, action }) => seat + action).join();
  const hash = [...text].reduce(
    (sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0,
    0,
  );
  return `m${hash.toString(36)}-${move}`;
}
