// Runs `twentynine.device`: each message in turn, and a step of other work whenever none waits.

import { startEngine } from "./engine.js";
import * as storage from "./storage.js";

/**
 * @typedef {object} Bridge
 * @property {(message: string) => string} receive
 * @property {() => string} work
 * @property {(answer: string) => string} resume
 */

const IDLE_AFTER = 2_000;

/** @type {object[]} */
const inbox = [];
const otherTabs = new BroadcastChannel("twentynine-tables");
// A message to oneself comes round at once, where a timeout would be held back for 4 ms.
const alarm = new MessageChannel();
let wake = () => {};

alarm.port1.onmessage = () => wake();
/** @param {MessageEvent} event */
function receive({ data }) {
  inbox.push(data);
  wake();
}
otherTabs.onmessage = receive;
// The page's first message is the snapshot, if it has one.
const snapshot = new Promise((resolve) => {
  self.onmessage = ({ data }) => {
    self.onmessage = receive;
    resolve(data);
  };
});

// The page waits for this lock, and so learns if the browser silently ends this worker.
(navigator.locks?.request(self.name, run) ?? run()).catch((error) => {
  console.error(error);
  postMessage({ type: "failed" });
});

async function run() {
  postMessage({ type: "alive" });
  const python = await startEngine(new URL("../../../engine/", import.meta.url), snapshot);
  /** @type {Bridge} */
  const bridge = python.pyimport("twentynine.device.bridge").Bridge(post);
  postMessage({ type: "started" });
  for (;;) {
    while (inbox.length) {
      await finish(bridge, bridge.receive(JSON.stringify(inbox.shift())));
    }
    const seconds = await finish(bridge, bridge.work());
    if (!inbox.length) await pause(seconds);
  }
}

/** @param {string} text */
function post(text) {
  const message = JSON.parse(text);
  if (message.type === "changed") otherTabs.postMessage(message);
  else postMessage(message);
}

/**
 * Carries out what a call asks for, until it ends.
 * @param {Bridge} bridge @param {string} text
 * @returns {Promise<number | null>} How soon there is more work.
 */
async function finish(bridge, text) {
  /** @type {Record<string, (...given: any[]) => Promise<unknown>>} */
  const requests = storage;
  for (;;) {
    const { ask, wait } = JSON.parse(text);
    if (!ask) return wait;
    const answer = await requests[ask[0]](...ask.slice(1)).then((value) => ({ value }), failed);
    text = bridge.resume(JSON.stringify(answer));
  }
}

/** @param {import("./database.js").StorageError} error */
function failed({ failure }) {
  if (failure === "lost" || failure === "full") postMessage({ type: failure });
  return { failure };
}

/** Until the time is up or a message comes. @param {number | null} seconds */
async function pause(seconds) {
  let timer;
  await new Promise((resolve) => {
    wake = () => resolve(null);
    if (seconds === 0) alarm.port2.postMessage(null);
    else if (seconds !== null) timer = setTimeout(wake, Math.ceil(seconds * 1000));
    else timer = setTimeout(() => postMessage({ type: "idle" }), IDLE_AFTER);
  });
  clearTimeout(timer);
}
