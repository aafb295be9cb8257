// The player's two lists: unfinished tables and past matches. Each merges every host's rows.

/** @import { Host } from "../../host/hosts.js" */
/** @import { BothLists, Choices, DatedListed, Page } from "../../protocol.js" */

import { report, request, requestJson } from "../../host/api.js";
import { button, classes, h } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { linkTo } from "../../lib/navigation.js";
import { company, requestLists, rulesName, standing } from "../../parts/listing.js";

const FIRST_ROWS = 3;
const OLDER_PAGE = 20;

/**
 * What one host has sent so far. `next` is the cursor of its next older page.
 * @typedef {{host: Host, tables: DatedListed[], next: string | null, loading: boolean}} Source
 */

/** Fills both lists from one request to each host. @param {() => void} redraw */
export function loadLists(redraw) {
  const answers = requestLists();
  return [new TableList("unfinished", answers, redraw), new TableList("past", answers, redraw)];
}

class TableList {
  #name;
  #redraw;
  /** @type {Source[]} */
  #sources = [];
  #wanted = FIRST_ROWS;
  /**
   * Their rows stay until the page is left, so that a slip can be undone.
   * @type {Set<DatedListed>}
   */
  #removed = new Set();
  /** @type {Set<DatedListed>} */
  #saving = new Set();
  #editing = false;

  /**
   * @param {"unfinished" | "past"} name @param {Map<Host, Promise<BothLists>>} answers
   * @param {() => void} redraw
   */
  constructor(name, answers, redraw) {
    this.#name = name;
    this.#redraw = redraw;
    for (const [host, answer] of answers) {
      const source = { host, tables: [], next: null, loading: true };
      this.#sources.push(source);
      const page = answer.then((both) => ({ tables: both[name], next: both.next?.[name] ?? null }));
      // `requestLists` reports a failure, once for both lists.
      this.#add(source, page).catch(() => {});
    }
  }

  get #tables() {
    return this.#sources
      .flatMap(({ tables }) => tables)
      .sort((one, other) => other.updated - one.updated);
  }

  /** @param {Choices} [choices] */
  section(choices) {
    const tables = this.#tables;
    if (tables.length === 0) return null;
    const hasOlder = tables.length > this.#wanted || this.#sources.some(({ next }) => next);
    const title = this.#name === "past" ? _("Past matches") : _("Unfinished tables");
    const edit = () => {
      this.#editing = !this.#editing;
      this.#redraw();
    };
    const plain = { class: "button plain" };
    return h(
      "section",
      { class: "tables", "data-key": this.#name },
      h(
        "header",
        {},
        h("h2", {}, title),
        button(this.#editing ? _("Done") : _("Edit"), edit, plain),
      ),
      tables.slice(0, this.#wanted).map((table) => this.#row(table, choices)),
      hasOlder && button(_("Older"), () => this.#showOlder(), plain),
    );
  }

  /** @param {DatedListed} table @param {Choices} [choices] */
  #row(table, choices) {
    const removed = this.#removed.has(table);
    const { code, match } = table;
    const row = { class: classes("listed", removed && "removed"), "data-key": `${code}-${match}` };
    if (removed || this.#editing) {
      const id = `listed-${row["data-key"]}`;
      const label = removed ? _("Put back") : _("Remove");
      const toggle = button(label, () => this.#toggle(table), { "aria-describedby": id });
      return h("div", row, h("span", { id }, describe(table, choices)), toggle);
    }
    // A challenge's two results are at its table.
    const link = linkTo(table.winner ? `/review?code=${code}&match=${match}` : `/t/${code}`);
    return h("a", { ...row, ...link }, h("span", {}, describe(table, choices)), icon("next"));
  }

  #showOlder() {
    this.#wanted += OLDER_PAGE;
    for (const source of this.#sources) this.#catchUp(source).catch(report);
    this.#redraw();
  }

  /**
   * To show the newest N rows of all hosts, it takes the newest N of each.
   * @param {Source} source @returns {Promise<void>}
   */
  async #catchUp(source) {
    const { host, tables, next, loading } = source;
    if (!next || loading || tables.length >= this.#wanted) return;
    const path = `/tables?list=${this.#name}&limit=${OLDER_PAGE}&before=${next}`;
    await this.#add(source, requestJson(path, null, { host }));
  }

  /** @param {Source} source @param {Promise<Page>} page */
  async #add(source, page) {
    source.loading = true;
    try {
      const { tables, next } = await page;
      source.tables.push(...tables);
      source.next = next;
    } finally {
      source.loading = false;
      this.#redraw();
    }
    await this.#catchUp(source);
  }

  /** @param {DatedListed} table */
  async #toggle(table) {
    if (this.#saving.has(table)) return;
    this.#saving.add(table);
    const method = this.#removed.has(table) ? "PUT" : "DELETE";
    await request(`/tables/${table.code}/listing?match=${table.match}`, null, { method }).then(
      () => {
        if (!this.#removed.delete(table)) this.#removed.add(table);
        this.#redraw();
      },
      report,
    );
    this.#saving.delete(table);
  }
}

/** @param {DatedListed} table @param {Choices} [choices] */
const describe = (table, choices) => [
  h("b", {}, company(table)),
  h("small", {}, standing(table)),
  h("small", {}, rulesName(table, choices)),
];
