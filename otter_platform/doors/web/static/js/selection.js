// Selecting several cards. A card is selected while its box is ticked, which a refresh leaves alone.

import { CARD, local, on } from "./dom.js";

let anchor = null; // where a Shift+click's range begins

export function selected() {
  return [...document.querySelectorAll(".pick:checked")].map((box) => box.closest(CARD)).filter((card) => card?.checkVisibility());
}

export function toggleSelected(card) {
  anchor = card;
  select([card], !selected().includes(card));
}

export function selectList(column) {
  select(column.querySelectorAll(CARD), true);
}

export function clearSelection() {
  select(selected(), false);
}

// Ahead of the link, which would open the card.
on("click", `${CARD}:has(.pick)`, (event, card) => {
  const isBox = event.target.matches(".pick");
  const isByKey = event.detail === 0;
  if (event.defaultPrevented || (!isBox && (isByKey || event.ctrlKey || event.metaKey))) return;
  if (!isBox && !event.shiftKey && !selected().length) return;
  if (!isBox) event.preventDefault();
  if (event.shiftKey && selected().includes(anchor) && anchor !== card && anchor.parentElement === card.parentElement) {
    const cards = [...card.parentElement.children];
    const [from, to] = [anchor, card].map((each) => cards.indexOf(each)).sort((a, b) => a - b);
    select(cards.slice(from, to + 1), true);
  } else if (isBox) {
    anchor = card;
    showCount();
  } else {
    toggleSelected(card);
  }
  card.querySelector("a").focus({ preventScroll: true });
}, true);

on("click", "[data-select-list]", (_, button) => {
  button.closest(":popover-open")?.hidePopover();
  selectList(button.closest(".column"));
});
on("click", "[data-select-none]", clearSelection);
document.addEventListener("otter:refreshed", showCount);

function select(cards, isOn) {
  for (const box of [...cards].map((card) => card.querySelector(".pick"))) if (box) box.checked = isOn;
  showCount();
}

function showCount() {
  const [label, text] = [document.getElementById("selected-count"), `${selected().length} selected`];
  if (label && label.textContent !== text) label.replaceChildren(local("span", {}, text));
}
