// Changing a card's due date on the calendar, by dragging it or with keys. A day is always text such as 2027-03-12.

import { hold, toast, undoable } from "/static/app.js";

const CARD = ".calendar[data-movable] .calendar-card";
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
const TOUCH_HOLD_MS = 300;
const SLACK_PX = 6;
const EDGE_PX = 40;

let drag = null;
let saving = Promise.resolve();
// By card id, the day that each has been sent to since the last update. That day may be outside the weeks shown.
const ahead = new Map();
let followed = null; // the id of the card that keeps the focus when an update puts it on another day

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && drag) return endDrag();
  const card = event.target.closest?.(CARD);
  if (!card || event.ctrlKey || event.metaKey || event.altKey) return;
  const step = event.shiftKey && STEPS[event.key];
  if (!step && event.key !== "Delete" && event.key !== "Backspace") return;
  event.preventDefault();
  event.stopPropagation();
  const day = dayOf(card);
  const start = card.closest(".calendar").dataset.start;
  move(card, step ? (day ? later(day, step) : start) : "");
}, true);

document.addEventListener("pointerdown", (event) => {
  const card = event.target.closest?.(CARD);
  if (!card || event.button !== 0 || drag || event.target.matches(".pick")) return;
  drag = { card, x: event.clientX, y: event.clientY, isTouch: event.pointerType === "touch" };
  if (drag.isTouch) drag.timer = setTimeout(lift, TOUCH_HOLD_MS); // a finger that moves sooner is scrolling
});

document.addEventListener("pointermove", (event) => {
  if (!drag) return;
  if (!drag.ghost) {
    if (Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < SLACK_PX) return;
    if (drag.isTouch) return endDrag();
  }
  [drag.x, drag.y] = [event.clientX, event.clientY];
  if (!drag.ghost) lift();
});

document.addEventListener("pointerup", () => {
  if (drag?.ghost) {
    const target = targetOfDrag();
    if (target) move(drag.card, target.dataset.day);
    const swallow = (click) => click.preventDefault();
    document.addEventListener("click", swallow, true);
    setTimeout(() => document.removeEventListener("click", swallow, true));
  }
  endDrag();
});

document.addEventListener("otter:refreshed", () => {
  if (document.activeElement === document.body) document.querySelector(`#${followed} a`)?.focus();
  ahead.clear();
  followed = null;
});

document.addEventListener("pointercancel", endDrag);
document.addEventListener("contextmenu", (event) => drag?.isTouch && event.preventDefault());
if (document.querySelector(".calendar")) {
  document.addEventListener("touchmove", (event) => drag?.ghost && event.preventDefault(), { passive: false });
}

function lift() {
  drag.release = hold();
  drag.ghost = drag.card.cloneNode(true);
  drag.ghost.removeAttribute("id");
  drag.ghost.classList.add("calendar-ghost");
  drag.ghost.inert = true;
  drag.card.classList.add("is-lifted");
  drag.card.closest(".calendar").append(drag.ghost);
  follow();
}

function follow() {
  const { ghost, x, y, isTouch } = drag;
  ghost.style.translate = `${x - 20}px ${y - (isTouch ? 64 : 12)}px`; // clear of the finger
  const target = targetOfDrag();
  if (target !== drag.target) {
    drag.target?.classList.remove("is-target");
    target?.classList.add("is-target");
    drag.target = target;
  }
  if (!target?.closest(".calendar-small")) scrollBy(0, y < EDGE_PX ? -12 : y > innerHeight - EDGE_PX ? 12 : 0);
  drag.frame = requestAnimationFrame(follow);
}

function targetOfDrag() {
  return document.elementFromPoint(drag.x, drag.y)?.closest(".calendar [data-day]");
}

function endDrag() {
  if (!drag) return;
  clearTimeout(drag.timer);
  cancelAnimationFrame(drag.frame);
  drag.ghost?.remove();
  drag.card.classList.remove("is-lifted");
  drag.target?.classList.remove("is-target");
  drag.release?.();
  drag = null;
}

/** Shows it at once. A refusal is explained, and the refresh puts the card back. */
function move(card, day) {
  if (day === dayOf(card)) return;
  const release = hold();
  const id = card.dataset.card;
  const place = document.getElementById(`calendar-${day || "undated"}`);
  const hadFocus = card.contains(document.activeElement);
  ahead.set(id, day);
  place?.querySelector(".calendar-cards").prepend(card);
  if (hadFocus) {
    followed = card.id;
    card.querySelector("a").focus();
  }
  saving = saving.then(async () => {
    try {
      const message = day ? `Due ${place?.dataset.name ?? day}.` : "Due date cleared.";
      await undoable(message, (call) => call("edit_card", { card: id, due_date: day || null }));
      if (!place && ahead.get(id) === day) turnTo(day);
    } catch (error) {
      toast(error.message, { isError: true });
    }
    release();
  });
}

function turnTo(day) {
  const address = new URL(location);
  if (document.querySelector(".calendar[data-weeks]")) address.searchParams.set("day", day);
  else address.searchParams.set("month", day.slice(0, 7));
  history.pushState(null, "", address);
}

function dayOf(card) {
  return ahead.get(card.dataset.card) ?? card.closest("[data-day]").dataset.day;
}

function later(day, days) {
  const moment = new Date(`${day}T00:00:00Z`);
  moment.setUTCDate(moment.getUTCDate() + days);
  return moment.toISOString().slice(0, 10);
}
