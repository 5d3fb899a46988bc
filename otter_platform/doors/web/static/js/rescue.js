// Text whose field has been taken away. It waits in a box of its own, with the reason, until the person discards it.

import { element, isComposing, local, on, stored } from "./dom.js";
import { topLayer } from "./messages.js";

const KEY = `rescued ${document.body.dataset.me}`;
const tray = local("section", { class: "rescued", "aria-label": "Text that was not saved" });

for (const type of ["otter:refreshed", "DOMContentLoaded"]) document.addEventListener(type, () => queueMicrotask(show));
for (const { text, reason } of stored.get(KEY) ?? []) tray.append(noteFor(text, reason));

on("input", ".rescued", save);
on("click", ".rescued [data-discard]", (_, button) => {
  button.closest(".rescued > *").remove();
  save();
  show();
});
on("keydown", ".rescued textarea", (event, box) => {
  if (event.key !== "Escape" || isComposing(event)) return;
  event.preventDefault();
  box.blur();
});

/** With a `caret`, [start, end], the box takes the focus, so that someone who is typing just carries on. */
export function rescue(text, reason, caret) {
  let box = [...tray.querySelectorAll("textarea")].find((each) => text && each.value.includes(text));
  box ??= tray.appendChild(noteFor(text, reason)).querySelector("textarea");
  save();
  show();
  if (!caret) return;
  box.focus();
  if (box.value === text) box.setSelectionRange(...caret);
}

function noteFor(text, reason) {
  return element(
    "div",
    { class: "copyable" },
    element("p", { role: "alert" }, element("b", {}, reason), " Your text was not saved, and is kept here."),
    element("textarea", { "aria-label": "Your text", rows: 2 }, text),
    element(
      "div",
      { class: "row end" },
      element("button", { class: "button quiet small", "data-discard": "" }, "Discard"),
      element("button", { class: "button small", "data-copy": "" }, "Copy"),
    ),
  );
}

function save() {
  const notes = [...tray.children].map((note) => ({ reason: note.querySelector("b").textContent, text: note.querySelector("textarea").value }));
  stored.set(KEY, notes.length ? notes : null);
}

function show() {
  if (!tray.children.length) tray.remove();
  else if (tray.parentElement !== topLayer()) topLayer().append(tray);
}
