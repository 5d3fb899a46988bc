// Editing a table's cell in place, where its value is chosen and not typed. A typed one is an ordinary form.

import { actions } from "./card-actions.js";
import { changeEach } from "./changes.js";
import { showChooser } from "./chooser.js";
import { dayFrom, spelt } from "./days.js";
import { on } from "./dom.js";
import { hasDraft } from "./drafts.js";
import { facts, folded } from "./facts.js";

const ACTIONS = { list: "move", label: "label", assignee: "assign", due: "due" };
const PLACEHOLDERS = { day: "fri, 12 mar, in 3 days", card: "A card's number" };
const USUAL_DAYS = ["Today", "Tomorrow", "Next week"];

on("click", ".card-table [data-cell]", (event, button) => {
  if (event.defaultPrevented) return; // while rows are selected, a click selects
  const row = button.closest("tr");
  if (button.dataset.cell) return actions[ACTIONS[button.dataset.cell]]([row], button);
  const heading = row.closest("table").rows[0].cells[button.closest("td").cellIndex];
  choose(row, button, JSON.parse(heading.dataset.field));
});

// The editor of a title closes when it is left with nothing to save.
on("focusout", ".card-table .editor input", (_, field) => hasDraft(field.form) || field.closest(".editor").removeAttribute("open"));
on("keydown", ".card-table .editor input", (event, field) => event.key === "Escape" && field.form.reset());

function choose(row, button, { title, key, within, kind, options }) {
  const held = [JSON.parse(button.dataset.value ?? "[]")].flat();
  const set = (value) => {
    const values = within ? { [within]: { [key]: value } } : { [key]: value };
    changeEach([row], ({ dataset: { card } }, call) => call("edit_card", { card, ...values }), (what) => `Changed ${title} of ${what}.`);
  };
  const toggled = (name) => (held.includes(name) ? held.filter((each) => each !== name) : [...held, name]);
  const choices = options.map(({ name, label }) => ({ content: label, isOn: held.includes(name), choose: () => set(kind === "choices" ? toggled(name) : name) }));
  choices.push({ content: "None", choose: () => set(null) });
  const { today } = facts();
  const named = (typed) => {
    const day = kind === "day" && dayFrom(typed, today);
    if (day) return [{ content: typed, detail: spelt(day, today), choose: () => set(day) }];
    return kind === "card" && /^#?\d+$/.test(typed) ? [{ content: `Card ${typed}`, choose: () => set(typed) }] : [];
  };
  const all = [...USUAL_DAYS.flatMap(named), ...choices];
  const fitting = (typed) => (named(typed).length ? named(typed) : all.filter(({ content }) => folded(content).includes(folded(typed))));
  showChooser(`${title} of #${row.dataset.number}`, PLACEHOLDERS[kind] ?? title, fitting, button);
}
