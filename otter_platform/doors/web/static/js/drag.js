// Dragging a card with a mouse, a pen or a finger. It lands at once, and goes back with the reason if refused.

import { on } from "./dom.js";
import { toast } from "./messages.js";
import { call } from "./operations.js";
import { hold } from "./refresh.js";

const SLACK = 5; // pixels that a click may wander
const LONG_PRESS = 300; // milliseconds; a finger that moves sooner is scrolling
const EDGE = 48;
const SCROLL_STEP = 12;

let press = null; // from the pointer going down
let drag = null; // from the card lifting
let queue = Promise.resolve(); // a move may name a neighbour that the one before it placed

on("pointerdown", "[data-sortable] .card[data-card]", (event, card) => {
  if (event.button !== 0 || !event.isPrimary || drag) return;
  const { clientX: x, clientY: y } = event;
  press = { card, x, y, startX: x, startY: y, isTouch: event.pointerType === "touch" };
  if (press.isTouch) press.timer = setTimeout(lift, LONG_PRESS);
});

document.addEventListener("pointermove", (event) => {
  if (!press || !event.isPrimary) return;
  Object.assign(press, { x: event.clientX, y: event.clientY });
  const distance = Math.hypot(press.x - press.startX, press.y - press.startY);
  if (!drag && distance > (press.isTouch ? 2 * SLACK : SLACK)) (press.isTouch ? end : lift)();
  if (drag) follow();
});

document.addEventListener("pointerup", () => end({ drop: true }));
document.addEventListener("pointercancel", () => end());
document.addEventListener("keydown", (event) => event.key === "Escape" && drag && end());
document.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });
document.addEventListener("contextmenu", (event) => (press?.isTouch ? event.preventDefault() : end()));

function lift() {
  const { card, startX, startY } = press;
  if (!card.isConnected) return end();
  const box = card.getBoundingClientRect();
  const ghost = card.cloneNode(true);
  ghost.removeAttribute("id");
  ghost.classList.add("ghost");
  ghost.inert = true;
  ghost.style.width = `${box.width}px`;
  document.body.append(ghost);
  card.classList.add("lifted");
  document.body.classList.add("dragging");
  const origin = { list: card.parentElement, next: card.nextElementSibling };
  drag = { card, ghost, origin, dx: startX - box.left, dy: startY - box.top, release: hold() };
  follow();
  scrollAtEdges(drag);
}

function follow() {
  const { card, ghost, dx, dy } = drag;
  ghost.style.translate = `${press.x - dx}px ${press.y - dy}px`;
  const list = listUnderPointer();
  const isBelowPointer = (item) => {
    const box = item.getBoundingClientRect();
    return item.matches(".more") || press.y < box.top + box.height / 2;
  };
  const next = [...list.children].find((item) => item !== card && isBelowPointer(item)) ?? null;
  if (card.parentElement !== list || card.nextElementSibling !== next) list.insertBefore(card, next);
}

function listUnderPointer() {
  const distance = (list) => {
    const box = list.getBoundingClientRect();
    return Math.abs(press.x - box.left - box.width / 2);
  };
  return [...document.querySelectorAll(".column .cards")].reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

function scrollAtEdges(mine) {
  if (drag !== mine) return;
  const step = (at, from, to) => (at < from + EDGE ? -SCROLL_STEP : at > to - EDGE ? SCROLL_STEP : 0);
  const list = drag.card.parentElement;
  const { top, bottom } = list.getBoundingClientRect();
  const [across, down] = [step(press.x, 0, innerWidth), step(press.y, top, bottom)];
  list.closest(".columns").scrollLeft += across;
  list.scrollTop += down;
  if (across || down) follow();
  requestAnimationFrame(() => scrollAtEdges(mine));
}

function end({ drop = false } = {}) {
  clearTimeout(press?.timer);
  const ended = drag;
  press = drag = null;
  if (!ended) return;
  const { card, ghost, origin, release } = ended;
  ghost.remove();
  card.classList.remove("lifted");
  document.body.classList.remove("dragging");
  swallowClick();
  const hasMoved = card.parentElement !== origin.list || card.nextElementSibling !== origin.next;
  if (drop && hasMoved) {
    const move = moveOf(card);
    queue = queue.then(() => send(move, ended)).finally(() => void release());
  } else {
    putBack(ended);
    release();
  }
}

// By a neighbour that is on the screen, so it lands where it was dropped in a filtered or a cut list too.
function moveOf(card) {
  const [before, after] = [card.nextElementSibling, card.previousElementSibling].map((item) => item?.dataset.card);
  const place = before ? { before } : after ? { after } : {};
  return { card: card.dataset.card, list_name: card.closest("[data-list]").dataset.list, ...place };
}

async function send(move, ended) {
  try {
    await call("move_card", move);
  } catch (error) {
    putBack(ended);
    toast(error.message, { isError: true });
  }
}

function putBack({ card, origin: { list, next } }) {
  list.insertBefore(card, next?.parentElement === list ? next : null);
}

// Letting go over the card would otherwise open it.
function swallowClick() {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  document.addEventListener("click", (event) => event.target.closest(".card") && event.preventDefault(), options);
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, () => stop.abort(), options);
}
