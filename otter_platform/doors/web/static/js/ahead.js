// Showing a card's people, labels, due date and tick ahead of the server, on its face and in its dialog.

import { shortDay } from "./days.js";
import { CARD, element, icon } from "./dom.js";
import { facts } from "./facts.js";

const MOST_AVATARS = 4;

/** `values` are edit_card's arguments. Gives a function that shows the card as it was. */
export function showEdit(card, values) {
  const list = (name) => JSON.parse(card.dataset[name] ?? "[]");
  const was = { assignees: list("assignees"), labels: list("labels"), due: card.dataset.due, done: card.matches(".is-done") };
  const edited = (name) => [...new Set([...was[name], ...(values[`add_${name}`] ?? [])])].filter((each) => !values[`remove_${name}`]?.includes(each));
  const due = "due_date" in values ? values.due_date : was.due;
  show(card.dataset.card, { assignees: edited("assignees"), labels: edited("labels"), due, done: values.done ?? was.done });
  return () => show(card.dataset.card, was);
}

function show(id, now) {
  for (const card of document.querySelectorAll(`:is(${CARD}, .card-view)[data-card="${id}"]`)) {
    Object.assign(card.dataset, { assignees: JSON.stringify(now.assignees), labels: JSON.stringify(now.labels), due: now.due ?? "" });
    card.classList.toggle("is-done", now.done);
    if (card.matches(".card")) showOnFace(card, now);
    else if (card.matches(".card-view")) showInDialog(card, now);
  }
}

function showOnFace(card, { assignees, labels, due, done }) {
  for (const each of card.querySelectorAll(".label, .due")) each.remove();
  card.querySelector(".chips").append(...labels.map(label));
  card.querySelector(".avatars").replaceChildren(...assignees.slice(0, MOST_AVATARS).map(avatar));
  if (!due) return;
  const { today } = facts();
  const tone = done || due > today ? "" : due < today ? "overdue" : "today";
  card.querySelector(".number").after(element("time", { class: `due ${tone}`, datetime: due }, icon("day"), shortDay(due, today)));
}

function showInDialog(dialog, { assignees, labels, due }) {
  const people = assignees.map((email) => element("span", { class: "person" }, avatar(email), memberAt(email).name));
  dialog.querySelector("#card-assignees .value").replaceChildren(...people);
  dialog.querySelector("#card-labels .value").replaceChildren(...labels.map(label));
  const field = dialog.querySelector("#card-due input");
  field.defaultValue = due ?? "";
  field.value = field.defaultValue;
}

function label(name) {
  const { color = "gray" } = facts().labels.find((each) => each.name === name) ?? {};
  return element("span", { class: `label ${color}` }, name);
}

export function avatar(email) {
  const { name, hue, initials } = memberAt(email);
  return element("span", { class: `avatar ${hue}`, role: "img", "aria-label": name, title: name }, initials);
}

function memberAt(email) {
  return facts().members.find((each) => each.email === email) ?? { name: email, hue: "gray", initials: "?" };
}
