// A daily deal's result beside the expert's, which may take a while longer.

/** @import { DailyLine } from "../../protocol.js" */
/** @import { Table } from "../table.js" */

import { hostOf } from "../../host/hosts.js";
import { h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { currentPage } from "../../lib/navigation.js";
import { signed } from "../../parts/names.js";

const ASK_AGAIN = 1000;

/** Null until the expert has finished. @type {WeakMap<Table, DailyLine | null>} */
const lines = new WeakMap();

/** @param {Table} table */
export function besideExpert(table) {
  if (!table.state.table.daily || !table.state.you.seat) return null;
  if (!lines.has(table)) {
    lines.set(table, null);
    ask(table);
  }
  const { code, gain = null, expert = null } = lines.get(table) ?? {};
  // Only a player's first attempt is compared.
  if (code && code !== table.state.table.code) return null;
  const words =
    gain === null || expert === null
      ? _("The expert is still playing your cards…")
      : _("You: {yours} · The expert in your seat: {experts}", {
          yours: signed(gain),
          experts: signed(expert),
        });
  return h("p", { "data-expert": expert ?? "" }, h("b", {}, words));
}

/** The answer also brings the streak up to date. @param {Table} table */
async function ask(table) {
  const { code, daily } = table.state.table;
  if (!daily || currentPage().path.toUpperCase() !== `/T/${code}`) return;
  const line = await import("../../parts/daily.js")
    .then(({ readDaily }) => readDaily(hostOf(code), daily.day, true))
    .then(({ deals }) => deals[daily.number - 1])
    .catch(() => null);
  lines.set(table, line);
  if (line?.expert == null) setTimeout(() => ask(table), ASK_AGAIN);
  else dispatchEvent(new Event("wordschange"));
}
