// An empty panel is a button until it is opened. One that has been used stays open, even once it is empty again.

import { on } from "./dom.js";

on("click", ".panel > .opener", (_, button) => {
  const panel = button.parentElement;
  openPanel(panel);
  const controls = [...panel.querySelectorAll("input, textarea, select, button, summary, a")];
  controls.find((each) => each.checkVisibility())?.focus();
});

on("focusin", ".card-view .panel:not([data-empty])", (_, panel) => openPanel(panel));

export function openPanel(within) {
  within.closest(".panel")?.setAttribute("data-opened", "");
}
