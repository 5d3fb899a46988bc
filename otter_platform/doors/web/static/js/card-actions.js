// What a key, a menu or a button does to cards. Each is given faces on the board, rows of its table, or the open card,
// and perhaps the element that a chooser should open beside.

import { avatar, showEdit } from "./ahead.js";
import { archiveCards, changeEach, moveCards, named } from "./changes.js";
import { showChooser } from "./chooser.js";
import { dayFrom, spelt } from "./days.js";
import { CARD, element, on } from "./dom.js";
import { facts, folded, me } from "./facts.js";
import { focusBeside, reveal } from "./focus.js";
import { selected } from "./selection.js";

const USUAL_DAYS = ["Today", "Tomorrow", "Friday", "Next week", "In 2 weeks"];

export const actions = { move, assign, assignMe, label, due, tick, archive };

on("click", "#selection [data-act]", (_, button) => selected().length && actions[button.dataset.act](selected()));
on("click", ".card-view [data-act]", (_, button) => actions[button.dataset.act]([button.closest(".card-view")], button));

function move(cards, anchor) {
  const options = facts().lists.map(({ id, name }) => ({ name, content: name, choose: () => moveTo(cards, id, name) }));
  showChooser(`Move ${named(cards)} to`, "A list", (typed) => fitting(options, typed), anchor);
}

function moveTo(cards, id, name) {
  const list = document.querySelector(`#list-${id} .cards`);
  if (!list || !cards.every((card) => isFace(card) && card.isConnected)) {
    const send = ({ dataset: { card } }, call) => call("move_card", { card, list_name: id });
    return changeEach(cards, send, (what) => `Moved ${what} to ${name}.`);
  }
  // The end of a long list is out of sight.
  moveCards(cards, list, list.querySelector(".more") && list.firstElementChild);
  reveal(cards[0]);
}

function assign(cards, anchor) {
  const members = facts().members.toSorted((a, b) => (b.email === me()) - (a.email === me()));
  const options = members.map((member) => ({
    name: `${member.name} ${member.email}`,
    content: element("span", { class: "person" }, element("span", { "aria-hidden": "true" }, avatar(member.email)), member.name),
    detail: member.email === me() ? "you" : "",
    isOn: allHave(cards, "assignees", member.email),
    choose: () => toggleAssignee(cards, member),
  }));
  showChooser(`Assign ${named(cards)} to`, "A person", (typed) => fitting(options, typed), anchor);
}

function assignMe(cards) {
  toggleAssignee(cards, { email: me(), name: "you" });
}

function toggleAssignee(cards, { email, name }) {
  if (allHave(cards, "assignees", email)) edit(cards, { remove_assignees: [email] }, (what) => `Took ${name} off ${what}.`);
  else edit(cards, { add_assignees: [email] }, (what) => `Assigned ${what} to ${name}.`);
}

function label(cards, anchor) {
  const optionFor = ({ name, color }, detail = "") => {
    const isOn = allHave(cards, "labels", name);
    const say = (what) => (isOn ? `Took the label ${name} off ${what}.` : `Labelled ${what} ${name}.`);
    const choose = () => edit(cards, { [isOn ? "remove_labels" : "add_labels"]: [name] }, say);
    return { name, content: element("span", { class: `label ${color}` }, name), detail, isOn, choose };
  };
  const options = facts().labels.map((each) => optionFor(each));
  showChooser(`Label ${named(cards)}`, "A label, or a new one", (typed) => {
    const isNew = typed && !options.some(({ name }) => name.toLowerCase() === typed.toLowerCase());
    return [...fitting(options, typed), ...(isNew ? [optionFor({ name: typed, color: "gray" }, "new label")] : [])];
  }, anchor);
}

function due(cards, anchor) {
  const { today } = facts();
  const optionFor = (name) => {
    const day = dayFrom(name, today);
    const say = (what) => (day ? `Made ${what} due ${spelt(day, today)}.` : `Cleared the due date of ${what}.`);
    return { name, content: name, detail: day ? spelt(day, today) : "", choose: () => edit(cards, { due_date: day }, say) };
  };
  const options = [...USUAL_DAYS, "No due date"].map(optionFor);
  const optionsFor = (typed) => (dayFrom(typed, today) ? [optionFor(typed)] : fitting(options, typed));
  showChooser(`Due date of ${named(cards)}`, "fri, 12 mar, in 3 days", optionsFor, anchor);
}

function tick(cards) {
  const done = !cards.every((card) => card.matches(".is-done"));
  const list = done && facts().lists.find(({ kind }) => kind === "done");
  const next = list && { name: `Move to ${list.name}`, run: () => moveTo(cards, list.id, list.name) };
  edit(cards, { done }, (what) => (done ? `Marked ${what} done.` : `Reopened ${what}.`), next);
}

function archive(cards) {
  if (!cards.every(isFace)) return document.querySelector("#card-archive[data-operation=archive_card]")?.click();
  focusBeside(cards);
  archiveCards(cards);
}

function edit(cards, values, say, next) {
  const backs = new Map(cards.map((card) => [card, showEdit(card, values)]));
  const send = ({ dataset: { card } }, call) => call("edit_card", { card, ...values });
  changeEach(cards, send, say, (card) => backs.get(card)(), next);
}

function isFace(card) {
  return card.matches(CARD);
}

function allHave(cards, field, value) {
  return cards.every((card) => JSON.parse(card.dataset[field] ?? "[]").includes(value));
}

/** Those that begin with the text come first, the shortest of them at the top. */
function fitting(options, typed) {
  if (!typed) return options;
  const key = folded(typed);
  const rank = ({ name }) => (folded(name).startsWith(key) ? name.length : 1000);
  return options.filter(({ name }) => folded(name).includes(key)).toSorted((a, b) => rank(a) - rank(b));
}
