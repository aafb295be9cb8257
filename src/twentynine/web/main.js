// Shows the screen that the address names.

import { installArt } from "./art/art.js";
import { fill, h } from "./dom.js";
import { Home } from "./home.js";
import { _ } from "./i18n.js";
import { startLanguage } from "./languages.js";
import { applyPreferences } from "./preferences.js";
import { closeSheets, redrawSheets } from "./sheets.js";
import { TableScreen } from "./table/screen.js";

/** @typedef {{element: HTMLElement, draw(): void, leave?(): void}} Screen */

/** @type {Screen | undefined} */
let screen;
let visits = 0;

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} name */
function loadStyle(name) {
  const load = () =>
    new Promise((onload, onerror) => {
      const link = h("link", { rel: "stylesheet", href: `/static/styles/${name}.css` });
      document.head.append(Object.assign(link, { onload, onerror }));
    });
  if (!styles.has(name)) styles.set(name, load());
  return styles.get(name);
}

/** The review and the lesson are fetched only when they are opened. @returns {Promise<() => Screen>} */
async function screenMaker() {
  const [, page, id] = location.pathname.split("/");
  if (page === "t" && id) return () => new TableScreen(id.toUpperCase());
  if (page === "r" && id) {
    const [module] = await Promise.all([import("./review/screen.js"), loadStyle("review")]);
    return () => new module.ReviewScreen(id);
  }
  if (page === "review") {
    const [module] = await Promise.all([import("./review/chooser.js"), loadStyle("review")]);
    return () => new module.Chooser(new URLSearchParams(location.search));
  }
  if (page === "learn") {
    const [module] = await Promise.all([import("./lesson/screen.js"), loadStyle("lesson")]);
    return () => new module.LessonScreen();
  }
  return () => new Home();
}

/** A browser remembers a module that failed to come, so only a reload tries again. @returns {Screen} */
function unreachable() {
  const element = h("div", { class: "message stack" });
  const draw = () =>
    fill(
      element,
      h("h1", {}, _("The server cannot be reached. Try again in a moment.")),
      h("a", { class: "button", href: location.href }, _("Try again")),
    );
  return { element, draw };
}

async function route() {
  const visit = ++visits;
  screen?.leave?.();
  screen = undefined;
  closeSheets();
  const make = await screenMaker().catch(() => unreachable);
  if (visit !== visits) return;
  screen = make();
  document.querySelector("main")?.replaceChildren(screen.element);
  scrollTo(0, 0);
  redraw();
}

function redraw() {
  document.title = _("Twenty-Nine");
  screen?.draw();
  redrawSheets();
}

installArt();
applyPreferences();
await startLanguage();
addEventListener("popstate", route);
for (const change of ["languagechange", "wordschange", "preferencechange"]) {
  addEventListener(change, redraw);
}
route();
