// The keyboard's shortcuts. help.js lists them.

import { actions } from "./card-actions.js";
import { inTurn } from "./changes.js";
import { isComposing } from "./dom.js";
import { carry, currentCard, currentColumn, go, targets } from "./focus.js";
import { lettersAreOn, showHelp } from "./help.js";
import { keysArePaused } from "./interruptions.js";
import { clearSelection, selected, selectList, toggleSelected } from "./selection.js";
import { openBeside } from "./triage.js";
import { redoLatest, undoLatest } from "./undo.js";

const TYPING = "textarea, select, [contenteditable], input:not([type=checkbox], [type=button], [type=file])";
const WITHOUT_UNDO = "select, [type=date], [type=radio]"; // fields with no Ctrl+Z of their own
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], k: [0, -1], j: [0, 1] };
const ACTIONS = { m: "move", a: "assign", i: "assignMe", l: "label", d: "due", t: "tick", e: "archive" };
const TABS = { b: "", t: "/table", a: "/activity", r: "/archive", s: "/settings" };
const SECOND_KEY = 1500; // milliseconds after g
let goAt = -Infinity;

// On the window, so that whatever is nearer to the key has had it first.
window.addEventListener("keydown", (event) => {
  if (event.defaultPrevented || isComposing(event) || event.altKey || keysArePaused()) return;
  const hasControl = event.ctrlKey || event.metaKey;
  if (event.target.matches?.(TYPING) && !(hasControl && event.target.matches(WITHOUT_UNDO))) return;
  if (document.querySelector(`dialog[open]:not(.card-view)${hasControl ? "" : ", :popover-open"}`)) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const act = hasControl ? withControl(key, event) : alone(key, event);
  if (!act) return;
  event.preventDefault();
  // Holding a key down travels. It does not archive card after card.
  if (!event.repeat || key in STEPS) act();
});

function withControl(key, { shiftKey, ctrlKey }) {
  if (key === "z") return shiftKey ? redo : undo;
  if (key === "y" && ctrlKey) return redo;
  if (key === "a" && canEdit() && !openCard() && currentCard()) return () => selectList(currentColumn());
}

function alone(key, { shiftKey, timeStamp, target }) {
  if (key === "?") return showHelp;
  if (key.length === 1 && !lettersAreOn()) return;
  const followsGo = timeStamp - goAt < SECOND_KEY;
  goAt = -Infinity;
  if (followsGo) return destination(key);
  if (key === "g") return () => (goAt = timeStamp);
  if (key === "z") return shiftKey ? redo : undo;
  if (!document.querySelector(".columns, .card-table, .layout, .card-view")) return;
  if (key in ACTIONS && canEdit() && targets().length) return () => actions[ACTIONS[key]](targets());
  if (openCard()) return { j: () => openBeside(+1), k: () => openBeside(-1) }[key];

  const canSort = document.querySelector("[data-sortable]");
  if (key in STEPS && !target.closest(".panel:not(.layout > *)")) return () => (shiftKey && canSort ? carry : go)(...STEPS[key]);
  if (key === "o" && currentCard()) return () => currentCard().querySelector("a").click();
  if (key === "Escape" && selected().length) return clearSelection;
  if (key === "x" && canEdit() && currentCard()) return () => toggleSelected(currentCard());
  if (key === "n" && canSort) return focusAdder;
}

// A folded list has no box to type in, and the letters that follow must not be taken for shortcuts.
function focusAdder() {
  const boxes = [currentColumn(), document].flatMap((within) => [...(within?.querySelectorAll(".adder :is(textarea, input)") ?? [])]);
  boxes.find((box) => box.checkVisibility())?.focus();
}

// After any change that is still on its way, since that is the one meant.
function undo() {
  inTurn(undoLatest);
}

function redo() {
  inTurn(redoLatest);
}

function destination(key) {
  const { board } = document.getElementById("page").dataset;
  if (key === "h") return () => location.assign("/");
  const tab = board && key in TABS && document.querySelector(`.tabs a[href^="/boards/${board}${TABS[key]}"]`);
  return tab && (() => tab.click());
}

function openCard() {
  return document.querySelector(".card-view");
}

function canEdit() {
  return Boolean(document.getElementById("selection"));
}
