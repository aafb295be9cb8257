// Our pages' addresses, and moving between them without loading anything again. A page is named
// by a path, such as /t/CODE. A static host has no route for that, so there it follows a #.

import { isStatic } from "./site.js";

let landing = location.href;
let moved = false;

/** @param {string} path */
const address = (path) => (isStatic ? `#${path}` : path);

/** The page that the address names. */
export function currentPage() {
  // A server's links may use the fragment too, so that a long record is not sent to it.
  const isInFragment = isStatic || (location.pathname === "/" && location.hash.startsWith("#/"));
  const named = isInFragment ? location.hash.slice(1) : location.pathname + location.search;
  const [route, query] = named.split("?");
  const parts = route.replace(/\/(index\.html)?$/, "").split("/");
  return { path: `/${parts.slice(1).join("/")}`, query: new URLSearchParams(query) };
}

/** @param {string} path */
export function go(path) {
  moved = true;
  history.pushState(history.state, "", address(path));
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Goes on from a page that Back should skip. @param {string} path */
export function redirect(path) {
  rewrite(path);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Puts the open screen's state in the address, with no new step for Back. @param {string} path */
export function rewrite(path) {
  const isLanding = location.href === landing;
  history.replaceState(history.state, "", address(path));
  if (isLanding) landing = location.href;
}

export const FRONT_PAGE = "/";

/** Goes back, or to the front page if this is the first of our pages in the history. */
export const back = () => (moved && location.href !== landing ? history.back() : go(FRONT_PAGE));

/** The properties of a link to one of our own pages. @param {string} path */
export function linkTo(path) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(path);
  };
  return { href: address(path), onclick };
}
