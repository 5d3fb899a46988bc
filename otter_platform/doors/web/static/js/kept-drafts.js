// What is typed in a textarea outlives a closed card and a reload, with its caret. It is kept in the tab.

import { isSameText } from "./conflicts.js";
import { on, stored, storedKeys } from "./dom.js";
import { baseOf, isDraft } from "./drafts.js";
import { facts } from "./facts.js";
import { showConflict, showProblem } from "./messages.js";
import { openPanel } from "./panels.js";
import { rescue } from "./rescue.js";

const KEPT = "form:is([data-operation], [data-quick-add]) textarea[name]";
const keys = new WeakMap(); // found while the field is still on the page

on("input", KEPT, (_, field) => keep(field));
on("focusout", KEPT, (_, field) => noteCaret(field));
on("reset", "form", (_, form) => dropDrafts(form));
document.addEventListener("otter:refreshed", () => queueMicrotask(restore)); // once the card has opened
document.addEventListener("DOMContentLoaded", restore);
window.addEventListener("pagehide", () => {
  for (const field of document.querySelectorAll(KEPT)) noteCaret(field, field === document.activeElement);
});

export function dropDrafts(form) {
  for (const field of form.querySelectorAll(KEPT)) stored.set(keyOf(field), null);
}

/** Gives whether the form has a field whose draft is kept. */
export function keepDrafts(form) {
  const fields = form.querySelectorAll(KEPT);
  for (const field of fields) keep(field);
  return fields.length > 0;
}

function keep(field) {
  // With the text that it began from, so that a change by someone else is noticed however much later it is restored.
  const { base = baseOf(field), version = versionOf(field)?.value } = stored.get(keyOf(field)) ?? {};
  const draft = { text: field.value, caret: caretOf(field), base, version };
  stored.set(keyOf(field), isDraft(field) ? draft : null);
}

function noteCaret(field, hasFocus = false) {
  const draft = stored.get(keyOf(field));
  if (draft) stored.set(keyOf(field), isDraft(field) ? { ...draft, text: field.value, caret: caretOf(field), hasFocus } : null);
}

function restore() {
  const fields = [...document.querySelectorAll(KEPT)];
  for (const field of fields.filter((each) => !keys.has(each))) {
    const draft = stored.get(keyOf(field));
    if (draft && isSameText(draft.text, field.defaultValue)) stored.set(keyOf(field), null);
    else if (draft) fill(field, draft);
  }
  rescueOrphans(new Set(fields.map(keyOf)));
}

function fill(field, { text, caret, hasFocus, base = field.defaultValue, version }) {
  field.value = text;
  if (version && versionOf(field)) versionOf(field).value = version;
  openPanel(field);
  field.closest("details")?.setAttribute("open", "");
  if (hasFocus) field.focus();
  field.setSelectionRange(...caret);
  field.dispatchEvent(new Event("input", { bubbles: true }));
  if (!isSameText(base, field.defaultValue)) showConflict(field.form, { [field.name]: field.defaultValue });
  else if ("submitOnChange" in field.form.dataset) showProblem(field.form, "This is not saved yet. Enter saves it, and Escape discards it.");
}

/** Drafts whose field went away while their card was closed, or while their board was not on the screen. */
function rescueOrphans(present) {
  const card = document.querySelector(".card-view")?.dataset.card;
  const { board } = document.getElementById("page").dataset;
  for (const key of storedKeys().filter((each) => each.startsWith('["draft"') && !present.has(each))) {
    const [, person, place, list] = JSON.parse(key);
    const isListGone = list && place === board && !facts().lists.some(({ id }) => id === list);
    if (person !== document.body.dataset.me || !(place === card || isListGone)) continue;
    rescue(stored.get(key).text, isListGone ? "The list that you were adding to is no longer on this board." : "What you were editing is no longer on this card.");
    stored.set(key, null);
  }
}

function caretOf(field) {
  return [field.selectionStart, field.selectionEnd, field.selectionDirection];
}

function versionOf(field) {
  return field.form.querySelector("input[type=hidden][name=version]");
}

// A card's drafts follow it to another board.
function keyOf(field) {
  if (!keys.has(field)) {
    const [board, card, list, plugin] = ["board", "card", "list", "plugin"].map((name) => field.closest(`[data-${name}]`)?.dataset[name]);
    const { operation, arguments: fixed } = field.form.dataset;
    const row = field.closest("[id]")?.getAttribute("id");
    const place = card ?? board ?? location.pathname;
    keys.set(field, JSON.stringify(["draft", document.body.dataset.me, place, list, plugin, row, operation, fixed, field.name]));
  }
  return keys.get(field);
}
