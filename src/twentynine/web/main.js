// Shows the screen that the address names.

import { installArt } from "./art/art.js";
import { hasServer, startDeviceEarly, unreachable } from "./host/hosts.js";
import { greetServer } from "./host/identity.js";
import { wasUpdated } from "./host/offline/installer.js";
import { startOffline } from "./host/offline/lifecycle.js";
import { closeDialogs, notifyAtTop, redrawDialogs } from "./lib/dialogs.js";
import { button, fill, h } from "./lib/dom.js";
import { _ } from "./lib/i18n.js";
import { currentPage, FRONT_PAGE, linkTo } from "./lib/navigation.js";
import { community } from "./lib/site.js";
import { whyUnsupported } from "./lib/support.js";
import { sayIfSlow } from "./lib/waiting.js";
import { joinForm } from "./parts/join.js";
import { languageField, startLanguage } from "./parts/languages.js";
import { applyPreferences } from "./parts/preferences.js";
// These two come with the first visit. The other pages are fetched when opened.
import "./pages/home/screen.js";
import "./pages/table/screen.js";

/** @typedef {{element: HTMLElement, draw(): void, leave?(): void}} Screen */

/** @type {Screen | undefined} */
let screen;
let visits = 0;
const canPlay = hasServer || !whyUnsupported();

/**
 * The lines of pages/index.json, each with the stylesheets that it has yet to load.
 * @typedef {{path: string, screen: string, styles: string[]}} Listed
 * @type {(Listed & {needsQuery?: string, needsServer?: boolean})[]}
 */
const PAGES = JSON.parse(document.getElementById("pages")?.textContent ?? "[]");

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} path */
function loadStyle(path) {
  const load = () =>
    new Promise((onload, onerror) => {
      const link = h("link", { rel: "stylesheet", href: new URL(path, import.meta.url) });
      document.head.append(Object.assign(link, { onload, onerror }));
    });
  if (!styles.has(path)) styles.set(path, load());
  return styles.get(path);
}

/**
 * A screen is given the address's query, and whatever stands for the braces in its path.
 * @returns {Promise<() => Screen>}
 */
async function screenMaker() {
  if (!canPlay) return () => messageScreen(whyUnsupported, languageField);
  const { path, query } = currentPage();
  for (const page of PAGES) {
    const found = path.match(`^${page.path.replace(/\{\w+\}/g, "([^/]+)")}$`);
    if (!found || (page.needsServer && !hasServer)) continue;
    if (page.needsQuery && !query.get(page.needsQuery)) continue;
    const loading = [import(`./pages/${page.screen}`), ...page.styles.map(loadStyle)];
    const [module] = await Promise.all(loading);
    return () => new module.default(query, ...found.slice(1));
  }
  return notFound;
}

/**
 * @param {() => string} words @param {() => import("./lib/dom.js").Children} control
 * @returns {Screen}
 */
function messageScreen(words, control) {
  const element = h("div", { class: "message stack" });
  return { element, draw: () => fill(element, h("h1", {}, words()), control()) };
}

/** A browser remembers a module that failed to come, so only a reload tries again. */
const notLoaded = () =>
  messageScreen(unreachable, () => button(_("Try again"), () => location.reload()));

const notFound = () =>
  messageScreen(
    () => _("There is nothing at this address."),
    () => [
      h("a", { class: "button primary", ...linkTo(FRONT_PAGE) }, _("Front page")),
      hasServer && joinForm(),
    ],
  );

async function route() {
  const visit = ++visits;
  screen?.leave?.();
  screen = undefined;
  closeDialogs();
  const make = await sayIfSlow(screenMaker()).catch(() => notLoaded);
  if (visit !== visits) return;
  screen = make();
  document.querySelector("main")?.replaceChildren(screen.element);
  scrollTo(0, 0);
  redraw();
}

function redraw() {
  document.title = community.title ?? _("Twenty-Nine");
  screen?.draw();
  redrawDialogs();
}

async function start() {
  if (canPlay) {
    startOffline();
    startDeviceEarly();
  }
  installArt();
  applyPreferences();
  await startLanguage();
  addEventListener("popstate", route);
  for (const change of ["languagechange", "wordschange", "preferencechange"]) {
    addEventListener(change, redraw);
  }
  route();
  greetServer();
  if (wasUpdated()) notifyAtTop(_("The game has been updated."));
}

// Otherwise cannot-start.js has told the player so.
if (!("tooOld" in document.documentElement.dataset)) start();
