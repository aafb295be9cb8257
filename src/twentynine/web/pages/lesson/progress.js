// Where the learner stopped, and which chapters they have finished. The browser keeps it.

/** @import { Chapter, Lesson } from "../../protocol.js" */

import { recall, remember } from "../../lib/storage.js";

/** `step` counts from the chapter's start, so it outlasts a change to another chapter. */
function stored() {
  /** @type {{chapter?: unknown, step?: unknown, finished?: unknown}} */
  const { chapter, step, finished } = recall("lesson", {});
  return {
    chapter,
    step: Number.isInteger(step) ? Number(step) : 0,
    finished: Array.isArray(finished) ? finished : [],
  };
}

/** @param {Chapter} chapter */
export const isFinished = ({ name }) => stored().finished.includes(name);

/** @param {Lesson} lesson */
export function stepToResume({ chapters }) {
  const { chapter, step } = stored();
  const { first, last } = chapters.find(({ name }) => name === chapter) ?? { first: 0, last: 0 };
  return step >= 0 && first + step <= last ? first + step : first;
}

/** @param {Chapter} chapter @param {number} at */
export function keepPlace({ name, first }, at) {
  remember("lesson", { ...stored(), chapter: name, step: at - first });
}

/** @param {Chapter} chapter */
export function markFinished({ name }) {
  const kept = stored();
  remember("lesson", { ...kept, finished: [...new Set([...kept.finished, name])] });
}
