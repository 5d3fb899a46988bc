// The list of keys, behind ? and any button with data-help.

import { showDialog } from "./chooser.js";
import { element, icon, on } from "./dom.js";
import { isOn } from "./preferences.js";

const CONTROL = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
const SWITCH = "letter-keys-off";

// [heading, whether it changes the board, [keys, what they do]...]
const GROUPS = [
  ["Get around", false,
    ["← ↑ ↓ →", "Go among cards and lists"], ["J K", "Next or previous card"], ["Enter", "Open the card"],
    ["Esc", "Close it"], ["/", "Filter, or search"], [`${CONTROL} K`, "Command palette"], ["?", "This list"]],
  ["Change a card", true,
    ["N", "New card in this list"], ["M", "Move to a list"], ["Shift ← ↑ ↓ →", "Move it, or a list"],
    ["A", "Assign"], ["I", "Assign me"], ["L", "Label"], ["D", "Due date"], ["T", "Tick off, or reopen"], ["E", "Archive"],
    ["Z", "Undo"], ["Shift Z", "Redo"]],
  ["Go to", false,
    ["G H", "Home"], ["G B", "Board"], ["G T", "Table"], ["G A", "Activity"], ["G R", "Archive"], ["G S", "Settings"]],
  ["Several cards", true,
    ["X", "Select the card"], ["Shift click", "Select up to here"], [`${CONTROL} A`, "Select the list's cards"],
    ["Esc", "Select none"]],
  ["In a new card", true,
    ["@name", "Assign"], ["#label", "Label"], ["fri", "Due date, as the last words"], ["\\", "Before any of them: keep as text"]],
];

on("click", "[data-help]", (_, button) => {
  button.closest(":popover-open")?.hidePopover();
  showHelp();
});

export function showHelp() {
  const isReadOnly = document.querySelector(":is(.board, .table-view):not(:has(#selection))");
  const groups = GROUPS.filter(([, changes]) => !(changes && isReadOnly)).map(([heading, , ...rows]) =>
    element("section", {}, element("h3", { class: "caption" }, heading), element("dl", {}, ...rows.map(row))),
  );
  const close = element("button", { class: "button quiet square", "aria-label": "Close" }, icon("close"));
  const letters = element("input", { type: "checkbox" });
  letters.checked = lettersAreOn();
  letters.addEventListener("change", () => localStorage.setItem(SWITCH, letters.checked ? "" : "off"));
  const dialog = showDialog(
    { class: "keys", "aria-label": "Keyboard shortcuts" },
    element("header", { class: "row spread" }, element("h2", {}, "Keyboard shortcuts"), close),
    element("div", { class: "key-groups" }, ...groups),
    element("label", { class: "check muted" }, letters, "Use single letters as shortcuts"),
  );
  close.addEventListener("click", () => dialog.close());
}

/** Speech input types letters that nobody meant as commands, so they can be switched off. */
export function lettersAreOn() {
  return !isOn(SWITCH);
}

function row([keys, what]) {
  const caps = keys.split(" ").map((key) => element("kbd", {}, key));
  return element("div", { class: "row spread" }, element("dt", {}, what), element("dd", {}, ...caps));
}
