// Moving between the front page and tables without loading anything again.

/** @param {string} path */
export function go(path) {
  history.pushState(history.state, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** A click handler for a link to one of our own pages. @param {MouseEvent} event */
export function follow(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(/** @type {HTMLAnchorElement} */ (event.currentTarget).pathname);
}
