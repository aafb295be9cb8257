// One of the front page's two lists: unfinished tables, or past matches. It merges every host's.

/** @import { Host } from "../../host/hosts.js" */
/** @import { Choices, DatedListed } from "../../protocol.js" */
import { report, request, requestJson } from "../../host/api.js";
import { button, classes, h } from "../../lib/dom.js";
import { hosts } from "../../host/hosts.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { company, rulesName, standing } from "../../parts/listing.js";
import { linkTo } from "../../lib/navigation.js";

const FIRST_PAGE = 3;
const OLDER_PAGE = 20;

/**
 * What one host has sent so far. `next` is the cursor of its next older page.
 * @typedef {{host: Host, tables: DatedListed[], next: string | null, loading: boolean}} Source
 */

export class TableList {
  #name;
  #redraw;
  /** @type {Source[]} */
  #sources = hosts().map((host) => ({ host, tables: [], next: null, loading: false }));
  #wanted = FIRST_PAGE;
  /** Their rows stay until the page is left, so that a slip can be undone. @type {Set<DatedListed>} */
  #removed = new Set();
  /** @type {Set<DatedListed>} */
  #saving = new Set();
  #editing = false;

  /** @param {"unfinished" | "past"} name @param {() => void} redraw */
  constructor(name, redraw) {
    this.#name = name;
    this.#redraw = redraw;
    for (const source of this.#sources) {
      // A server out of reach is nothing unusual, and the page is of use without it.
      this.#load(source, FIRST_PAGE).catch((error) => source.host === "device" && report(error));
    }
  }

  /** Those that have not been removed, newest first. */
  get kept() {
    return this.#tables.filter((table) => !this.#removed.has(table));
  }

  /** Whether the host has yet to send its first rows. @param {Host} host */
  awaits(host) {
    return this.#sources.some((each) => each.host === host && each.loading && !each.tables.length);
  }

  get #tables() {
    return this.#sources.flatMap(({ tables }) => tables).sort((one, other) => other.updated - one.updated);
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
      h("header", {}, h("h2", {}, title), button(this.#editing ? _("Done") : _("Edit"), edit, plain)),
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

  /** The newest rows of all are among each host's newest so many. @param {Source} source */
  async #catchUp(source) {
    if (source.next && !source.loading && source.tables.length < this.#wanted) {
      await this.#load(source, OLDER_PAGE);
    }
  }

  /** @param {Source} source @param {number} limit @returns {Promise<void>} */
  async #load(source, limit) {
    const before = source.next ? `&before=${source.next}` : "";
    const path = `/tables?list=${this.#name}&limit=${limit}${before}`;
    // The first rows come unasked.
    const options = { host: source.host, quiet: !before };
    source.loading = true;
    try {
      const { tables, next } = await requestJson(path, null, options);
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
    await request(`/tables/${table.code}/listing?match=${table.match}`, null, { method }).then(() => {
      if (!this.#removed.delete(table)) this.#removed.add(table);
      this.#redraw();
    }, report);
    this.#saving.delete(table);
  }
}

/** @param {DatedListed} table @param {Choices} [choices] */
const describe = (table, choices) => [
  h("b", {}, company(table)),
  h("small", {}, standing(table)),
  h("small", {}, rulesName(table, choices)),
];
