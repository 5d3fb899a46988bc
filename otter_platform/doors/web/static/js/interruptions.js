// When an update takes away what someone is typing in. Their text is rescued, and their next letters are no shortcuts.

import { on } from "./dom.js";
import { fieldsOf, isDraft, isTyped } from "./drafts.js";
import { dropDrafts } from "./kept-drafts.js";
import { rescue } from "./rescue.js";

const FORMS = "#page form:is([data-operation], [data-quick-add])";
const finished = new WeakSet(); // forms that were sent, and not typed in since
let isChanging = false;
let pause = null; // { reason }, which is empty if nothing was being typed

on("otter:sent", "form", (_, form) => form.querySelector("[data-clear]") || finished.add(form));
on("input", "form", (_, form) => finished.delete(form));
document.addEventListener("pointerdown", () => (pause = null), true);
document.addEventListener("keydown", (event) => {
  if (!pause) return;
  if (event.key === "Escape" || event.key === "Tab") return void (pause = null);
  const isLetter = event.key.length === 1 && !(event.ctrlKey || event.metaKey);
  // The key then lands in the box.
  if (isLetter && pause.reason && !event.target.matches("input, textarea")) rescue("", pause.reason, [0, 0]);
}, true);

/** Until a click, Escape or Tab shows that the person has noticed. */
export function keysArePaused() {
  return Boolean(pause);
}

/** Chromium reports a field that is being removed as left and changed, which is not the person's doing. */
export function pageIsChanging() {
  return isChanging;
}

/**
 * Call it before the page is changed, and its result afterwards.
 * `reason` says why things went, if the caller knows. Without one, a card that has gone was closed by the person.
 */
export function watchTyping() {
  const focused = document.activeElement;
  const typing = [...document.querySelectorAll(FORMS)].flatMap(fieldsOf).filter(isTyped);
  const watched = typing.filter((field) => field === focused || isDraft(field)).map((field) => ({
    field,
    caret: [field.selectionStart ?? field.value.length, field.selectionEnd ?? field.value.length],
    card: field.closest(".card-view"),
    list: field.closest(".column"),
  }));
  isChanging = true;
  queueMicrotask(() => (isChanging = false));
  return (reason) => {
    // Without moveBefore, an element that changes its place loses the focus.
    if (focused.isConnected && document.activeElement === document.body) focused.focus({ preventScroll: true });
    if (reason) pause = { reason: "" };
    for (const { field, caret, card, list } of watched) {
      if (field.isConnected || (card && !card.isConnected && !reason)) continue;
      const why = reason ?? reasonFor(field, list);
      if (field === focused) pause = { reason: finished.has(field.form) ? "" : why };
      if (!isDraft(field) || !field.value.trim()) continue;
      dropDrafts(field.form);
      rescue(field.value, why, field === focused && caret);
    }
  };
}

function reasonFor(field, list) {
  if (list && !list.isConnected) return `The list ${list.getAttribute("aria-label")} is no longer on this board.`;
  if (document.querySelector(".columns:not([data-sortable])") && !document.getElementById("selection")) return "You can no longer change this board.";
  const was = field.defaultValue.trim();
  return `${was ? `“${was.length > 60 ? `${was.slice(0, 60)}…` : was}”` : "What you were typing in"} has been removed.`;
}
