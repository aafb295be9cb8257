// Which host answers a request or holds a table: the server, or this device.

import { notifyAtTop } from "../lib/dialogs.js";
import { _, language } from "../lib/i18n.js";
import { isStatic, siteRoot } from "../lib/site.js";
import { randomHex, recall, remember } from "../lib/storage.js";
import { isOnDevice } from "./device/ids.js";
import { engineDownloaded } from "./offline/lifecycle.js";
import { holdingUpdates, offlineState } from "./offline/state.js";

/** @typedef {"server" | "device"} Host */
/** @typedef {WebSocket | import("./device/client.js").DeviceSocket} Socket */

export const API = new URL("api/v1", siteRoot).href;
// A poor signal often hangs instead of failing.
const PATIENCE = 30_000;

// The first parts of the paths that only a server answers, from `twentynine.features.SERVER_ONLY`.
const SERVER_ONLY =
  document.querySelector("meta[name=server-only]")?.getAttribute("content")?.split(" ") ?? [];

// These come before anything is drawn, and are the same for everybody.
const NEEDS_NO_SECRET = /^\/(languages|options)/;

/** What this browser's seats on the server belong to. Empty until `findSecret` has ended. */
export let secret = recall("secret", "");
/** @type {Promise<void> | undefined} */
let finding;

/** A browser that has lost its secret may still have the server's cookie, so it asks first. */
async function findSecret() {
  if (secret) return;
  const ask = async () => {
    const response = await overNetwork(new URL(`${API}/player/recall`), { method: "POST" });
    const answer = response.ok && (await response.json().catch(() => null));
    if (!answer) throw new Error(unreachable());
    // Another tab may have made one meanwhile.
    secret = recall("secret", "") || answer.secret || randomHex(24);
    remember("secret", secret);
  };
  finding ??= ask().finally(() => (finding = undefined));
  await finding;
}

/** A browser that has been signed out goes on as a new player. @param {string} refused */
export function replaceSecret(refused) {
  // Another tab or request may have done this already.
  const kept = recall("secret", refused);
  secret = kept === refused ? randomHex(24) : kept;
  remember("secret", secret);
  if (kept === refused) dispatchEvent(new Event("secretchange"));
  return kept === refused;
}

export const hasServer = !isStatic;
export const hasDevice = () => isStatic || offlineState() === "ready";

/** The hosts that may hold this player's tables. @returns {Host[]} */
export function hosts() {
  if (!hasServer) return ["device"];
  return hasDevice() ? ["device", "server"] : ["server"];
}

/** @param {string} id A table's code or a review's id. @returns {Host} */
export function hostOf(id) {
  // A stray link must not make a visitor download the engine.
  return !hasServer || (isOnDevice(id) && offlineState() !== "none") ? "device" : "server";
}

/**
 * A table or a review stays where it was made. Anything else that one person can do goes to the
 * device, if there is one.
 * @param {string} path @param {any} body @returns {Host}
 */
export function hostFor(path, body) {
  if (hasServer && SERVER_ONLY.includes(path.split(/[/?]/)[1])) return "server";
  const id = /^\/(?:tables|reviews)\/([^/?]+)/.exec(path)?.[1] ?? body?.code ?? body?.review;
  if (id) return hostOf(id);
  return path === "/tables" && !body?.solo && hasServer ? "server" : hosts()[0];
}

/**
 * Rejects with an error whose message can be shown.
 * @param {Host} host @param {string} method @param {string} path @param {unknown} body
 * @param {{key?: string, signal?: AbortSignal}} [options] The server acts once on each `key`.
 * @returns {Promise<Response>}
 */
export async function send(host, method, path, body, { key, signal } = {}) {
  if (host === "server") {
    if (!NEEDS_NO_SECRET.test(path)) await findSecret();
    const url = new URL(API + path);
    url.searchParams.set("lang", language());
    const sent = secret;
    const response = await overNetwork(url, {
      method,
      signal,
      // Leaving the queue must outlive a page that is being closed.
      keepalive: method === "DELETE",
      headers: {
        Authorization: `Bearer ${secret}`,
        "Content-Type": "application/json",
        ...(key && { "Idempotency-Key": key }),
      },
      body: body ? JSON.stringify(body) : null,
    });
    const refusal =
      response.status === 401 &&
      (await response
        .clone()
        .json()
        .catch(() => null));
    if (refusal?.code !== "signed-out") return response;
    if (replaceSecret(sent)) notifyAtTop(refusal.message);
    // Do not repeat a change to the signed-out player's data as the new player.
    return method !== "GET" && path.startsWith("/player")
      ? response
      : send(host, method, path, body, { key, signal });
  }
  // Only the server knows whether a rated match is over. With no signal, none is being played.
  if (path === "/position/hint" && hasServer && recall("quick-match", false)) {
    const response = await send("server", method, path, body).catch(() => null);
    if (response?.ok) remember("quick-match", false);
    if (response?.ok || response?.status === 400) return response;
  }
  // The site has these answers as files, so that the front page need not wait for the engine.
  if (path.startsWith("/languages")) return siteAnswer(path);
  if (path === "/options") return siteAnswer(`/options/${language()}`);
  return (await device()).deviceFetch(method, path, body, language());
}

/**
 * The caller makes the socket itself, since a device's may open before an `await` returns.
 * @param {Host} host @returns {Promise<(code: string) => Socket>} Rejects as `send` does.
 */
export async function socketMaker(host) {
  if (host === "server") {
    await findSecret();
    return (code) => new WebSocket(`${API.replace("http", "ws")}/tables/${code}/socket`);
  }
  const { DeviceSocket } = await device();
  return (code) => new DeviceSocket(code);
}

/** The device's client, which is fetched when first needed. */
export async function device() {
  try {
    const [client] = await Promise.all([import("./device/client.js"), engineDownloaded()]);
    return client;
  } catch {
    throw new Error(_("The game could not start on this device. Reload the page to try again."));
  }
}

/** The engine takes seconds to start. A failure is reported by whatever next needs it. */
export function startDeviceEarly() {
  if (!hasDevice()) return;
  const starting = device()
    .then((client) => client.startDevice())
    .catch(() => {});
  // The client does this too, but has yet to load.
  if (offlineState() === "ready") holdingUpdates(starting);
}

export const unreachable = () => _("The server cannot be reached. Try again in a moment.");

/** @param {string} path */
const siteAnswer = (path) => overNetwork(new URL(`api${path}.json`, siteRoot));

/** @param {URL} url @param {RequestInit} [options] */
async function overNetwork(url, options = {}) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  options.signal?.addEventListener("abort", () => stop.abort());
  try {
    const response = await fetch(url, { ...options, signal: stop.signal });
    // The signal can also fail half way through the body.
    await response.clone().arrayBuffer();
    return response;
  } catch {
    throw new Error(unreachable());
  } finally {
    clearTimeout(timer);
  }
}
