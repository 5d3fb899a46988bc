// Where the keyboard is on a board: on a card, or on a list's heading. Arrows go from there, and with Shift they move it.
// A table counts as a single list. Where lists stand in several lanes, up and down go on into the next lane.

import { isOrdered, moveCards, moveList } from "./changes.js";
import { addressedCard, CARD, CARDS, cardWith, on } from "./dom.js";
import { selected } from "./selection.js";

let pointed = null; // the card under the mouse, if the mouse was used last
let lastPlace = []; // the card that last had the focus, and its neighbours

document.addEventListener("pointermove", (event) => {
  // Scrolling under a still mouse is reported as a move too.
  if (event.pointerType === "mouse" && (event.movementX || event.movementY)) pointed = cardAround(event.target);
});
document.addEventListener("focusin", ({ target }) => {
  pointed = null;
  const card = cardAround(target);
  if (card) lastPlace = [card, card.nextElementSibling, card.previousElementSibling];
});

on("click", "[data-sortable] .column > header h2", (event, heading) => {
  if (event.defaultPrevented || heading.closest("[data-folded]")) return;
  const menu = heading.parentElement.querySelector(".menu");
  menu.showPopover();
  menu.querySelector("input").select();
  menu.querySelector("input").focus();
});

export function currentCard() {
  return pointed?.matches(":hover") ? pointed : cardAround(document.activeElement);
}

export function currentColumn() {
  return (currentCard() ?? document.activeElement).closest(CARDS) ?? columns()[0];
}

/** The cards that a key acts on. */
export function targets() {
  const open = document.querySelector(".card-view");
  // Just after J, the dialog still shows the card before.
  if (open) return [(addressedCard() !== open.dataset.card && cardWith(addressedCard())) || open];
  return selected().length ? selected() : [currentCard()].filter(Boolean);
}

export function go(across, down) {
  const here = currentCard() ?? document.activeElement.closest(".column > header");
  if (!here) return focusOn(besideTheLost() ?? document.querySelector(CARD) ?? stopsIn(columns()[0])[0]);
  if (down) {
    const stops = stopsIn(here.closest(CARDS));
    const beyond = lanesBeyond(here.closest(".column"), down).map(stopsIn).find((each) => each.length);
    return focusOn(stops[stops.indexOf(here) + down] ?? beyond?.at(down < 0 ? -1 : 0) ?? here);
  }
  if (!columns().length) return;
  const reachable = columns(here).filter((column) => stopsIn(column).length);
  const column = reachable[reachable.indexOf(here.closest(".column")) + across];
  if (column) focusOn(nearest(here.matches(".card") && cardsIn(column).length ? cardsIn(column) : stopsIn(column), here));
}

export function carry(across, down) {
  const here = targets().includes(currentCard()) ? currentCard() : targets()[0];
  const column = (here ?? document.activeElement).closest(".column");
  const cards = targets().filter((card) => column?.parentElement.contains(card)); // those of other lanes stay in them
  const beside = column && columns(column)[columns(column).indexOf(column) + across];
  if (!beside) return;
  if (!here) {
    if (across) moveList(column, across < 0 ? beside : beside.nextElementSibling);
    return reveal(column);
  }
  const list = beside.querySelector(".cards");
  if (across) {
    moveCards(cards, list, cardsIn(beside)[cardsIn(column).indexOf(here)] ?? null);
  } else {
    const mine = cards.filter((card) => card.parentElement === list);
    const passed = down < 0 ? mine[0].previousElementSibling : mine.at(-1).nextElementSibling;
    const beyond = lanesBeyond(column, down)[0]?.querySelector(".cards");
    if (passed?.dataset.card && isOrdered(column)) moveCards(mine, list, down < 0 ? passed : passed.nextElementSibling);
    else if (beyond) moveCards(mine, beyond, down < 0 ? null : beyond.firstElementChild);
  }
  focusOn(here);
}

/** Before these cards leave the board. */
export function focusBeside(cards) {
  const stops = stopsIn(cards[0].closest(CARDS));
  const at = stops.indexOf(cards[0]);
  focusOn([...stops.slice(at), ...stops.slice(0, at).reverse()].find((each) => !cards.includes(each)));
}

export function reveal(item) {
  item.scrollIntoView({ block: "nearest", inline: "nearest" });
}

// A card that was archived, or no longer fits the filter, took the focus with it.
function besideTheLost() {
  const [card, ...neighbours] = lastPlace;
  return card?.isConnected ? undefined : neighbours.find((each) => each?.isConnected && each.matches(CARD));
}

function focusOn(stop) {
  if (!stop) return;
  pointed = null;
  [...stop.querySelectorAll("a, button:not(.fold)"), ...stop.querySelectorAll(".fold")].find((each) => each.checkVisibility())?.focus({ preventScroll: true, focusVisible: true });
  reveal(stop);
}

function cardAround(node) {
  return node.closest?.(CARD) ?? null;
}

/** Those of the lane that `item` is in, or all of them. */
function columns(item) {
  return [...(item?.closest(".columns") ?? document).querySelectorAll(".columns > .column")];
}

/** The same list in each open lane below this one, or above it, the nearest first. */
function lanesBeyond(column, down) {
  const same = columns().filter((each) => each.dataset.list && each.dataset.list === column?.dataset.list && each.checkVisibility());
  return down < 0 ? same.slice(0, same.indexOf(column)).reverse() : same.slice(same.indexOf(column) + 1);
}

function cardsIn(column) {
  return [...column.querySelectorAll(":scope:not([data-folded]) .card[data-card]")];
}

function stopsIn(column) {
  return column ? [...column.querySelectorAll(`:scope > header:has(> [popovertarget]), :scope[data-folded] > header, :scope:not([data-folded]) ${CARD}`)] : [];
}

function nearest(stops, to) {
  const distance = (stop) => Math.abs(stop.getBoundingClientRect().top - to.getBoundingClientRect().top);
  return stops.reduce((a, b) => (distance(b) < distance(a) ? b : a));
}
