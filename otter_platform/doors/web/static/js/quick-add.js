// The box at the foot of a list. Each line becomes a card, shown at once, and the caret stays for the next.

import { askAboutTyped } from "./ask.js";
import { element, isComposing, on } from "./dom.js";
import { clearProblem, showProblem, toast } from "./messages.js";
import { call } from "./operations.js";
import { hold } from "./refresh.js";

const FORM = "form[data-quick-add]";
let queue = Promise.resolve(); // cards are numbered in the order that they were typed

on("input", FORM, (event, form) => {
  nameButton(form);
  if (!isComposing(event)) askAboutTyped(form);
});

on("compositionend", FORM, (_, form) => askAboutTyped(form));

on("keydown", `${FORM} textarea`, (event, box) => {
  if (event.key === "Escape" && !event.isComposing) box.blur();
});

on("submit", FORM, (event, form) => {
  event.preventDefault();
  const box = form.elements.titles;
  const titles = linesOf(box);
  box.focus();
  if (!titles.length) return;
  box.value = "";
  askAboutTyped(form);
  nameButton(form);
  clearProblem(form);
  const release = hold();
  const faces = showAhead(form.closest(".column").querySelector(".cards"), titles);
  queue = queue.then(() => add(form, titles, faces)).finally(() => void release());
});

async function add(form, titles, faces) {
  const column = form.closest(".column");
  const where = { board: form.closest("[data-board]").dataset.board, list_name: column.dataset.list };
  try {
    if (titles.length === 1) await call("add_card", { ...where, title: titles[0] });
    else await call("add_cards", { ...where, cards: titles.map((title) => ({ title })) });
  } catch (error) {
    for (const face of faces) face.remove();
    const box = form.elements.titles;
    box.value = [...titles, ...linesOf(box)].join("\n");
    nameButton(form);
    showProblem(form, error.message);
    return;
  }
  if (new URLSearchParams(location.search).get("q")) toast("Added. The filter may hide it.");
  else if (!faces.length) toast(`Added at the end of ${column.ariaLabel}, below the cards shown.`);
}

function showAhead(list, titles) {
  if (list.querySelector(".more")) return [];
  const faces = titles.map((title) =>
    element("li", { class: "card pending" }, element("div", {}, element("span", { class: "title" }, title))),
  );
  list.append(...faces);
  list.scrollTop = list.scrollHeight;
  return faces;
}

function linesOf(box) {
  return box.value.split("\n").map((line) => line.trim()).filter(Boolean);
}

function nameButton(form) {
  const count = linesOf(form.elements.titles).length;
  form.querySelector("button").textContent = count > 1 ? `Add ${count} cards` : "Add card";
}
