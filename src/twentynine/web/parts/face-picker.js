// The face that a player has picked. It stays in the browser, which tells each table that they join.

import { FACES, likeness } from "../art/avatars.js";
import { openDialog } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { recall, remember } from "../lib/storage.js";

export const ownFace = () => FACES.find((face) => face === recall("face", 0)) ?? null;

/** @param {() => void} redraw */
export function faceButton(redraw) {
  const face = ownFace();
  return button(face ? likeness(face) : icon("person"), () => openFaces(redraw), {
    class: "round own-face",
    "aria-label": _("Your face"),
    "data-open": "face",
  });
}

/** @param {() => void} redraw */
export function openFaces(redraw) {
  openDialog(
    () => _("Your face"),
    (close) =>
      facePicker(() => {
        close();
        redraw();
      }),
  );
}

/** A tap on the chosen face takes it off. @param {() => void} redraw */
function facePicker(redraw) {
  /** @param {number} face */
  const pick = (face) => {
    remember("face", face === ownFace() ? null : face);
    redraw();
  };
  const choices = FACES.map((face) =>
    button(likeness(face), () => pick(face), {
      class: "face-choice",
      "aria-label": _("Face {number}", { number: face }),
      "aria-pressed": String(face === ownFace()),
      "data-face": face,
    }),
  );
  return h("div", { class: "face-picker", role: "group", "aria-label": _("Your face") }, choices);
}
