// Shows the screen that the address names.

import { installArt } from "./art/art.js";
import { Home } from "./home.js";
import { _ } from "./i18n.js";
import { applyPreferences } from "./preferences.js";
import { closeSheets, redrawSheets } from "./sheets.js";
import { TableScreen } from "./table/screen.js";

/** @type {{element: HTMLElement, draw(): void, leave?(): void} | undefined} */
let screen;

function route() {
  screen?.leave?.();
  closeSheets();
  const code = location.pathname.match(/^\/t\/([^/]+)/)?.[1];
  screen = code ? new TableScreen(code.toUpperCase()) : new Home();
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
addEventListener("popstate", route);
addEventListener("languagechange", redraw);
addEventListener("preferencechange", redraw);
route();
