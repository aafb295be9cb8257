// Where a static site's link lands. It takes the player's name, language and rules, and goes on.

import { requestJson } from "../../host/api.js";
import { nameFor } from "../../host/identity.js";
import { damagedLink, unpacked } from "../../host/packing.js";
import { _ } from "../../lib/i18n.js";
import { redirect } from "../../lib/navigation.js";
import { applyChoices, soundChoices, takeChoices } from "../../parts/backup/choices.js";
import { Page } from "../../parts/page.js";
import { rememberedSettings } from "../../parts/settings.js";

export default class ArrivalScreen extends Page {
  /** @param {URLSearchParams} query */
  constructor(query) {
    super();
    this.attempt(async () => {
      const { choices } = await soundChoices(carriedIn(query));
      // Anybody can write such a link, so it replaces no name or rules that were chosen here.
      const { differing } = await takeChoices(choices);
      await applyChoices(differing.filter(({ name }) => name === "language"));
      const rules = choices.find(({ group }) => group === "rules")?.value;
      const path = await destination(query.get("to") ?? "", { ...rememberedSettings(), ...rules });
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
    const { name, language, settings } = JSON.parse(unpacked(query.get("with") ?? ""));
    return { name, language, settings: { preset: settings.preset, options: settings.options } };
  } catch {
    throw damagedLink();
  }
}

/** @param {string} to @param {import("../../protocol.js").Settings} settings */
async function destination(to, settings) {
  if (to === "/quick") return `/quick?${new URLSearchParams({ rules: settings.preset })}`;
  if (/^\/\w/.test(to)) return to;
  const table = await requestJson("/tables", { solo: false, name: nameFor("server"), settings });
  return `/t/${table.code}`;
}
