// Where a static site's link lands. It takes the player's name, language and rules, and goes on.

import { requestJson } from "../../host/api.js";
import { nameFor } from "../../host/identity.js";
import { damagedLink, unpacked } from "../../host/packing.js";
import { _ } from "../../lib/i18n.js";
import { redirect } from "../../lib/navigation.js";
import { applyChoices, soundChoices, takeChoices } from "../../parts/backup/choices.js";
import { Page } from "../../parts/page.js";
import { rememberedSettings, withLength } from "../../parts/settings.js";

export default class ArrivalScreen extends Page {
  /** @param {URLSearchParams} query */
  constructor(query) {
    super();
    this.attempt(async () => {
      const { own, site, deals } = carriedIn(query);
      const { choices } = await soundChoices(own);
      // Anybody can write such a link, so it replaces no name or rules that were chosen here.
      const { differing } = await takeChoices(choices);
      await applyChoices(differing.filter(({ name }) => name === "language"));
      await takeChoices((await soundChoices({ language: site.language })).choices);
      const rules = choices.find(({ group }) => group === "rules")?.value ?? site.rules;
      const settings = withLength({ ...rememberedSettings(), ...rules }, deals);
      const path = await destination(query.get("to") ?? "", settings);
      if (!this.hasLeft) redirect(path);
    });
  }

  draw() {
    this.show(_("Play with friends"), null);
  }
}

/** @param {URLSearchParams} query */
function carriedIn(query) {
  try {
    const { own, site, deals = null } = JSON.parse(unpacked(query.get("with") ?? ""));
    const settings = { preset: own.settings.preset, options: own.settings.options };
    return { own: { name: own.name, language: own.language, settings }, site: { ...site }, deals };
  } catch {
    throw damagedLink();
  }
}

/** @param {string} to @param {Partial<import("../../protocol.js").Settings>} settings */
async function destination(to, settings) {
  const { preset: rules = "classic" } = settings;
  if (to === "/quick") return `/quick?${new URLSearchParams({ rules })}`;
  if (/^\/\w/.test(to)) return to;
  const table = await requestJson("/tables", { solo: false, name: nameFor("server"), settings });
  return `/t/${table.code}`;
}
