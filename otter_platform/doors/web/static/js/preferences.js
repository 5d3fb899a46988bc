// How one person likes to see boards: compact cards, and the lists that they have folded. This browser remembers both.

import { on } from "./dom.js";
import { closeMenus } from "./menus.js";

const COMPACT = "compact-cards";

on("click", "[data-compact]", (_, button) => toggle(COMPACT, button));
on("click", ".column [data-fold]", (_, button) => {
  const column = button.closest(".column");
  toggle(foldKey(column), button);
  [...column.querySelectorAll("header > button")].find((each) => each.checkVisibility())?.focus();
});
document.addEventListener("otter:refreshed", apply);
window.addEventListener("storage", apply);
apply();

/** Where storage is forbidden, nothing is ever on. */
export function isOn(key) {
  try {
    return Boolean(localStorage.getItem(key));
  } catch {
    return false;
  }
}

function toggle(key, button) {
  closeMenus(button);
  if (isOn(key)) localStorage.removeItem(key);
  else localStorage.setItem(key, "on");
  apply();
}

function apply() {
  document.documentElement.classList.toggle("compact", isOn(COMPACT));
  document.querySelector("[data-compact]")?.setAttribute("aria-pressed", isOn(COMPACT));
  for (const column of document.querySelectorAll(".column:has([data-fold])")) column.toggleAttribute("data-folded", isOn(foldKey(column)));
}

function foldKey(column) {
  return `folded ${column.dataset.list}`;
}
