// What this browser remembers of the puzzles, and which one comes next.

import { _ } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";

/**
 * @typedef {object} Mistake One of the player's own errors: a move in the record of one deal.
 * @property {string} id
 * @property {string} record
 * @property {number} move
 * @property {number} due How many answers the player will have given when it comes back.
 *
 * @typedef {object} Progress
 * @property {number} version
 * @property {number} level The difficulty to aim at.
 * @property {number} answers
 * @property {Record<string, boolean>} solved By id, for every puzzle tried. The latest is last.
 * @property {Mistake[]} mistakes Those that are still to be solved.
 *
 * @typedef {readonly {id: string, difficulty: number, theme: string, preset: string}[]} Listed
 * @typedef {{theme: string, preset: string}} Wish A theme to keep to, and the preset to prefer.
 */

const KEY = "puzzles";
const TRIES_KEY = "puzzle-tries";
const VERSION = 1;
const MOST_MISTAKES = 100;
const EASIEST = 1;
export const HARDEST = 5;
// The level settles where two answers in three are right.
const [UP, DOWN] = [0.2, 0.4];
const ANSWERS_BEFORE_RETRY = 8;

/** @returns {Progress} */
const fresh = () => ({ version: VERSION, level: EASIEST, answers: 0, solved: {}, mistakes: [] });

/** Read before each change, as another tab may have written. Throws if a later version did. */
export function progress() {
  const kept = recall(KEY, fresh());
  if (kept.version === VERSION) return kept;
  throw new Error(
    _("A newer version of the game saved your puzzles. Reload the page to open them."),
  );
}

/** @param {Mistake[]} mistakes The oldest make way when there are too many. */
export function addMistakes(mistakes) {
  const kept = progress();
  remember(KEY, { ...kept, mistakes: waiting([...kept.mistakes, ...mistakes], kept.solved) });
}

/** @param {Mistake[]} mistakes @param {Progress["solved"]} solved */
function waiting(mistakes, solved) {
  const isFirst = (/** @type {Mistake} */ one) => mistakes.find(({ id }) => id === one.id) === one;
  return mistakes.filter((one) => isFirst(one) && !solved[one.id]).slice(-MOST_MISTAKES);
}

/**
 * The tries that are under way, by id: the answer that is still to be judged, or null for a missed
 * puzzle that has come round again. @returns {Record<string, string | null>}
 */
const tries = () => recall(TRIES_KEY, {});

/** @param {string} id @param {string | null} [answer] Without one, the try is over. */
const setTry = (id, answer) => remember(TRIES_KEY, { ...tries(), [id]: answer });

/**
 * Whether an answer would count: the puzzle is new, or its turn has come again.
 * @param {string} id
 */
export const hasTry = (id) => tries()[id] !== undefined || !(id in progress().solved);

/** @param {string} id */
export const awaitedAnswer = (id) => tries()[id] ?? undefined;

/**
 * Stored before it is sent, so that neither a reload nor another tab can change it.
 * @param {string} id @param {string} answer @returns {string} The one to be judged.
 */
export function giveAnswer(id, answer) {
  const given = awaitedAnswer(id) ?? answer;
  if (hasTry(id)) setTry(id, given);
  return given;
}

/** For an answer that the puzzle does not allow. @param {string} id */
export const withdrawAnswer = (id) => awaitedAnswer(id) && setTry(id, null);

/**
 * Ends the try. Only the first try at a built-in puzzle changes the level.
 * @param {string} id @param {boolean} right
 */
export function noteAnswer(id, right) {
  const kept = progress();
  setTry(id);
  const mistake = kept.mistakes.find((each) => each.id === id);
  if (mistake) mistake.due = kept.answers + ANSWERS_BEFORE_RETRY;
  else if (!isMistake(id) && !(id in kept.solved)) {
    kept.level = Math.min(HARDEST, Math.max(EASIEST, kept.level + (right ? UP : -DOWN)));
  }
  const { [id]: before, ...others } = kept.solved;
  const solved = { ...others, [id]: right || Boolean(before) };
  remember(KEY, {
    ...kept,
    answers: kept.answers + 1,
    solved,
    mistakes: waiting(kept.mistakes, solved),
  });
}

/** @param {string} id */
export function forgetMistake(id) {
  const kept = progress();
  remember(KEY, { ...kept, mistakes: kept.mistakes.filter((one) => one.id !== id) });
}

/**
 * Gives a missed puzzle another try.
 * @param {Listed} listed @param {Wish} [wish] @returns {string | undefined} Its id.
 */
export function nextPuzzle(listed, wish) {
  const id = wish ? dueOnTheme(listed, wish) : due(listed, progress().mistakes);
  if (id && !hasTry(id)) setTry(id, null);
  return id;
}

/** @param {Listed} listed @param {Wish} wish */
function dueOnTheme(listed, { theme, preset }) {
  const { solved } = progress();
  const onTheme = listed.filter((each) => each.theme === theme);
  const preferred = onTheme.filter((each) => each.preset === preset && !(each.id in solved));
  return due(preferred.length ? preferred : onTheme, []);
}

/**
 * A mistake that is due, but never two running. Otherwise an untried puzzle near the player's
 * level, and when there is none, the one that was missed longest ago.
 * @param {Listed} listed @param {Mistake[]} mistakes
 * @returns {string | undefined}
 */
function due(listed, mistakes) {
  const { level, answers, solved } = progress();
  const tried = Object.keys(solved);
  const mistake = !isMistake(tried.at(-1) ?? "") && mistakes.find((each) => each.due <= answers);
  if (mistake) return mistake.id;
  // For a level between two difficulties, the nearer one is chosen more often.
  const aim = level + Math.random() - 0.5;
  const untried = listed
    .filter(({ id }) => !(id in solved))
    .map(({ id, difficulty }) => ({
      id,
      distance: Math.abs(difficulty - aim) + Math.random() / 100,
    }));
  const [nearest] = untried.sort((a, b) => a.distance - b.distance);
  const unsolved = new Set(
    [...listed, ...mistakes].map(({ id }) => id).filter((id) => !solved[id]),
  );
  return nearest?.id ?? tried.find((id) => unsolved.has(id)) ?? mistakes[0]?.id;
}

/** @param {string} id */
export const isMistake = (id) => id.startsWith("m");

/** None if a newer version stored the progress. @param {Listed} listed */
export function countSolved(listed) {
  const { version, solved } = recall(KEY, fresh());
  return version === VERSION ? listed.filter(({ id }) => solved[id]).length : 0;
}

/** For an export. Null if there is nothing to take. */
export function keptProgress() {
  const kept = progress();
  return kept.answers || kept.mistakes.length ? kept : null;
}

/**
 * Nothing that either side has solved is lost. The level is that of the side with more answers.
 * @param {Progress} incoming @returns {number} How many puzzles it told something new about.
 */
export function addProgress(incoming) {
  const kept = progress();
  const news = Object.entries(incoming.solved).filter(
    ([id, right]) => !(id in kept.solved) || (right && !kept.solved[id]),
  );
  const solved = { ...kept.solved, ...Object.fromEntries(news) };
  const mistakes = waiting([...kept.mistakes, ...incoming.mistakes], solved);
  const { level, answers } = incoming.answers > kept.answers ? incoming : kept;
  remember(KEY, { version: VERSION, level, answers, solved, mistakes });
  const added = mistakes.filter((one) => !kept.mistakes.includes(one));
  return new Set([...news.map(([id]) => id), ...added.map(({ id }) => id)]).size;
}
