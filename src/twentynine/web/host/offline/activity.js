// Whether a reload would interrupt the player. Each busy tab holds a shared lock, so a tab that
// gets the lock to itself knows that all are idle, even those that the browser has frozen.

import { currentPage, FRONT_PAGE } from "../../lib/navigation.js";
import { siteName } from "./state.js";

const TEXT_FIELDS = "textarea, input:not([type]), input[type=text]";
const UNDER_WAY = "dialog[open], [data-start]:disabled:not([data-held])";
const TABLE = ".board, .lobby";
const SCREEN_LOAD = 1_000;

/** @type {((value?: unknown) => void) | null} */
let release = null;
/** @type {Promise<unknown> | undefined} */
let granted;

export function watchActivity() {
  for (const type of ["click", "input", "submit", "close", "popstate", "hashchange"]) {
    addEventListener(type, () => setTimeout(lockIfBusy), { capture: true });
  }
  lockIfBusy();
}

/** Resolves once the lock that this tab last asked for has been given to it. */
export const lockGranted = () => granted;

export const isPlayingOrTyping = () => Boolean(document.querySelector(TABLE)) || hasTypedText();

/** Anywhere but on the front page, a reload looks like a crash. */
function isBusy() {
  const isFrontPage = currentPage().path === FRONT_PAGE;
  return !isFrontPage || hasTypedText() || Boolean(document.querySelector(UNDER_WAY));
}

/** Runs `task` if every tab is idle now. @param {() => Promise<unknown>} task */
export async function ifAllIdle(task) {
  lockIfBusy();
  if (release) return;
  await navigator.locks.request(siteName, { ifAvailable: true }, (lock) => lock && task());
}

function hasTypedText() {
  const fields = /** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll(TEXT_FIELDS)
  );
  return [...fields].some((field) => field.value && field.value !== field.defaultValue);
}

function lockIfBusy() {
  if (!isBusy()) {
    // The next screen is still loading, and a request during a take-over makes Chrome put it off.
    if (release) setTimeout(release, SCREEN_LOAD);
    release = null;
  } else if (!release) {
    const released = new Promise((resolve) => (release = resolve));
    granted = new Promise((resolve) => {
      navigator.locks.request(siteName, { mode: "shared" }, (lock) => {
        resolve(lock);
        return released;
      });
    });
  }
}
