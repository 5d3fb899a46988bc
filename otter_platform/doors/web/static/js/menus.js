// Placing a menu by its button, going through it with the arrows, and putting the caret into an editor that has just opened.

import { on } from "./dom.js";
import { isDraft } from "./drafts.js";

const GAP = 6;
const MARGIN = 8;

// These events do not bubble, so they are caught on the way down.
on("beforetoggle", ".menu[popover]", (event, menu) => {
  if (event.newState === "open") requestAnimationFrame(() => placeBy(menu, buttonOf(menu)));
}, true);

on("keydown", ".menu :is(a, button), [popovertarget]", (event, item) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const menu = item.popoverTargetElement?.matches(":popover-open") ? item.popoverTargetElement : item.closest(".menu");
  if (!step || !menu) return;
  event.preventDefault();
  const items = [...menu.querySelectorAll("a, button")].filter((each) => each.checkVisibility());
  const at = items.indexOf(item);
  items.at(at < 0 ? Math.min(step, 0) : (at + step) % items.length)?.focus();
});

on("toggle", "details.editor", (event, editor) => {
  const field = editor.querySelector("textarea, input:not([type=hidden])");
  if (event.target !== editor || !editor.open || !field) return;
  field.focus();
  if (field.matches("textarea") && !isDraft(field)) field.setSelectionRange(field.value.length, field.value.length);
}, true);

on("click", ".description > .prose", (event, text) => {
  const isReading = event.target.closest("a") || !getSelection().isCollapsed;
  if (!isReading) text.parentElement.querySelector(".editor")?.setAttribute("open", "");
});

/** The menu around it, and any that this one was opened from. */
export function closeMenus(control) {
  for (let menu; (menu = control.closest(":popover-open")); ) menu.hidePopover();
}

function buttonOf(menu) {
  return document.querySelector(`[popovertarget="${CSS.escape(menu.id)}"]`);
}

export function placeBy(menu, anchor) {
  if (!anchor) return;
  const button = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = menu;
  const left = button.left + width + MARGIN > innerWidth ? button.right - width : button.left;
  const fitsBelow = button.bottom + GAP + height + MARGIN <= visualViewport.offsetTop + visualViewport.height;
  const top = Math.max(MARGIN, fitsBelow ? button.bottom + GAP : button.top - GAP - height);
  menu.style.left = `${Math.max(MARGIN, left)}px`;
  menu.style.top = `${top}px`;
  menu.style.maxHeight = `${innerHeight - top - MARGIN}px`;
}
