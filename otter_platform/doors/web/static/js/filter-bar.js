// The filter box: it keeps its text in the address, and suggests terms and their values.

import { debounced, element, isComposing, local, on } from "./dom.js";
import { activate, activeOption, folded, moveBy, optionsOf } from "./listbox.js";
import { call } from "./operations.js";
import { refresh } from "./refresh.js";

const FIELD = "#filter input";
const PART = /(?:"(?:[^"\\]|\\.)*"?|[“„][^“”"]*[“”"]?|[^\s"()])+/g;
const OF_THE_RESULTS = ["q", "page", "after", "before", "shown", "back"]; // the rest of the address says how to show them
const SHOWN = 30;
const refreshSoon = debounced(150, refresh);
let terms = [];
let isDismissed = false;

document.addEventListener("keydown", (event) => {
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented);
  if (event.key !== "/" || !isPlain || event.target.closest("input, textarea, select, [contenteditable]")) return;
  if (document.querySelector("dialog[open]") || !document.querySelector(".top-bar .account")) return;
  event.preventDefault();
  const field = document.querySelector(FIELD);
  if (!field) return location.assign("/search");
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
});

on("focusin", FIELD, (_, field) => {
  isDismissed = field.value !== "" || field.autofocus;
  loadTerms(field);
});
on("focusout", FIELD, (_, field) => {
  close(field);
  if (field.dataset.held) apply(field, { whole: true });
});
on("input", FIELD, (event, field) => isComposing(event) || typed(field));
on("compositionend", FIELD, (_, field) => typed(field));
on("submit", "#filter", (event, form) => {
  event.preventDefault();
  dismiss(form.elements.q);
  apply(form.elements.q, { whole: true });
});

on("keydown", FIELD, (event, field) => {
  if (isComposing(event)) return;
  const list = document.getElementById("suggestions");
  const option = list && activeOption(list);
  if (event.key === "Escape") list ? dismiss(field) : field.blur();
  else if (option && (event.key === "Enter" || (event.key === "Tab" && !event.shiftKey))) choose(field, option);
  else if (!list && event.key === "ArrowDown") suggest(field, { asked: true });
  else if (list && /^(ArrowLeft|ArrowRight|Home|End)$/.test(event.key)) return dismiss(field);
  else if (!list || !moveBy(event, field, list)) return;
  event.preventDefault();
}, true);

on("pointerdown", FIELD, (_, field) => field.value && dismiss(field));

// The browser may have focused it before this module ran.
if (document.activeElement?.matches(FIELD)) {
  isDismissed = true;
  loadTerms(document.activeElement);
}

/** At each focus, since labels and people come and go. Without them the box still filters. */
async function loadTerms(field) {
  const { board } = document.getElementById("page").dataset;
  ({ terms } = await call("list_search_terms", { board }).catch(() => ({ terms })));
  if (document.activeElement === field && !isDismissed) suggest(field);
}

function typed(field) {
  isDismissed = !partAtCaret(field).text;
  suggest(field);
  apply(field);
}

/** A term that is still being typed is held back, or the cards would flicker away under it. */
function apply(field, { whole = false } = {}) {
  const { text, start, end } = partAtCaret(field);
  const fits = fitting(text).map(({ term }) => plain(term));
  const isOpen = text === "-" || /^-?[a-z_]+:"?$/i.test(text);
  const isHeld = !whole && (isOpen || (text.includes(":") && fits.length > 0 && !fits.includes(plain(text))));
  field.dataset.held = isHeld ? "yes" : "";
  const query = (isHeld ? field.value.slice(0, start) + field.value.slice(end) : field.value).trim();

  const [now, url] = [new URL(location), new URL(field.form.action)];
  if (query === (now.searchParams.get("q") ?? "")) return;
  if (query) url.searchParams.set("q", query);
  for (const [name, value] of now.searchParams) if (!OF_THE_RESULTS.includes(name)) url.searchParams.append(name, value);
  history.replaceState(null, "", url);
  refreshSoon();
}

function partAtCaret({ value, selectionStart: caret }) {
  const part = [...value.matchAll(PART)].find((each) => each.index <= caret && caret <= each.index + each[0].length);
  const [start, text] = part ? [part.index, part[0]] : [caret, ""];
  return { text, start, end: start + text.length };
}

function plain(term) {
  return folded(term).replace(/^-|["“”„]/g, "").replaceAll("’", "'");
}

/** Keys that begin so; after a colon, that key's values; and for a word, any value with a word that begins so. */
function fitting(text) {
  const [, key, value] = /^(?:([a-z_]+):)?(.*)$/s.exec(plain(text));
  const rank = ({ term, means = "" }) => {
    const [, itsKey, itsValue] = /^([^:]*):(.*)$/s.exec(plain(term));
    if (!itsValue) return !key && itsKey.startsWith(value) ? 1 : 0;
    if (key ? key !== itsKey : value.length < 2 || /^-?"/.test(text)) return 0;
    if (itsValue.startsWith(value)) return itsValue === value ? 2 : 3;
    return ` ${itsValue} ${key === "assignee" ? folded(means) : ""}`.includes(` ${value}`) ? 4 : 0;
  };
  return [1, 2, 3, 4].flatMap((wanted) => terms.filter((each) => rank(each) === wanted)).slice(0, SHOWN);
}

function suggest(field, { asked = false } = {}) {
  if (asked) isDismissed = false;
  const { text } = partAtCaret(field);
  const found = fitting(text);
  const isSaid = found.length === 1 && plain(found[0].term) === plain(text);
  close(field);
  if (isDismissed || isSaid || !found.length) return;
  const options = found.map(({ term, means = "" }, index) => {
    const parts = [element("span", { class: "term" }, term), " ", element("span", { class: "muted" }, means)];
    const option = element("li", { id: `suggestion-${index}`, role: "option", "data-term": term }, ...parts);
    option.addEventListener("click", () => choose(field, option));
    return option;
  });
  const attributes = { id: "suggestions", class: "term-list", role: "listbox", "aria-label": "Search terms" };
  const list = local("ul", { ...attributes, tabindex: "-1" }, ...options);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // the field keeps the focus
  field.form.append(list);
  field.setAttribute("aria-controls", list.id);
  field.setAttribute("aria-expanded", "true");
  // After a plain word, Enter means that word.
  activate(field, list, asked || text.includes(":") ? optionsOf(list)[0] : null);
}

function choose(field, option) {
  const { text, start, end } = partAtCaret(field);
  const { term } = option.dataset;
  const rest = field.value.slice(end);
  const written = (text.startsWith("-") ? "-" : "") + term + (term.endsWith(":") ? "" : " ");
  field.setRangeText(written, start, end + (written.endsWith(" ") && rest.startsWith(" ") ? 1 : 0), "end");
  typed(field);
  if (!term.endsWith(":")) dismiss(field);
}

function dismiss(field) {
  isDismissed = true;
  close(field);
}

function close(field) {
  document.getElementById("suggestions")?.remove();
  field.setAttribute("aria-expanded", "false");
  field.removeAttribute("aria-controls");
  field.removeAttribute("aria-activedescendant");
}
