// The table that was last open. Continue can lead back to it before any host has answered.

import { recall, remember } from "../../lib/storage.js";

export const lastTable = () => recall("last-table", "");

/** @param {string} code */
export const rememberTable = (code) => remember("last-table", code);
