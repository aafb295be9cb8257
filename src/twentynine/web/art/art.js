// The deck and the table's furniture. The page must also load art.css.

import { backDefs } from "./back.js";
import { courtDefs } from "./courts.js";
import { faceDefs } from "./faces.js";
import { glyphDefs } from "./glyphs.js";
import { el } from "./svg.js";

export { cardBack } from "./back.js";
export { cardFace, suitIcon } from "./faces.js";
export { logo } from "./logo.js";
export { trumpMarker } from "./marker.js";
export { scoreSixes } from "./sixes.js";

/** Adds the shapes that every picture shares to the document, once. */
export function installArt() {
  if (document.getElementById("art-defs")) return;
  const defs = el("defs", {}, ...glyphDefs(), ...faceDefs(), ...courtDefs(), ...backDefs());
  // Sized to nothing, not hidden: browsers do not paint a pattern under display: none.
  document.body.append(
    el("svg", { id: "art-defs", width: 0, height: 0, "aria-hidden": "true" }, defs),
  );
}
