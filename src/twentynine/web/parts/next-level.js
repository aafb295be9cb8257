// The offer of stronger opponents, for a player who has beaten the bots.

/** @import { Settings, State } from "../protocol.js" */

import { button } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { canSearch } from "./can-search.js";
import { sideOf } from "./names.js";
import { openTable, rememberSettings } from "./settings.js";

/**
 * A button for the result of a match that was won against bots, and otherwise null.
 * @param {{state: State}} table
 */
export function nextLevelOffer({ state: { table, you } }) {
  const { kind, winner, settings } = table;
  const hasWon = kind === "solo" && winner && you.seat && sideOf(winner) === sideOf(you.seat);
  const next = hasWon && levelAfter(settings.level);
  if (!next) return null;
  const [level, label] = next;
  const accept = () => {
    // A partner is never left weaker than the opponents.
    const partner = settings.partner_level === "expert" ? settings.partner_level : null;
    const bots = { level, partner_level: partner };
    rememberSettings(bots);
    return openTable("/tables", { solo: true, settings: { ...settings, ...bots } });
  };
  return button(label, accept, { "data-next-level": level });
}

/** @param {Settings["level"]} level @returns {[Settings["level"], string] | null} */
function levelAfter(level) {
  if (level === "random") return ["basic", _("Next level: Basic bots")];
  if (level === "expert" || !canSearch()) return null;
  return level === "basic"
    ? ["strong", _("Next level: Strong bots")]
    : ["expert", _("Next level: Expert bots")];
}
