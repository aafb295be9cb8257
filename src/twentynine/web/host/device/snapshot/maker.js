// A worker that answers with a new snapshot, or with null. It delays no move, and has seen none.

import { makeSnapshot } from "../engine.js";

makeSnapshot(new URL("../../../../engine/", import.meta.url)).then(postMessage, (error) => {
  console.warn(error);
  postMessage(null);
});
