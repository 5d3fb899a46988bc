// A textarea with data-mentions completes the board's members after an @. The add-a-card box completes labels too.

import { tagOf } from "./card-line.js";
import { element, isComposing, local, on } from "./dom.js";
import { facts, folded, handleOf } from "./facts.js";
import { placeBy } from "./menus.js";

const FIELD = "textarea[data-mentions]";
const SHOWN = 6;
let open = null; // { field, list, from, to }

on("input", FIELD, (event, field) => (isComposing(event) ? close() : suggest(field)));
on("compositionend", FIELD, (_, field) => suggest(field));
for (const type of ["focusout", "click"]) on(type, FIELD, close);

on("keydown", FIELD, (event, field) => {
  if (open?.field !== field || isComposing(event)) return;
  const options = [...open.list.children];
  const at = options.findIndex((option) => option.ariaSelected === "true");
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey);
  if (event.key === "ArrowDown") select(options[(at + 1) % options.length]);
  else if (event.key === "ArrowUp") select(options.at(at - 1));
  else if (isPlain && ["Enter", "Tab"].includes(event.key)) choose(options[at]);
  else if (event.key === "Escape") close();
  else return void (/^(Arrow|Home|End|Enter)/.test(event.key) && close());
  event.preventDefault();
}, true);

function suggest(field) {
  close();
  const to = field.selectionStart;
  const [token, sign, typed] = field.value.slice(Math.max(0, to - 200), to).match(/(?<=^|[\s(])([@#])(\S*)$/) ?? [];
  const isAdder = Boolean(field.closest("[data-quick-add]"));
  if (!token || document.activeElement !== field || (sign === "#" && !isAdder)) return;
  const key = folded(typed);
  const fitting = (sign === "@" ? people() : labels()).filter(({ word, text }) =>
    [word, ...text.split(" ")].some((each) => folded(each).startsWith(key)),
  );
  // Once it is whole, Enter is for the form again.
  const isWhole = fitting.some(({ word }) => folded(word) === key) || (isAdder && token === "@me");
  if (!fitting.length || isWhole) return;

  const options = fitting.slice(0, SHOWN).map(({ word, content }, index) =>
    element("li", { id: `mention-${index}`, role: "option", "data-text": `${sign}${word} ` }, ...content),
  );
  const about = { id: "mentions", role: "listbox", "aria-label": sign === "@" ? "People" : "Labels" };
  const list = local("ul", { ...about, class: "menu options", popover: "manual" }, ...options);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // the field keeps the focus
  for (const option of options) option.addEventListener("click", () => choose(option));
  (field.closest("label") ?? field).after(list);
  list.showPopover();
  placeBy(list, field);
  open = { field, list, from: to - token.length, to };
  field.setAttribute("aria-controls", list.id);
  select(options[0]);
}

function people() {
  const { members } = facts();
  return members.map((member) => {
    const word = handleOf(member, members);
    const content = [element("span", { class: "grow" }, member.name), element("span", { class: "muted" }, `@${word}`)];
    return { word, text: member.name, content };
  });
}

function labels() {
  return facts().labels.map(({ name, color }) => ({
    word: tagOf(name),
    text: name,
    content: [element("span", { class: `label ${color}` }, name)],
  }));
}

function select(chosen) {
  for (const option of open.list.children) option.setAttribute("aria-selected", option === chosen);
  open.field.setAttribute("aria-activedescendant", chosen.id);
}

function choose(option) {
  const { field, from, to } = open;
  field.setRangeText(option.dataset.text, from, to, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function close() {
  const closing = open;
  open = null;
  closing?.list.remove();
  for (const name of ["aria-controls", "aria-activedescendant"]) closing?.field.removeAttribute(name);
}
