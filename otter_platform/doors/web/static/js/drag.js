// Dragging a card, the selected cards, or a list by its heading, with a mouse, a pen or a finger.

import { moveCards, moveList } from "./changes.js";
import { on, place } from "./dom.js";
import { hold } from "./refresh.js";
import { selected, toggleSelected } from "./selection.js";

const SLACK = 5; // pixels that a click may wander
const LONG_PRESS = 300; // milliseconds; a finger that moves sooner is scrolling
const EDGE = 56;
const FASTEST = 0.8; // pixels a millisecond, at the very edge

let press = null; // from the pointer going down
let drag = null; // from the item lifting

on("pointerdown", "[data-sortable] :is(.card[data-card], .column > header)", (event, handle) => {
  if (event.button !== 0 || !event.isPrimary || drag || event.target.closest("button, input, .menu")) return;
  const { clientX: x, clientY: y } = event;
  press = { item: handle.closest(".card, .column"), x, y, startX: x, startY: y, isTouch: event.pointerType === "touch" };
  if (press.isTouch) press.timer = setTimeout(lift, LONG_PRESS);
});

document.addEventListener("pointermove", (event) => {
  if (!press || !event.isPrimary) return;
  Object.assign(press, { x: event.clientX, y: event.clientY });
  press.hasMoved ||= Math.hypot(press.x - press.startX, press.y - press.startY) > (press.isTouch ? 2 * SLACK : SLACK);
  if (!drag && press.hasMoved) (press.isTouch ? end : lift)();
  if (drag) follow();
});

document.addEventListener("pointerup", () => end({ drop: true }));
document.addEventListener("pointercancel", () => end());
document.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });
document.addEventListener("contextmenu", (event) => (press?.isTouch ? event.preventDefault() : end()));
document.addEventListener("keydown", (event) => {
  if (!drag) return;
  event.preventDefault(); // no shortcut acts on what is in the air
  if (event.key === "Escape") end();
}, true);

function lift() {
  const { item, startX, startY } = press;
  if (!item.isConnected) return end();
  const box = item.getBoundingClientRect();
  const group = selected().includes(item) ? selected() : [item];
  const ghost = item.cloneNode(true);
  for (const each of [ghost, ...ghost.querySelectorAll("[id]")]) each.removeAttribute("id");
  ghost.classList.add("ghost");
  ghost.inert = true;
  Object.assign(ghost.style, { width: `${box.width}px`, height: `${box.height}px` });
  if (group.length > 1) ghost.dataset.count = group.length;
  document.body.append(ghost);
  for (const each of group) each.classList.add("lifted");
  document.body.classList.add("dragging");
  const home = [item.parentElement, item.nextElementSibling];
  drag = { item, group, ghost, home, dx: startX - box.left, dy: startY - box.top, release: hold() };
  drag.isList = item.matches(".column");
  follow();
  scrollAtEdges(drag, performance.now());
}

function follow() {
  const { item, ghost, dx, dy, isList } = drag;
  ghost.style.translate = `${press.x - dx}px ${press.y - dy}px`;
  if (!press.hasMoved) return;
  const column = columnUnderPointer();
  if (isList) {
    const isAhead = item.compareDocumentPosition(column) & Node.DOCUMENT_POSITION_FOLLOWING;
    return place(item.parentElement, item, isAhead ? column.nextElementSibling : column);
  }
  const list = column.querySelector(".cards");
  const isBelowPointer = (other) => {
    const box = other.getBoundingClientRect();
    return other.matches(".more") || press.y < box.top + box.height / 2;
  };
  place(list, item, [...list.children].find((other) => other !== item && isBelowPointer(other)) ?? null);
}

function columnUnderPointer() {
  const distance = (column) => {
    const [box, lane] = [column, column.parentElement].map((each) => each.getBoundingClientRect());
    return Math.abs(press.x - box.left - box.width / 2) + Math.max(0, lane.top - press.y, press.y - lane.bottom);
  };
  const shown = [...document.querySelectorAll(".columns > .column")].filter((column) => column.checkVisibility());
  return shown.reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

function scrollAtEdges(mine, then) {
  requestAnimationFrame((now) => {
    if (drag !== mine) return;
    const depth = (distance) => Math.min(1, Math.max(0, 1 - distance / EDGE));
    const step = (at, from, to) => Math.round((depth(to - at) - depth(at - from)) * FASTEST * Math.min(now - then, 50));
    const list = drag.item.closest("[data-scrolls]") ?? drag.item.parentElement; // lanes all scroll as one
    const { top, bottom } = list.getBoundingClientRect();
    const [across, down] = [step(press.x, 0, innerWidth), drag.isList ? 0 : step(press.y, top, bottom)];
    if (press.hasMoved && (across || down)) {
      list.closest(".columns, [data-scrolls]").scrollLeft += across;
      list.scrollTop += down;
      follow();
    }
    scrollAtEdges(mine, now);
  });
}

function end({ drop = false } = {}) {
  clearTimeout(press?.timer);
  const [ended, hasMoved] = [drag, press?.hasMoved];
  press = drag = null;
  if (!ended) return;
  const { item, group, ghost, home, isList, release } = ended;
  const [parent, next] = [item.parentElement, item.nextElementSibling];
  ghost.remove();
  for (const each of group) each.classList.remove("lifted");
  place(home[0], item, home[1]?.parentElement === home[0] ? home[1] : null);
  if (drop && !hasMoved && !isList) toggleSelected(item); // a long press: a finger's way to select
  else if (drop && (parent !== home[0] || next !== home[1])) {
    if (isList) moveList(item, next);
    else moveCards(group, parent, next);
  }
  document.body.classList.remove("dragging");
  swallowClick();
  release();
}

// Letting go over the card would otherwise open it.
function swallowClick() {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  window.addEventListener("click", (event) => event.target.closest(".column") && event.preventDefault(), options);
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, () => stop.abort(), options);
}
