// What the browser remembers. Where storage is blocked it goes in the tab's history entry,
// which still outlives a reload.

/** @type {Map<string, unknown>} */
const unsaved = new Map(history.state instanceof Map ? history.state : []);

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key));
  try {
    return JSON.parse(localStorage.getItem(`twentynine.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`twentynine.${key}`, JSON.stringify(value));
    // A value kept from a time when storage was full would hide this one.
    if (unsaved.delete(key)) history.replaceState(unsaved, "");
  } catch {
    unsaved.set(key, value);
    history.replaceState(unsaved, "");
  }
}

/** Unlike `crypto.randomUUID`, this works over plain http. @param {number} bytes */
export function randomHex(bytes) {
  const values = [...crypto.getRandomValues(new Uint8Array(bytes))];
  return values.map((value) => value.toString(16).padStart(2, "0")).join("");
}
