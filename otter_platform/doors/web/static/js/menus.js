// Placing a menu by its button, and putting the caret into an editor that has just opened.

import { on } from "./dom.js";

const GAP = 6;
const MARGIN = 8;

// These events do not bubble, so they are caught on the way down.
on("beforetoggle", ".menu[popover]", (event, menu) => {
  if (event.newState === "open") requestAnimationFrame(() => place(menu));
}, true);

on("toggle", "details.editor", (event, editor) => {
  const field = editor.querySelector("textarea, input:not([type=hidden])");
  if (event.target !== editor || !editor.open || !field) return;
  field.focus();
  if (field.matches("textarea")) field.setSelectionRange(field.value.length, field.value.length);
}, true);

function place(menu) {
  const button = document.querySelector(`[popovertarget="${CSS.escape(menu.id)}"]`).getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = menu;
  const left = button.left + width + MARGIN > innerWidth ? button.right - width : button.left;
  const fitsBelow = button.bottom + GAP + height + MARGIN <= innerHeight;
  const top = Math.max(MARGIN, fitsBelow ? button.bottom + GAP : button.top - GAP - height);
  menu.style.left = `${Math.max(MARGIN, left)}px`;
  menu.style.top = `${top}px`;
  menu.style.maxHeight = `${innerHeight - top - MARGIN}px`;
}
