// An input with data-pick-card searches the board as it is typed in. Choosing a card submits its form.
// With data-any-board, cards of the person's other boards follow.

import { debounced, element, isComposing, local, on } from "./dom.js";
import { Refusal } from "./delivery.js";
import { call } from "./operations.js";

const PICKER = "input[data-pick-card]";
const SHOWN = 7;
let latest = 0;

const searchSoon = debounced(120, search);

on("focusin", PICKER, (_, field) => {
  field.autocomplete = "off";
  search(field);
});
on("click", PICKER, (_, field) => field.ariaExpanded === "true" || search(field));
on("focusout", PICKER, (_, field) => close(field));
on("input", PICKER, (_, field) => {
  latest++;
  select(field, null); // Enter must not choose from the results for other words
  searchSoon(field);
});

on("keydown", PICKER, (event, field) => {
  if (isComposing(event) || field.ariaExpanded !== "true") return;
  const options = [...document.querySelectorAll("#picker [role=option]")];
  const at = options.findIndex((option) => option.ariaSelected === "true");
  if (event.key === "ArrowDown") select(field, options[(at + 1) % options.length]);
  else if (event.key === "ArrowUp") select(field, options.at(Math.max(at, 0) - 1));
  else if (event.key === "Enter" && at >= 0) choose(field, options[at]);
  else if (event.key === "Escape") close(field);
  else return;
  event.preventDefault();
}, true);

async function search(field) {
  const mine = ++latest;
  const [board, own] = ["board", "card"].map((name) => field.closest(`[data-${name}]`)?.dataset[name]);
  const words = field.value.trim();
  const q = `${field.dataset.pickCard} ${/^\d+$/.test(words) ? `#${words}` : words}`;
  let items, note = "No card fits.";
  try {
    const { cards } = await call("find_cards", { board, q, limit: SHOWN + 1 });
    if ("anyBoard" in field.dataset && words && cards.length < SHOWN) cards.push(...(await elsewhere(words, cards)));
    items = cards.filter((card) => card.id !== own).slice(0, SHOWN).map(optionFor);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    [items, note] = [[], error.message];
  }
  if (mine === latest && document.activeElement === field) open(field, items, note);
}

async function elsewhere(words, found) {
  const isKey = /^[a-z][a-z0-9]*-\d+$/i.test(words);
  const byKey = isKey ? await call("show_card", { card: words }).catch(() => null) : null;
  const { cards } = byKey ? { cards: [byKey] } : await call("find_cards", { q: words, limit: 2 * SHOWN });
  return cards.filter((card) => !found.some(({ id }) => id === card.id));
}

function optionFor(card) {
  return element(
    "li",
    { id: `pick-${card.id}`, role: "option", "data-value": card.id },
    element("span", { class: "muted" }, `#${card.number}`),
    element("span", { class: card.done ? "grow struck" : "grow" }, card.title),
    element("span", { class: "muted" }, card.board ?? card.list),
  );
}

function open(field, items, note) {
  document.getElementById("picker")?.remove();
  const content = items.length ? items : [element("li", { class: "muted", role: "presentation" }, note)];
  const list = local("ul", { id: "picker", class: "picker", role: "listbox", "aria-label": "Cards" }, ...content);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // the field keeps the focus
  for (const item of items) item.addEventListener("click", () => choose(field, item));
  field.after(list);
  list.style.left = `${field.offsetLeft}px`;
  list.style.top = `${field.offsetTop + field.offsetHeight}px`;
  list.style.width = `${field.offsetWidth}px`;
  field.setAttribute("role", "combobox");
  field.setAttribute("aria-controls", "picker");
  field.setAttribute("aria-expanded", "true");
  select(field, field.value.trim() ? items[0] : null);
  list.scrollIntoView({ block: "nearest" });
}

function select(field, chosen) {
  for (const option of document.querySelectorAll("#picker [role=option]")) {
    option.setAttribute("aria-selected", option === chosen);
  }
  field.setAttribute("aria-activedescendant", chosen?.id ?? "");
}

function choose(field, option) {
  close(field);
  field.value = `${option.children[0].textContent} ${option.children[1].textContent}`;
  field.dataset.picked = option.dataset.value;
  field.addEventListener("input", () => delete field.dataset.picked, { once: true });
  if (field.form.checkValidity()) field.form.requestSubmit();
}

function close(field) {
  latest++;
  document.getElementById("picker")?.remove();
  field.setAttribute("aria-expanded", "false");
}
