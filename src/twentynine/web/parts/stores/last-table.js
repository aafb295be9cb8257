// The table that was last open. Continue can lead back to it before any host has answered.

import { recall, remember } from "../../lib/storage.js";

export const lastTable = () => recall("last-table", "");

/** @param {string} code */
export function rememberTable(code) {
  remember("last-table", code);
  remember("all-judged", false);
}

export const hasOpenedTable = () => recall("last-table", null) !== null;

/** Whether the player has opened a table since the coach last judged all of their deals. */
export const mayHaveDealsToJudge = () => hasOpenedTable() && !recall("all-judged", false);

export const noteAllJudged = () => remember("all-judged", true);
