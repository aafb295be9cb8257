// Tells from its code or id whether a table or a review is on the device.

/** A server's codes have no L, and its review ids are 22 long. @param {string} id */
export const isOnDevice = (id) => /^L([0-9A-Z]{7}|[0-9A-Z]{11})$/i.test(id);
