// One player's preferences. They stay in the browser.

import { button } from "../lib/dom.js";
import { toggle } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { recall, remember } from "../lib/storage.js";

const DEFAULTS = {
  autoForced: false,
  askDoubles: true,
  askSingle: true,
  /** Even against bots, and on cards that nobody would call on. */
  alwaysAsk: false,
  confirmCards: false,
  /** Vibration too. */
  sounds: true,
  fourColour: false,
  reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
};

export const preferences = { ...DEFAULTS, ...recall("preferences", {}) };

/** @param {keyof typeof DEFAULTS} name @param {boolean} value */
export function prefer(name, value) {
  preferences[name] = value;
  remember("preferences", { ...recall("preferences", {}), [name]: value });
  applyPreferences();
  dispatchEvent(new Event("preferencechange"));
}

export function applyPreferences() {
  document.documentElement.classList.toggle("four-colour", preferences.fourColour);
  document.documentElement.classList.toggle("reduced-motion", preferences.reducedMotion);
}

export function muteButton() {
  const isMuted = !preferences.sounds;
  return button(icon(isMuted ? "muted" : "sound"), () => prefer("sounds", isMuted), {
    class: "round",
    "aria-label": _("Mute"),
    "aria-pressed": String(isMuted),
    "data-mute": true,
  });
}

export function preferenceFields() {
  /** @type {[keyof typeof DEFAULTS, string, string?][]} */
  const fields = [
    ["autoForced", _("Play a forced card for me"), _("After a pause, so that nobody can tell.")],
    ["askDoubles", _("Ask me about doubles"), _("When off, you never raise the stake.")],
    ["askSingle", _("Ask me about a single hand"), _("When off, you never play alone.")],
    ["confirmCards", _("Tap twice to play a card"), _("The first tap lifts it.")],
    ["sounds", _("Sound and vibration")],
    ["fourColour", _("Four-colour suits")],
    ["reducedMotion", _("Less motion")],
  ];
  return fields.map(([name, label, help]) =>
    toggle(label, preferences[name], (on) => prefer(name, on), help),
  );
}
