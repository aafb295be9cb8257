// The service worker. It stores one version of the site, whole, and answers from it.
// This is a classic script in one file, since Firefox cannot run a module here.

/** @import { Scope } from "./host/offline/service-worker.js" */

/**
 * @typedef {{path: string, bytes: number, sha256: string, text?: string}} Listed Only the page has
 * `text`.
 */
/**
 * @typedef {{version: string, files: Listed[], pages?: string[]}} Listing Only a server has
 * `pages`.
 */

const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));

/** A server that no longer offers the site leaves this empty, and the worker removes itself. */
const VERSION = /** @type {string} */ ("__VERSION__");
const ROOT = worker.registration.scope;
// Sites under different paths of one origin share its caches and channels.
const NAME = `twentynine ${ROOT}`;
// It is stored last, so it also marks a finished download.
const LISTING_KEY = `${ROOT}files.json?${VERSION}`;
// From host/device/snapshot/store.js. It only saves time, so it makes way for an update.
const SNAPSHOT = `${ROOT}engine/snapshot`;
const PAGE = "index.html";
const HOSTS_OWN_PAGE = "404.html";
const SMALL_FILES_AT_ONCE = 5;
const LARGE_FILE = 200_000;
const LONGEST_SILENCE = 60_000;
const LONGEST_PAGE_LOAD = 30_000;
const PROGRESS_STEPS = 200;

const news = new BroadcastChannel(NAME);
/** @type {Listing | undefined} */
let listing;
/** @type {Promise<void> | null} */
let storing = null;
/**
 * @type {Map<string, (value?: unknown) => void>} What to call when a page has loaded, by its id.
 */
const loading = new Map();

worker.addEventListener("install", (event) => VERSION && event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(VERSION ? prune() : uninstall()));

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const isOurs = method === "GET" && url.startsWith(ROOT) && !url.startsWith(`${ROOT}api/v1/`);
  if (!VERSION || !isOurs) return;
  if (event.request.mode === "navigate") event.waitUntil(holdUpdates(event.resultingClientId));
  event.respondWith(answer(event.request));
});

// The pages of older versions send these too, so their meaning must not change.
worker.addEventListener("message", (event) => {
  /** @param {unknown} value */
  const reply = (value) => event.ports[0].postMessage(value);
  loading.get(event.source.id)?.();
  if (event.data === "version") reply(VERSION);
  if (event.data === "take-over") worker.skipWaiting();
  if (event.data === "complete") {
    const completed = store().then(() => worker.clients.claim());
    event.waitUntil(
      completed
        .then(
          () => true,
          () => false,
        )
        .then(reply),
    );
  }
});

/**
 * A page that is loading may be a deal being reloaded, and cannot yet take the lock of
 * host/offline/activity.js. This holds it until the page's first message.
 * @param {string} id
 */
async function holdUpdates(id) {
  const loaded = new Promise((resolve) => {
    loading.set(id, resolve);
    setTimeout(resolve, LONGEST_PAGE_LOAD);
  });
  // A take-over that has begun waits for this event, so this must not wait for it.
  await navigator.locks.request(
    NAME,
    { mode: "shared", ifAvailable: true },
    (held) => held && loaded,
  );
  loading.delete(id);
}

/** Versions share one cache, so a file that has not changed is stored once. @param {Listed} file */
const keyOf = (file) => `${ROOT}${file.path}?${file.sha256}`;

/** @param {string} key */
const stored = (key) => caches.match(key, { cacheName: NAME });

/** @returns {Promise<Listing | undefined>} */
async function storedListing() {
  listing ??= await (await stored(LISTING_KEY))?.json();
  return listing;
}

/** @param {Listing} wanted */
async function missingFrom(wanted) {
  const present = new Set((await (await caches.open(NAME)).keys()).map(({ url }) => url));
  return wanted.files.filter((file) => !present.has(keyOf(file)));
}

/** @param {Request} request */
async function answer(request) {
  const known = await storedListing().catch(() => undefined);
  if (!known) return fetch(request);
  const path = request.url.slice(ROOT.length).split(/[?#]/)[0] || PAGE;
  const isPage = path === PAGE || known.pages?.some((page) => new RegExp(page).test(`/${path}`));
  const file = known.files.find((each) => each.path === (isPage ? PAGE : path));
  if (!file) return fetch(request);
  if (isPage) return page(request, known, file);
  return (await stored(keyOf(file))) ?? download(file);
}

/**
 * The page is told its version, and whether all of it is here.
 * @param {Request} request @param {Listing} known @param {Listed} file
 */
async function page(request, known, file) {
  const isWhole = (await missingFrom(known)).length === 0;
  const fresh = isWhole ? null : await fetch(request).catch(() => null);
  if (fresh) {
    // The browser has evicted files. The host's page may be newer, so it gets none of the rest.
    await (await caches.open(NAME)).delete(LISTING_KEY);
    listing = undefined;
    return fresh;
  }
  const kept = await stored(keyOf(file));
  if (!kept) return Response.error();
  const marks = `data-version="${VERSION}" data-offline="${isWhole ? "ready" : "loading"}"`;
  return new Response((await kept.text()).replace("<html", `<html ${marks}`), kept);
}

/** Downloads whatever is missing. What arrived before a failure is kept for the next try. */
function store() {
  storing ??= storeMissing()
    .catch(async (error) => {
      const isCut = error.name === "TypeError" || error.name === "AbortError";
      const isFull = error.name === "QuotaExceededError";
      news.postMessage({ isCut, isFull });
      if (isFull) await (await caches.open(NAME)).delete(SNAPSHOT, { ignoreSearch: true });
      throw error;
    })
    .finally(() => (storing = null));
  return storing;
}

async function storeMissing() {
  const wanted = (await storedListing()) ?? (await hostListing());
  const waiting = (await missingFrom(wanted)).sort((a, b) => b.bytes - a.bytes);
  const count = progressCounter(wanted.files, waiting);
  /** @param {Listed[]} queue */
  const downloadInTurn = async (queue) => {
    for (let file = queue.shift(); file; file = queue.shift()) await download(file, count);
  };
  // Large files go one at a time. Side by side, a break in the link would lose them all.
  const large = waiting.filter((file) => file.bytes >= LARGE_FILE);
  const small = waiting.filter((file) => file.bytes < LARGE_FILE);
  const turns = [large, ...Array(SMALL_FILES_AT_ONCE).fill(small)].map(downloadInTurn);
  await Promise.allSettled(turns);
  await Promise.all(turns);
  if ((await missingFrom(wanted)).length) throw new Error("Files were evicted as they arrived.");
  if (await stored(LISTING_KEY)) return;
  await (await caches.open(NAME)).put(LISTING_KEY, new Response(JSON.stringify(wanted)));
}

/** @returns {Promise<Listing>} */
async function hostListing() {
  const { body } = await read(`${ROOT}files.json`, "no-cache", () => {});
  /** @type {Listing} */
  const found = await new Response(body).json();
  if (found.version !== VERSION) throw new Error(`The host has ${found.version}, not ${VERSION}.`);
  return { ...found, files: found.files.filter(({ path }) => path !== HOSTS_OWN_PAGE) };
}

/** @param {Listed[]} all @param {Listed[]} missing @returns {(bytes: number) => void} */
function progressCounter(all, missing) {
  /** @param {Listed[]} files */
  const size = (files) => files.reduce((sum, file) => sum + file.bytes, 0);
  const total = size(all);
  let done = total - size(missing);
  let told = -1;
  return (bytes) => {
    done += bytes;
    const step = Math.floor((PROGRESS_STEPS * done) / total);
    if (step <= told) return;
    told = step;
    news.postMessage({ share: step / PROGRESS_STEPS });
  };
}

/**
 * Stores a file, if the host has the very one that is listed.
 * @param {Listed} file @param {(bytes: number) => void} [count]
 */
async function download(file, count = () => {}) {
  // The HTTP cache often has it already, but may have another version's.
  for (const mode of /** @type {const} */ (["force-cache", "reload"])) {
    const {
      ok,
      headers,
      body: sent,
    } = await read(ROOT + (file.path === PAGE ? "" : file.path), mode, count);
    // Some hosts add to the HTML that they serve, so the page takes only its headers from there.
    const body = file.text ? await new Blob([file.text]).arrayBuffer() : sent;
    if (ok && (await sha256(body)) === file.sha256) {
      for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
      await (await caches.open(NAME)).put(keyOf(file), new Response(body, { headers }));
      return new Response(body, { headers });
    }
    count(-sent.byteLength);
  }
  throw new Error(`${file.path} is not the file of version ${VERSION}.`);
}

/**
 * A poor signal often stalls without failing, so silence counts as a failure.
 * @param {string} url @param {RequestCache} cache @param {(bytes: number) => void} count
 */
async function read(url, cache, count) {
  const stop = new AbortController();
  const wait = () => setTimeout(() => stop.abort(), LONGEST_SILENCE);
  let silence = wait();
  try {
    const response = await fetch(url, { cache, signal: stop.signal });
    const reader = response.body?.getReader();
    const chunks = [];
    for (;;) {
      const chunk = (await reader?.read())?.value;
      if (!chunk) break;
      clearTimeout(silence);
      silence = wait();
      chunks.push(chunk);
      count(chunk.length);
    }
    const body = await new Blob(chunks).arrayBuffer();
    return { ok: response.ok, headers: new Headers(response.headers), body };
  } finally {
    clearTimeout(silence);
  }
}

/** @param {ArrayBuffer} body */
async function sha256(body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Deletes the files of other versions, unless a newer one is on its way. */
async function prune() {
  const known = await storedListing();
  const cache = await caches.open(NAME);
  const keys = await cache.keys();
  if (!known || worker.registration.installing || worker.registration.waiting) return;
  const needed = new Set([LISTING_KEY, ...known.files.map(keyOf)]);
  await Promise.all(keys.filter(({ url }) => !needed.has(url)).map((key) => cache.delete(key)));
}

/** The player's matches are in IndexedDB, and stay there. */
async function uninstall() {
  await caches.delete(NAME);
  await worker.registration.unregister();
}
