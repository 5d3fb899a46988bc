// What is typed in a textarea outlives a closed card and a reload, with its caret. It is kept in the tab.

import { on, stored } from "./dom.js";
import { isDraft } from "./drafts.js";
import { openPanel } from "./panels.js";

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

/** When it is sent, not when it is answered: by then the page may have gone. */
export function dropDrafts(form) {
  for (const field of form.querySelectorAll(KEPT)) stored.set(keyOf(field), null);
}

export function keepDrafts(form) {
  for (const field of form.querySelectorAll(KEPT)) keep(field);
}

function keep(field, hasFocus = false) {
  const caret = [field.selectionStart, field.selectionEnd, field.selectionDirection];
  // With the version that it began from, so that saving it later still notices a change by someone else.
  const draft = { text: field.value, caret, hasFocus, version: versionOf(field)?.value };
  stored.set(keyOf(field), isDraft(field) ? draft : null);
}

function noteCaret(field, hasFocus = false) {
  const draft = stored.get(keyOf(field));
  if (!draft) return;
  const caret = [field.selectionStart, field.selectionEnd, field.selectionDirection];
  stored.set(keyOf(field), isDraft(field) ? { ...draft, text: field.value, caret, hasFocus } : null);
}

function restore() {
  for (const field of document.querySelectorAll(KEPT)) {
    const draft = !keys.has(field) && stored.get(keyOf(field));
    if (!draft || draft.text === field.defaultValue) continue;
    field.value = draft.text;
    if (draft.version && versionOf(field)) versionOf(field).value = draft.version;
    openPanel(field);
    field.closest("details")?.setAttribute("open", "");
    if (draft.hasFocus) field.focus();
    field.setSelectionRange(...draft.caret);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

function versionOf(field) {
  return field.form.querySelector("input[type=hidden][name=version]");
}

function keyOf(field) {
  if (!keys.has(field)) {
    const around = ["board", "card", "list", "plugin"].map((name) => field.closest(`[data-${name}]`)?.dataset[name]);
    const { operation, arguments: fixed } = field.form.dataset;
    const row = field.closest("[id]")?.getAttribute("id");
    const where = around[0] ? around : [location.pathname, ...around];
    keys.set(field, JSON.stringify(["draft", document.body.dataset.me, ...where, row, operation, fixed, field.name]));
  }
  return keys.get(field);
}
