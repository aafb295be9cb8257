// A table's socket, which reconnects by itself and resends commands until they are answered.

/** @import { Socket } from "./hosts.js" */
/** @import { Command, Frame, Hint, Refusal, State } from "../protocol.js" */

import { language } from "../lib/i18n.js";
import { randomHex } from "../lib/storage.js";
import { holdTapped } from "../lib/taps.js";
import { changed } from "./changes.js";
import { hostOf, replaceSecret, secret, socketMaker } from "./hosts.js";

const FINAL_CLOSES = [4400, 4404];
const TRY_LATER = 1013;
const PING_EVERY = 15_000;
// After this much silence: ask for a sign of life, tell the player, and try a new socket.
const PING_AFTER = 800;
const WARN_AFTER = 2_200;
const REOPEN_AFTER = 10_000;
const PING = '{"type":"ping"}';
const LONGEST_BACKOFF = 5_000;
// The device gets few tries, since each starts the engine again and waiting rarely helps.
const DEVICE_RETRIES = 1;

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} state
 * @property {(move: number, hint: Hint) => void} hint
 * @property {(refusal: Refusal) => void} refused
 * @property {(reason: string) => void} unsaved The storage failed, so the table has not moved on.
 * @property {(reason: string, worthRetrying: boolean, code?: string) => void} ended This connection
 * has given up.
 * @property {(online: boolean, reason?: string) => void} online
 */

export class Connection {
  /** @type {Socket | null} */
  #socket = null;
  /** @type {Map<string, string>} */
  #unanswered = new Map();
  /** What this socket's next change applies to. @type {State | null} */
  #state = null;
  #failures = 0;
  #retry = 0;
  /** The timers that run while an answer is awaited. @type {number[]} */
  #silence = [];
  /** The player has been warned about a socket that may yet answer. */
  #isInDoubt = false;
  #listening = new AbortController();
  #isOpening = false;
  #heartbeat = 0;
  #code;
  #host;
  #listener;

  /** @param {string} code @param {Listener} listener */
  constructor(code, listener) {
    this.#code = code;
    this.#host = hostOf(code);
    this.#listener = listener;
    const options = { signal: this.#listening.signal };
    const retell = () => this.#write(JSON.stringify({ type: "lang", lang: language() }));
    addEventListener("languagechange", retell, options);
    if (this.#host === "server") {
      this.#heartbeat = setInterval(() => this.#write(PING), PING_EVERY);
      addEventListener("offline", () => this.#wentOffline(), options);
      addEventListener("online", () => this.#wake(), options);
    }
    // On the device, the ping fetches what other tabs played while this one was frozen.
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), options);
    this.#open();
  }

  /** @param {Command} command */
  send(command) {
    const id = randomHex(12);
    const text = JSON.stringify({ ...command, id });
    holdTapped();
    this.#unanswered.set(id, text);
    this.#write(text);
  }

  close() {
    this.#listening.abort();
    clearInterval(this.#heartbeat);
    this.#drop();
  }

  async #open() {
    if (this.#isOpening) return;
    this.#drop();
    this.#isOpening = true;
    try {
      const make = await socketMaker(this.#host);
      if (!this.#listening.signal.aborted) this.#listenTo(make(this.#code));
    } catch (error) {
      if (this.#host === "device") this.#end(/** @type {Error} */ (error).message, true);
      else if (!this.#listening.signal.aborted) this.#reopenLater();
    }
    this.#isOpening = false;
  }

  /** @param {Socket} socket */
  #listenTo(socket) {
    this.#socket = socket;
    /** @type {Refusal | null} */
    let refusal = null;
    const sent = secret;
    this.#expectAnswer();
    socket.onopen = () => {
      this.#write(JSON.stringify({ type: "hello", secret: sent, lang: language(), changes: true }));
      for (const text of this.#unanswered.values()) this.#write(text);
    };
    socket.onmessage = (/** @type {{data: string}} */ event) => {
      /** @type {Frame} */
      const message = JSON.parse(event.data);
      if (message.type === "error" && !message.id) refusal = message;
      this.#receive(message);
    };
    socket.onclose = (/** @type {{code: number}} */ event) => {
      if (event.code === TRY_LATER) return this.#reopenLater(refusal?.message);
      if (!refusal || !FINAL_CLOSES.includes(event.code)) return this.#reopenLater();
      if (refusal.code === "signed-out") replaceSecret(sent);
      this.#end(refusal.message, refusal.code === "too-many", refusal.code);
    };
  }

  /** @param {string} reason @param {boolean} worthRetrying @param {string} [code] */
  #end(reason, worthRetrying, code) {
    if (this.#listening.signal.aborted) return;
    this.close();
    this.#listener.ended(reason, worthRetrying, code);
  }

  /** @param {Frame} message */
  #receive(message) {
    this.#stopWaiting();
    if (this.#isInDoubt) this.#listener.online(true);
    this.#isInDoubt = false;
    if (message.type === "error" && message.code === "storage") {
      this.#listener.unsaved(message.message);
    }
    if (message.type === "state") {
      this.#show(message);
    } else if (message.type === "change" && this.#state) {
      this.#show(changed(this.#state, message));
    } else if (message.type === "error" && message.code === "unavailable") {
      this.#reopenLater(message.message);
    } else if ("id" in message && message.id && this.#unanswered.delete(message.id)) {
      if (message.type === "error") this.#listener.refused(message);
      if (message.type === "hint") this.#listener.hint(message.move, message.hint);
    }
    if (this.#socket && this.#unanswered.size) this.#expectAnswer();
  }

  /** @param {State} state */
  #show(state) {
    this.#state = state;
    this.#failures = 0;
    this.#listener.online(true);
    this.#listener.state(state);
  }

  /** @param {string} text */
  #write(text) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(text);
    this.#expectAnswer();
  }

  // A phone that changes network leaves a socket that looks open and says nothing. The device has
  // no network to lose, may be slow to start, and says so itself if it stops.
  #expectAnswer() {
    if (this.#host === "device" || this.#silence.length) return;
    this.#silence = [
      // A hint can take seconds, so ping to tell a slow hint from a bad connection.
      setTimeout(() => this.#state && this.#write(PING), PING_AFTER),
      setTimeout(() => this.#warn(), WARN_AFTER),
      setTimeout(() => this.#reopenLater(), REOPEN_AFTER),
    ];
  }

  #stopWaiting() {
    for (const timer of this.#silence.splice(0)) clearTimeout(timer);
  }

  // A socket that has yet to bring a state is already shown as loading or reconnecting.
  #warn() {
    if (!this.#state) return;
    this.#isInDoubt = true;
    this.#listener.online(false);
  }

  // The socket is kept, because a server on this same machine still answers.
  #wentOffline() {
    this.#warn();
    this.#write(PING);
  }

  #wake() {
    if (this.#socket) this.#write(PING);
    else this.#open();
  }

  /** @param {string} [reason] What the host said, if it turned this socket away. */
  #reopenLater(reason) {
    const isHopeless = this.#host === "device" && this.#failures >= DEVICE_RETRIES;
    if (isHopeless && reason) return this.#end(reason, true);
    this.#drop();
    this.#listener.online(false, reason);
    const backoff = Math.min(250 * 2 ** this.#failures++, LONGEST_BACKOFF);
    // The jitter keeps a restarted server's players from all arriving at once.
    this.#retry = setTimeout(() => this.#open(), backoff * (0.5 + Math.random() / 2));
  }

  #drop() {
    clearTimeout(this.#retry);
    this.#stopWaiting();
    this.#state = null;
    this.#isInDoubt = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
