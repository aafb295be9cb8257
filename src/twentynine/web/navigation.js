// Moving between our pages without loading anything again.

const landing = location.href;
let moved = false;

/** @param {string} path */
export function go(path) {
  moved = true;
  history.pushState(history.state, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Goes on from a page that Back should skip. @param {string} path */
export function redirect(path) {
  history.replaceState(history.state, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Whoever came by a link has no page of ours behind them. */
export const back = () => (moved && location.href !== landing ? history.back() : go("/"));

/** A click handler for a link to one of our own pages. @param {MouseEvent} event */
export function follow(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { pathname, search } = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  go(pathname + search);
}
