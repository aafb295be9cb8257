// A static site runs this first, so that the engine starts while the page's modules still load.

import { offlineState } from "../offline/state.js";
import { startDevice } from "./client.js";

// A failure is reported by whatever next needs the engine.
if (offlineState() === "ready") startDevice().catch(() => {});
