// What the import page shows at each step. Everything from the file goes in as text.

import { element } from "../dom.js";

const MOST_LISTS = 12;
const number = (count) => count.toLocaleString("en");

export function preview(file, report, title) {
  const earlier = report.imported_before;
  const optionsIn = (group) => report.options.filter((each) => each.group === group).map(optionField);
  const groups = [...new Set(report.options.map((each) => each.group))].filter(Boolean);
  return form(
    element("h2", { tabindex: -1 }, file.name, " ", element("span", { class: "chip" }, report.format)),
    counts(report),
    planning(report.card_fields),
    lists(report.lists),
    element("div", { class: "fields" }, titleField(title ?? report.title), ...optionsIn("")),
    warnings(report.warnings),
    ...groups.map((group) => section(group, optionsIn(group))),
    columns(report),
    earlier ? element("p", { class: "notice" }, "You have already imported this file, as ", link(earlier), ".") : "",
    submit(earlier ? "Import another copy" : "Import", { "data-start": earlier ? "again" : "" }),
  );
}

export function question(file, { message, option, choices }) {
  const answers = Object.entries(choices).map(([value, label]) =>
    element("label", { class: "check" }, element("input", { type: "radio", name: option, value, required: "" }), label),
  );
  return form(
    element("h2", { tabindex: -1 }, file.name),
    element("p", { id: "import-question" }, message),
    element("div", { class: "stack", role: "radiogroup", "aria-labelledby": "import-question" }, ...answers),
    submit("Continue"),
  );
}

export function progress(text) {
  const label = element("p", { id: "import-status", role: "status" }, text);
  return element("div", { class: "box stack" }, label, element("progress", { "aria-labelledby": "import-status" }));
}

export function finished(report) {
  const open = element("a", { class: "button primary", href: `/boards/${report.board_id}` }, "Open the board");
  return element(
    "div",
    { class: "box stack" },
    element("h2", { tabindex: -1 }, `${report.title} is imported`),
    counts(report),
    warnings(report.warnings),
    element("div", { class: "row end" }, open),
  );
}

export function problem(message) {
  return element("p", { class: "error", role: "alert" }, message);
}

function form(...children) {
  return element("form", { class: "box stack" }, ...children);
}

function submit(text, attributes = {}) {
  return element("div", { class: "row end import-submit" }, element("button", { class: "button primary", ...attributes }, text));
}

function link({ id, title }) {
  return element("a", { href: `/boards/${id}` }, title);
}

function counts({ counts, plugins }) {
  const all = [
    ["Cards", counts.cards],
    ["of them archived", counts.archived_cards],
    ["Lists", counts.lists],
    ["Labels", counts.labels],
    ["People", counts.people],
    ...plugins.map((each) => [each.title, each.rows]),
  ];
  const items = all
    .filter(([, count], place) => count || !place)
    .map(([name, count]) => element("li", {}, element("b", {}, number(count)), element("span", { class: "muted" }, name)));
  return element("ul", { class: "import-counts" }, ...items);
}

function planning(fields) {
  if (!fields.length) return "";
  const chips = fields.map(({ title, cards }) => element("li", { class: "chip" }, `${title}: ${number(cards)}`));
  const caption = element("li", { class: "muted", "aria-hidden": "true" }, "Cards with");
  return element("ul", { class: "row wrap", "aria-label": "Cards that have each value" }, caption, ...chips);
}

function lists(all) {
  const items = all.slice(0, MOST_LISTS).map((each) => {
    const besides = each.archived_cards && `${number(each.archived_cards)} more archived`;
    const note = [number(each.cards), each.archived ? "archived" : each.kind, besides].filter(Boolean).join(" · ");
    const heading = element("b", {}, each.name, " ", element("span", { class: "count" }, note));
    return element("li", { class: "inset" }, heading, ...each.first_cards.map((title) => element("p", {}, title)));
  });
  if (all.length > MOST_LISTS) items.push(element("li", { class: "inset muted" }, `${all.length - MOST_LISTS} more`));
  return element("ul", { class: "import-lists" }, ...items);
}

function titleField(value) {
  const input = element("input", { id: "import-title", value, maxlength: 500, required: "" });
  return element("label", { class: "field" }, "Board title", input);
}

function optionField({ name, label, choices, value, group }) {
  const attributes = { "data-option": name, "data-group": group, "aria-label": group ? `${group}: ${label}` : label };
  return element("label", { class: "field" }, label, select(attributes, choices, value));
}

function columns({ columns, fields }) {
  if (!columns.length) return "";
  const items = columns.map(({ name, field, example }) => {
    const choice = select({ "data-column": name, "aria-label": name }, fields, field);
    return element("label", { class: "field" }, name, choice, element("span", { class: "muted" }, example));
  });
  return section("Where each column goes", items);
}

function section(heading, fields) {
  const grid = element("div", { class: "fields import-columns" }, ...fields);
  return element("section", { class: "stack" }, element("h3", {}, heading), grid);
}

function select(attributes, choices, chosen) {
  const options = choices.map(({ value, label }) => new Option(label, value, false, value === chosen));
  const made = element("select", attributes, ...options);
  made.value = chosen;
  return made;
}

function warnings(lines) {
  const items = lines.map((line) => element("li", { class: "notice warning" }, line));
  return items.length ? element("ul", { class: "import-warnings", "aria-label": "Warnings" }, ...items) : "";
}
