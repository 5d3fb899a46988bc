// The command palette: one box that reaches operations, pages, boards and cards.

import { debounced, element, isComposing, on } from "./dom.js";
import { activate, activeOption, folded, moveBy, optionsOf } from "./listbox.js";
import { call } from "./operations.js";

const CARDS = 8;
const field = element("input", {
  role: "combobox",
  "aria-label": "Command, board or card",
  "aria-controls": "palette-options",
  "aria-autocomplete": "list",
  "aria-expanded": "true",
  placeholder: "Type a command, a board or a card…",
  autocomplete: "off",
  maxlength: "200",
});
const list = element("div", { id: "palette-options", role: "listbox", "aria-label": "Results", tabindex: "-1" });
const status = element("p", { class: "muted", role: "status" });
const keys = element("p", { class: "muted wide-only", "aria-hidden": "true" }, "↑ ↓ choose · Enter go · Esc close");
const finder = element("div", { class: "finder" }, field, list, element("div", { class: "row spread" }, status, keys));
const dialog = element("dialog", { id: "palette", class: "palette", "aria-label": "Commands" });
const findCardsSoon = debounced(120, findCards);
const entryOf = new WeakMap();
let now; // this opening: where it is, and what has arrived for it

document.documentElement.classList.toggle("apple", /Mac|iPhone|iPad/.test(navigator.userAgent));
on("click", "[data-palette]", open);
document.addEventListener("keydown", (event) => {
  if (event.key?.toLowerCase() !== "k" || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
  if (!document.querySelector("[data-palette]")) return;
  event.preventDefault();
  if (dialog.open) dialog.close();
  else open();
});

dialog.addEventListener("pointerdown", (event) => event.target === dialog && finder.isConnected && dialog.close());
list.addEventListener("mousedown", (event) => event.preventDefault()); // the field keeps the focus
list.addEventListener("click", (event) => choose(event.target.closest("[role=option]")));
field.addEventListener("input", () => {
  Object.assign(now, { cards: [], isEntered: false, isMoved: false });
  show();
  findCardsSoon();
});
field.addEventListener("keydown", (event) => {
  if (isComposing(event)) return;
  if (moveBy(event, field, list)) now.isMoved = true;
  else if (event.key === "Enter") {
    now.isEntered = true;
    show();
  } else return;
  event.preventDefault();
});

async function open() {
  const { board } = document.getElementById("page").dataset;
  const holder = document.querySelector(".card-view[open]") ?? document.activeElement?.closest("[data-card]");
  const card = board && holder?.dataset.card;
  const mine = (now = { place: { ...(board && { board }), ...(card && { card }) }, cards: [], cardsFor: "" });
  field.value = "";
  document.body.append(dialog);
  dialog.showModal();
  showFinder();
  try {
    const response = await fetch(`/palette?${new URLSearchParams(mine.place)}`);
    mine.offered = await response.json();
  } catch {
    Object.assign(mine, { offered: { commands: [], boards: [], pages: [] }, problem: "Commands could not be loaded." });
  }
  if (mine === now) show();
}

function showFinder() {
  dialog.replaceChildren(finder);
  field.focus();
  show();
}

async function findCards() {
  const [mine, text] = [now, field.value.trim()];
  const q = /^\d+$/.test(text) ? `#${text}` : text;
  // This board's first. What is being typed is often no query at all, which is no error here.
  const boards = [...new Set([mine.place.board, undefined])];
  const find = (board) => call("find_cards", { board, q, sort: "-updated", limit: CARDS }).catch(() => ({ cards: [] }));
  const found = q ? (await Promise.all(boards.map(find))).flatMap((reply) => reply.cards) : [];
  if (mine !== now || text !== field.value.trim()) return;
  mine.cards = found.filter((card, at) => found.findIndex(({ id }) => id === card.id) === at).slice(0, CARDS);
  mine.cardsFor = text;
  show();
}

function groups(text) {
  const { commands = [], boards = [], pages = [], card } = now.offered ?? {};
  const links = (selector) => [...document.querySelectorAll(selector)].map(({ text, href }) => ({ title: text, href }));
  const scoped = (scope) => commands.filter((each) => each.scope === scope);
  const words = folded(text).split(/\s+/);
  const ranked = (group) => {
    const scored = group.map((entry) => ({ ...entry, score: text ? scoreOf(entry, words) : Number("only" in entry) + 1 }));
    return scored.filter(({ score }) => score).sort((a, b) => b.score - a.score);
  };
  const closesTo = document.querySelector(".card-view")?.dataset.closesTo ?? location.pathname + location.search;
  const back = `?${new URLSearchParams({ back: closesTo })}`;
  const cards = now.cards.map((each) => ({
    title: `#${each.number} ${each.title}`,
    hint: [each.board, each.list].filter(Boolean).join(" · "),
    href: `/cards/${each.id}${back}`,
    score: 2,
  }));
  const everywhere = { title: `Search all boards for “${text}”`, href: `/search?q=${encodeURIComponent(text)}`, score: 1.5 };
  const help = { title: "Keyboard shortcuts", press: document.querySelector("#account-menu [data-help]") };
  const buttons = [...document.querySelectorAll("[data-command]")].map((press) => ({ title: press.dataset.command, press }));
  return [
    [card, ranked(scoped("card"))],
    ["Go to", ranked([...links(".tabs a"), ...pages, ...buttons, ...links("#account-menu a"), help])],
    ["Boards", ranked(boards)],
    ["This board", ranked(scoped("board"))],
    ["Anywhere", ranked(scoped("anywhere"))],
    ["Cards", cards],
    ["Search", text ? [everywhere] : []],
  ].filter(([, entries]) => entries.length).sort(([, a], [, b]) => (text ? b[0].score - a[0].score : 0));
}

/** What fits by name comes before cards (2), and what only its description mentions after the search (1.5). */
function scoreOf({ title, hint = "", about = "" }, words) {
  const name = folded(title.trim());
  const beginsWords = (text) => words.every((word) => ` ${folded(text)}`.includes(` ${word}`));
  if (name.startsWith(words.join(" "))) return name === words.join(" ") ? 6 : 5;
  if (beginsWords(name)) return 4;
  if (beginsWords(`${name} ${hint}`) || words.every((word) => name.includes(word))) return 3;
  return beginsWords(`${name} ${about}`) ? 1 : 0;
}

function show() {
  if (!finder.isConnected) return;
  const text = field.value.trim();
  const before = now.isMoved && activeOption(list)?.textContent;
  list.replaceChildren(...groups(text).map(groupOf));
  const options = optionsOf(list);
  const active = options.find((each) => each.textContent === before) ?? options[0];
  activate(field, list, active);
  const isWhole = now.offered && now.cardsFor === text;
  status.textContent = now.problem ?? (isWhole ? `${options.length} result${options.length === 1 ? "" : "s"}` : "Looking…");
  // A quick typist's Enter waits for whatever could still come first.
  if (now.isEntered && (isWhole || before || (now.offered && entryOf.get(active)?.score > 2))) choose(active);
}

function groupOf([name, entries], at) {
  const options = entries.map((entry, index) => {
    const title = element("span", { class: "grow" }, entry.title.trim() + (entry.asks ? "…" : ""));
    const hint = element("span", { class: "muted" }, entry.hint ?? "");
    const option = element("div", { id: `command-${at}-${index}`, role: "option" }, title, " ", hint);
    entryOf.set(option, entry);
    return option;
  });
  const caption = element("div", { class: "caption", "aria-hidden": "true" }, name);
  return element("div", { role: "group", "aria-label": name }, caption, ...options);
}

async function choose(option) {
  const [mine, entry] = [now, option && entryOf.get(option)];
  mine.isEntered = false;
  if (!entry || mine.isBusy || !dialog.open) return;
  if (!entry.operation) {
    dialog.close();
    return entry.press ? entry.press.click() : location.assign(entry.href);
  }
  mine.isBusy = true;
  try {
    const { start } = await import("./later/palette-form.js");
    await start(dialog, entry, mine.place, { back: showFinder, isWanted: () => mine === now && dialog.open });
  } catch {
    status.textContent = `${entry.title} could not be opened. Try again.`;
  }
  mine.isBusy = false;
}
