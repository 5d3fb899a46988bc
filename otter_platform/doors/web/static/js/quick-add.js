// The box at the foot of a list. Each line becomes a card, shown at once, and the caret stays for the next.

import { askAboutTyped } from "./ask.js";
import { readLine } from "./card-line.js";
import { inTurn, recount } from "./changes.js";
import { counted, element, icon, isComposing, local, on } from "./dom.js";
import { facts, me } from "./facts.js";
import { dropDrafts, keepDrafts } from "./kept-drafts.js";
import { clearProblem, showProblem } from "./messages.js";
import { call } from "./operations.js";
import { rescue } from "./rescue.js";
import { newRun, offerUndo } from "./undo.js";

const FORM = "form[data-quick-add]";
const BULLET = /^\s*(?:[-*•]|\d{1,3}[.)])\s+(?:\[[ xX]\]\s+)?/;

on("input", FORM, (event, form) => {
  preview(form);
  if (!isComposing(event)) askAboutTyped(form);
});

on("compositionend", FORM, (_, form) => askAboutTyped(form));

on("keydown", `${FORM} textarea`, (event, box) => {
  if (event.key !== "Escape" || isComposing(event) || event.defaultPrevented) return;
  event.preventDefault();
  const column = box.closest(".column");
  ([...column.querySelectorAll(".card > a")].at(-1) ?? column.querySelector("header > [popovertarget]")).focus();
});

on("click", `${FORM} [data-keep-at]`, (_, chip) => {
  const [box, at] = [chip.form.elements.titles, Number(chip.dataset.keepAt)];
  box.setRangeText("\\", at, at);
  box.focus();
  box.dispatchEvent(new Event("input", { bubbles: true }));
});

on("submit", FORM, (event, form) => {
  event.preventDefault();
  const box = form.elements.titles;
  const [typed, lines] = [box.value, linesOf(box)];
  box.focus();
  if (!lines.length) return;
  box.value = "";
  dropDrafts(form);
  askAboutTyped(form);
  preview(form);
  clearProblem(form);
  const column = form.closest(".column");
  const faces = showAhead(column, lines);
  inTurn(() => add(form, column, lines.map((line) => line.card), faces, typed));
});

async function add(form, column, cards, faces, typed) {
  const where = { board: document.getElementById("page").dataset.board, list_name: column.dataset.list };
  const run = newRun();
  try {
    if (cards.length === 1) await call("add_card", { ...where, ...cards[0] }, undefined, run);
    else await call("add_cards", { ...where, cards }, undefined, run);
  } catch (error) {
    for (const face of faces) face.remove();
    recount(column, -cards.length);
    if (!form.isConnected) return rescue(typed.trim(), error.message);
    const box = form.elements.titles;
    box.value = [typed.trim(), box.value].filter(Boolean).join("\n");
    keepDrafts(form);
    preview(form);
    showProblem(form, error.message);
    return;
  }
  const added = `Added ${counted(cards.length, "card")} at the end of ${column.ariaLabel}`;
  if (new URLSearchParams(location.search).get("q")) offerUndo(`${added}. The filter may hide what is new.`, run);
  else offerUndo(faces.length ? `${added}.` : `${added}, below the cards shown.`, run);
}

function showAhead(column, lines) {
  const list = column.querySelector(".cards");
  recount(column, lines.length);
  if (list.querySelector(".more")) return [];
  const faces = lines.map(({ card, parts }) => {
    const chips = parts.map((part) => element("span", { class: classOf(part) }, part.text));
    const content = [element("span", { class: "title" }, card.title), element("span", { class: "chips" }, ...chips)];
    return element("li", { class: "card pending" }, element("div", {}, ...content));
  });
  list.append(...faces);
  list.scrollTop = list.scrollHeight;
  return faces;
}

/** Each with `start`, its place in the box. A pasted list loses its bullets. */
function linesOf(box) {
  const board = { ...facts(), me: me() };
  const lines = [...box.value.matchAll(/[^\n]+/g)].filter(([line]) => line.trim());
  return lines.map(({ 0: line, index }) => {
    const bullet = (lines.length > 1 && line.trimEnd().match(BULLET)?.[0].length) || 0;
    return { ...readLine(line.slice(bullet), board), start: index + bullet };
  });
}

function preview(form) {
  const lines = linesOf(form.elements.titles);
  const button = form.querySelector(".button");
  button.textContent = lines.length > 1 ? `Add ${lines.length} cards` : "Add card";
  const rows = lines.filter(({ parts }) => parts.length).map(({ card, parts, start }) => {
    const title = lines.length > 1 ? [element("span", { class: "muted" }, card.title)] : [];
    return element("li", { class: "chips" }, ...title, ...parts.map((part) => chipFor(part, start)));
  });
  form.querySelector(".understood")?.remove();
  if (rows.length) button.before(local("ul", { class: "understood", "aria-label": "Understood" }, ...rows));
}

function chipFor(part, start) {
  const attributes = { type: "button", class: classOf(part), title: "Keep as text", "data-keep-at": start + part.at };
  return element("button", { ...attributes, "aria-label": `${part.text}: keep as text` }, part.text, icon("close"));
}

function classOf({ kind, tone }) {
  return kind === "label" ? `label ${tone}` : "chip";
}
