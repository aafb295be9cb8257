// Shows the screen that the address names.

import { installArt } from "./art/art.js";
import { button, fill, h } from "./lib/dom.js";
import { Home, rememberTable } from "./pages/home/screen.js";
import { hasServer, startDeviceEarly, unreachable } from "./host/hosts.js";
import { _ } from "./lib/i18n.js";
import { greetServer } from "./host/identity.js";
import { joinForm } from "./parts/join.js";
import { languageField, startLanguage } from "./parts/languages.js";
import { currentPage, FRONT_PAGE, linkTo } from "./lib/navigation.js";
import { wasUpdated } from "./host/offline/installer.js";
import { startOffline } from "./host/offline/lifecycle.js";
import { applyPreferences } from "./parts/preferences.js";
import { closeDialogs, notifyAtTop, redrawDialogs } from "./lib/dialogs.js";
import { whyUnsupported } from "./lib/support.js";
import { TableScreen } from "./pages/table/screen.js";
import { sayIfSlow } from "./lib/waiting.js";

/** @typedef {{element: HTMLElement, draw(): void, leave?(): void}} Screen */

/** @type {Screen | undefined} */
let screen;
let visits = 0;
const canPlay = hasServer || !whyUnsupported();

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} name */
function loadStyle(name) {
  const load = () =>
    new Promise((onload, onerror) => {
      const href = new URL(`styles/${name}.css`, import.meta.url);
      const link = h("link", { rel: "stylesheet", href });
      document.head.append(Object.assign(link, { onload, onerror }));
    });
  if (!styles.has(name)) styles.set(name, load());
  return styles.get(name);
}

/** All but the front page and a table are fetched when opened. @returns {Promise<() => Screen>} */
async function screenMaker() {
  if (!canPlay) return () => messageScreen(whyUnsupported, languageField);
  const { page, id, query } = currentPage();
  if (!page || page === "index.html") return () => new Home();
  if (page === "t" && id) {
    rememberTable(id.toUpperCase());
    return () => new TableScreen(id.toUpperCase());
  }
  if (page === "r" && id) {
    const [module] = await Promise.all([import("./pages/review/screen.js"), loadStyle("review")]);
    return () => new module.ReviewScreen(id);
  }
  if (page === "review" && query.get("code")) {
    const [module] = await Promise.all([import("./pages/review/match.js"), loadStyle("review")]);
    return () => new module.MatchScreen(query);
  }
  if (page === "review") {
    const [module] = await Promise.all([import("./pages/review/chooser.js"), loadStyle("review")]);
    return () => new module.Chooser();
  }
  if (page === "learn") {
    const [module] = await Promise.all([import("./pages/lesson/screen.js"), loadStyle("lesson")]);
    return () => new module.LessonScreen();
  }
  if (page === "score") {
    const [module] = await Promise.all([import("./pages/score/screen.js"), loadStyle("score")]);
    return () => new module.ScoreScreen();
  }
  if (page === "ask") {
    const styles = [loadStyle("transcript"), loadStyle("position")];
    const [module] = await Promise.all([import("./pages/position/screen.js"), ...styles]);
    return () => new module.PositionScreen(query);
  }
  if (page === "puzzles") {
    const styles = [loadStyle("transcript"), loadStyle("puzzles")];
    const [module] = await Promise.all([import("./pages/puzzles/screen.js"), ...styles]);
    return () => new module.PuzzleScreen(query.get("id"));
  }
  const People = await peopleScreen(page);
  return People ? () => new People(query) : notFound;
}

/** @param {string} page @returns {Promise<(new (query: URLSearchParams) => Screen) | undefined>} */
async function peopleScreen(page) {
  const anywhere = { you: () => import("./pages/player/screen.js"), challenge: () => import("./pages/challenge/screen.js") };
  const onServer = {
    daily: () => import("./pages/daily/screen.js"),
    quick: () => import("./pages/quick/screen.js"),
    leaderboard: () => import("./pages/leaderboard/screen.js"),
  };
  const load = new Map(Object.entries({ ...anywhere, ...(hasServer && onServer) })).get(page);
  return load && (await Promise.all([load(), loadStyle("people")]))[0].Screen;
}

/** @param {() => string} words @param {() => import("./lib/dom.js").Children} control @returns {Screen} */
function messageScreen(words, control) {
  const element = h("div", { class: "message stack" });
  return { element, draw: () => fill(element, h("h1", {}, words()), control()) };
}

/** A browser remembers a module that failed to come, so only a reload tries again. */
const notLoaded = () => messageScreen(unreachable, () => button(_("Try again"), () => location.reload()));

const notFound = () =>
  messageScreen(
    () => _("There is nothing at this address."),
    () => [h("a", { class: "button primary", ...linkTo(FRONT_PAGE) }, _("Front page")), hasServer && joinForm()],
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
  document.title = _("Twenty-Nine");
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
