// Applies a change frame. The earlier state is left as it was, because screens compare the two.

/** @import { Change, State } from "../protocol.js" */

/** @param {State} state @param {Change} change @returns {State} */
export function changed(state, { set, drop, add }) {
  for (const [path, value] of Object.entries(set)) {
    state = replaced(state, path.split("."), () => value);
  }
  for (const [path, items] of Object.entries(add)) {
    state = replaced(state, path.split("."), (list) => [...list.slice(drop[path] ?? 0), ...items]);
  }
  return state;
}

/**
 * Copies only the objects along the path.
 * @param {any} object @param {string[]} path @param {(old: any) => unknown} replace @returns {any}
 */
function replaced(object, [key, ...rest], replace) {
  const value = rest.length ? replaced(object[key], rest, replace) : replace(object[key]);
  return { ...object, [key]: value };
}
