// The page's side of the device: the protocol's routes and socket, answered by a worker.

import { _, language } from "../../lib/i18n.js";
import { randomHex } from "../../lib/storage.js";
import { holdingUpdates } from "../offline/state.js";
import { noteAnswer, noteCommand, reloadForStorage, takeUnanswered } from "./recovery.js";
import {
  discardSnapshot,
  ensureSnapshot,
  giveUpSnapshot,
  noteSnapshotWorked,
  storedSnapshot,
} from "./snapshot/store.js";

const [CONNECTING, OPEN, CLOSED] = [0, 1, 3];
const TRY_LATER = 1013;
// Long enough to fetch the engine over a poor signal.
const LONGEST_START = 300_000;
const LONGEST_RESTORE = 30_000;

/**
 * Whoever waits for the worker's messages with one id.
 * @typedef {{hear: (message: any) => void, fail: (error: Error) => void}} Caller
 */

/** @type {Map<number, Caller>} */
const callers = new Map();
let lastId = 0;
/** @type {Promise<Worker> | null} */
let running = null;
let hasAskedToKeep = false;

/** Starts the worker, unless it runs. Rejects with an error whose message can be shown. */
export async function startDevice() {
  await worker();
}

/**
 * @param {string} method @param {string} path What follows /api/v1.
 * @param {unknown} [body] A value, or JSON text. @param {string} [lang]
 */
export function deviceFetch(method, path, body, lang = language()) {
  // Whatever a player puts here is worth keeping, even if they never play a card.
  if (method === "PUT") askToKeep();
  const text = body == null || typeof body === "string" ? body : JSON.stringify(body);
  return ask({ type: "request", method, path, body: text ?? null, lang });
}

/**
 * Adds one table of an exported file, a document, or some of its reviews.
 * @param {{table: unknown, copies: string[]} | {document: unknown} | {reviews: unknown[]}} part
 * @returns {Promise<{added: number, code: string | null, damage: "cutShort" | "leftOut" | null}>}
 */
export async function importPart(part) {
  const response = await ask({ type: "import", ...part, lang: language() });
  if (!response.ok) throw new Error((await response.json()).message);
  askToKeep();
  return response.json();
}

/** As much of a WebSocket as a table needs. */
export class DeviceSocket {
  readyState = CONNECTING;
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {((event: {code: number}) => void) | null} */
  onclose = null;
  #id = ++lastId;
  /** @type {Worker | null} */
  #worker = null;
  #code;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
    worker().then(
      (started) => this.#open(started, code),
      (error) => this.#fail(error),
    );
  }

  /** @param {string} text */
  send(text) {
    if (this.readyState !== OPEN) return;
    noteCommand(this.#code, text);
    this.#worker?.postMessage({ type: "send", id: this.#id, text });
  }

  close() {
    this.#worker?.postMessage({ type: "close", id: this.#id });
    this.#closed(1000);
  }

  /** @param {Worker} started @param {string} code */
  #open(started, code) {
    if (this.readyState === CLOSED) return;
    callers.set(this.#id, { hear: (news) => this.#hear(news), fail: (error) => this.#fail(error) });
    started.postMessage({ type: "open", id: this.#id, code });
    this.#worker = started;
    this.readyState = OPEN;
    this.onopen?.();
    for (const text of takeUnanswered(code)) this.send(text);
  }

  /** @param {{type: string, text: string, code: number}} message */
  #hear({ type, text, code }) {
    if (type === "closed") return this.#closed(code);
    noteAnswer(text);
    // By the player's first move there is something worth keeping.
    if (text.startsWith('{"type":"ack"')) askToKeep();
    this.onmessage?.({ data: text });
  }

  /** @param {Error} error */
  #fail({ message }) {
    if (this.readyState === CLOSED) return;
    const data = JSON.stringify({ type: "error", id: null, code: "unavailable", message });
    this.onmessage?.({ data });
    this.#closed(TRY_LATER);
  }

  /** @param {number} code */
  #closed(code) {
    if (this.readyState === CLOSED) return;
    this.readyState = CLOSED;
    callers.delete(this.#id);
    queueMicrotask(() => this.onclose?.({ code }));
  }
}

/** @param {object} message @returns {Promise<Response>} */
async function ask(message) {
  const started = await worker();
  const id = ++lastId;
  return new Promise((resolve, fail) => {
    /** @param {{body: string | null} & ResponseInit} reply */
    const hear = (reply) => {
      callers.delete(id);
      resolve(new Response(reply.body, reply));
    };
    callers.set(id, { hear, fail });
    started.postMessage({ ...message, id });
  });
}

/** Without this, a browser that runs short of room may clear the games. It is free to refuse. */
function askToKeep() {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}

/** After a failure, the next call starts a new one. */
function worker() {
  running ??= holdingUpdates(start()).catch(() => {
    running = null;
    throw new Error(_("The game could not start on this device. Reload the page to try again."));
  });
  return running;
}

/** If a start from the snapshot fails in any way, an ordinary one follows. */
async function start() {
  const snapshot = storedSnapshot();
  try {
    const thread = await startWorker(snapshot);
    if (await snapshot) noteSnapshotWorked();
    return thread;
  } catch (error) {
    if (!(await snapshot)) throw error;
    await discardSnapshot();
    return startWorker(Promise.resolve(undefined));
  }
}

/** @param {Promise<Blob | undefined>} snapshot @returns {Promise<Worker>} */
function startWorker(snapshot) {
  return new Promise((resolve, reject) => {
    const name = `twentynine-worker-${randomHex(8)}`;
    const thread = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
    let state = "starting";
    const end = () => {
      clearTimeout(patience);
      thread.terminate();
      if (state === "starting") reject();
      if (state === "started") abandon();
      state = "ended";
    };
    let patience = setTimeout(end, LONGEST_START);
    let isRestored = false;
    snapshot.then((found) => {
      thread.postMessage(found);
      if (!found) return;
      isRestored = true;
      clearTimeout(patience);
      patience = setTimeout(end, LONGEST_RESTORE);
    });
    thread.onerror = end;
    thread.onmessage = ({ data }) => {
      // A snapshot that starts and then fails may do so every time.
      if (data.type === "failed" && state === "started" && isRestored) giveUpSnapshot();
      if (data.type === "alive") navigator.locks?.request(name, end).catch(() => {});
      else if (data.type === "failed") end();
      else if (data.type === "lost") recover();
      else if (data.type === "idle") ensureSnapshot();
      // The player's games need the room more.
      else if (data.type === "full") giveUpSnapshot();
      else if (data.type !== "started") callers.get(data.id)?.hear(data);
      else {
        clearTimeout(patience);
        state = "started";
        resolve(thread);
      }
    };
  });
}

function recover() {
  // The page is about to go, so nobody need be told of the failure.
  if (reloadForStorage()) callers.clear();
}

function abandon() {
  running = null;
  const error = new Error(_("The game stopped unexpectedly. Your moves are saved."));
  const waiting = [...callers.values()];
  callers.clear();
  for (const caller of waiting) caller.fail(error);
}
