// Changing a card's dates on the timeline, by dragging its bar or with keys. A day is always text such as 2027-03-12.

import { hold, toast, undoable } from "/static/app.js";

const ROW = ".timeline[data-movable] .timeline-row";
const KEYS = { ArrowLeft: ["bar", -1], ArrowRight: ["bar", 1], ArrowUp: ["due", -1], ArrowDown: ["due", 1] };
const DAY_MS = 86_400_000;
const SLACK_PX = 4;

let drag = null;
let saving = Promise.resolve();

// Where the weeks do not all fit, as on a phone, begin near today.
const chart = document.querySelector(".timeline-chart");
const now = chart?.querySelector(".timeline-under .is-today");
if (now) chart.scrollLeft = now.getBoundingClientRect().left - chart.getBoundingClientRect().right + 100;

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && drag) return endDrag();
  const row = event.target.closest?.(ROW);
  if (!row || drag || !event.shiftKey || !(event.key in KEYS) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  const was = datesOf(row);
  const { first, days, today } = row.closest(".timeline").dataset;
  const isTodayShown = first <= today && today < later(first, Number(days));
  save(row, was, was.start || was.due ? changed(was, ...KEYS[event.key]) : { start: "", due: isTodayShown ? today : first });
}, true);

document.addEventListener("pointerdown", (event) => {
  const row = event.target.closest?.(".timeline-track")?.closest(ROW);
  if (!row || event.button !== 0 || drag) return;
  const was = datesOf(row);
  const isNew = !(was.start || was.due);
  // A finger on an empty row is scrolling.
  if (isNew ? event.pointerType === "touch" : !event.target.closest(".timeline-bar")) return;
  const part = isNew ? "new" : (event.target.dataset.end ?? "bar");
  drag = { row, was, part, x: event.clientX, from: daysAt(row, event.clientX), release: hold() };
});

document.addEventListener("pointermove", (event) => {
  if (!drag || (!drag.dates && Math.abs(event.clientX - drag.x) < SLACK_PX)) return;
  const { row, was, part, from } = drag;
  const to = daysAt(row, event.clientX);
  if (part === "new") {
    const { first } = row.closest(".timeline").dataset;
    drag.dates = { start: later(first, Math.floor(Math.min(from, to))), due: later(first, Math.floor(Math.max(from, to))) };
  } else {
    drag.dates = changed(was, part, Math.round(to - from));
  }
  show(row, drag.dates);
  drag.label ??= row.closest(".timeline").appendChild(document.createElement("span"));
  drag.label.className = "timeline-dates chip";
  drag.label.textContent = spelt(drag.dates);
  Object.assign(drag.label.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
});

document.addEventListener("pointerup", () => {
  if (!drag) return;
  const { row, was, dates, part } = drag;
  if (dates) save(row, was, dates);
  drag.dates = null;
  endDrag();
  if (!dates && part !== "new") row.querySelector("a").click();
});

document.addEventListener("pointercancel", endDrag);
document.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });

function endDrag() {
  if (!drag) return;
  if (drag.dates) show(drag.row, drag.was);
  drag.label?.remove();
  drag.release();
  drag = null;
}

/** Moving the bar keeps a missing date missing. Stretching gives it both, and never takes one end past the other. */
function changed(dates, part, days) {
  if (!days) return dates;
  if (part === "bar") return { start: dates.start && later(dates.start, days), due: dates.due && later(dates.due, days) };
  const [start, due] = ends(dates);
  if (part === "start") return { start: [later(start, days), due].sort()[0], due };
  return { start, due: [later(due, days), start].sort()[1] };
}

/** Shows it at once, and sends only the dates that changed. After a refusal, the update puts the bar back. */
function save(row, was, dates) {
  const values = {};
  if (dates.start !== was.start) values.start_date = dates.start;
  if (dates.due !== was.due) values.due_date = dates.due;
  if (!Object.keys(values).length) return;
  const release = hold();
  const { card, number } = row.dataset;
  show(row, dates);
  saving = saving.then(async () => {
    try {
      await undoable(`#${number}: ${spelt(dates)}.`, (call) => call("edit_card", { card, ...values }));
    } catch (error) {
      toast(error.message, { isError: true });
    }
    release();
  });
}

function show(row, dates) {
  const { first, days } = row.closest(".timeline").dataset;
  const offset = (day) => (Date.parse(day) - Date.parse(first)) / DAY_MS;
  const [start, due] = ends(dates);
  const bar = row.querySelector(".timeline-bar");
  Object.assign(row.dataset, dates);
  row.classList.add("is-changed");
  bar.setAttribute("x", `${start ? (100 * offset(start)) / days : 0}%`);
  bar.setAttribute("width", `${start ? (100 * (offset(due) + 1 - offset(start))) / days : 0}%`);
}

function daysAt(row, x) {
  const { left, width } = row.querySelector(".timeline-track").getBoundingClientRect();
  return ((x - left) / width) * row.closest(".timeline").dataset.days;
}

function datesOf({ dataset: { start, due = "" } }) {
  return { start, due };
}

function ends({ start, due }) {
  return [start || due, due || start].sort();
}

function spelt({ start, due }) {
  const short = (day) => new Date(day).toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });
  return start && due ? `${short(start)} to ${short(due)}` : start ? `starts ${short(start)}` : `due ${short(due)}`;
}

function later(day, days) {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}
