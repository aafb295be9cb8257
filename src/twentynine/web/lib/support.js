// Whether this browser can run the engine.

import { _ } from "./i18n.js";

// A module with one function, which returns i8x16.splat(0).
const USES_SIMD = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
];

/** A sentence for the player, or "" if nothing is lacking. */
export function whyUnsupported() {
  /** @type {[string, () => unknown][]} */
  const needs = [
    ["WebAssembly SIMD", () => WebAssembly.validate(new Uint8Array(USES_SIMD))],
    ["Module Workers", hasModuleWorkers],
    ["DecompressionStream", () => DecompressionStream],
    ["IndexedDB", () => indexedDB],
  ];
  const feature = needs.find(([, check]) => !passes(check))?.[0];
  if (!feature) return "";
  return _(
    "This browser cannot run the game, because {feature} is missing or turned off. Update it, or try another.",
    { feature },
  );
}

/** @param {() => unknown} check */
function passes(check) {
  try {
    return Boolean(check());
  } catch {
    return false;
  }
}

/** Only a browser with module workers reads `type`. The bad value keeps this one from starting. */
function hasModuleWorkers() {
  let wasRead = false;
  const options = {
    get type() {
      wasRead = true;
      return /** @type {WorkerType} */ ("none");
    },
  };
  passes(() => new Worker("data:,", options));
  return wasRead;
}
