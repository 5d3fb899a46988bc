// Reading a typed line as a card: @people, #labels, card fields, and a due date at its end.
// A backslash before one keeps it as text.

import { dayFrom, spelt } from "./days.js";
import { folded } from "./facts.js";

// Quoted text is matched too, so that what it holds is passed over.
const TAG = /(?<=^|\s)(?:"[^"]*"|`[^`]*`|(\\?)([@#])(\S*[^\s.,;:!?])[,;]?)/gu;
const WORD = /(?<=^|\s)(?:"[^"]*"|`[^`]*`|(\\?)(\S+))/gu;
const LEADS_TO_DAY = /^(due|by|on)$/i;
// After one of these the day belongs to the sentence, as in "Prepare slides for Monday".
const NEEDS_ITS_DAY = /^(for|from|to|until|till|before|after|since|of|about|at|in|with|than|and|or|the|a|an|this|last|every|each|is|was)$/i;
const ALSO_A_WORD = /^(sat|sun)$/i;

/** Gives { card, parts }: add_card's arguments, and each thing understood, as { kind, value, text, tone, at }. */
export function readLine(line, board) {
  const tags = [...line.matchAll(TAG)].flatMap((match) => {
    const [whole, escape, sign, name] = match;
    const meaning = sign && (sign === "@" ? person(name, board) : label(name, board));
    return meaning ? [{ ...meaning, at: match.index, from: match.index, to: match.index + whole.length, escape }] : [];
  });
  for (const { 0: whole, 1: escape, 2: word, index: at } of line.matchAll(WORD)) {
    const meaning = word && !tags.some((tag) => tag.at === at) && fieldValue(word, board);
    if (meaning) tags.push({ ...meaning, at, from: at, to: at + whole.length, escape });
  }
  const isTaken = (at) => tags.some((tag) => !tag.escape && tag.from <= at && at < tag.to);
  const words = [...line.matchAll(/\S+/g)].filter((word) => !isTaken(word.index));
  const found = [...tags, ...due(words, board.today)];

  const cuts = found.map(({ escape, at, from, to }) => (escape ? [at, at + 1] : [from, to]));
  const kept = line.split("").filter((_, at) => !cuts.some(([from, to]) => from <= at && at < to));
  const parts = found.filter((each) => !each.escape);
  const title = kept.join("").replace(/ {2,}/g, " ").trim();
  if (!title || !found.length) return { card: { title: line.trim() }, parts: [] };

  const all = (kind) => [...new Set(parts.filter((each) => each.kind === kind).map((each) => each.value))];
  const values = Object.fromEntries(parts.filter((each) => each.field).map((each) => [each.field, each.value]));
  return { card: { title, assignees: all("person"), labels: all("label"), due_date: all("due")[0], ...values }, parts };
}

/** How a label is typed after a #. */
export function tagOf(name) {
  return name.replace(/\s+/g, "-");
}

function person(typed, { members, me }) {
  const key = folded(typed);
  const ways = [
    ({ email }) => email === (key === "me" ? me : typed.toLowerCase()),
    ({ email }) => folded(email.split("@")[0]) === key,
    ({ name }) => folded(name).split(" ")[0] === key,
  ];
  const fitting = ways.map((way) => members.filter(way)).find((some) => some.length);
  return fitting?.length === 1 && { kind: "person", value: fitting[0].email, text: `For ${fitting[0].name}` };
}

function label(typed, { labels }) {
  const known = labels.find(({ name }) => tagOf(name).toLowerCase() === typed.toLowerCase());
  if (known) return { kind: "label", value: known.name, text: known.name, tone: known.color };
  // #12 is a card.
  return /^\p{L}[\p{L}\p{M}\p{N}_/-]*$/u.test(typed) && { kind: "label", value: typed, text: `${typed} (new)`, tone: "gray" };
}

/** A word that a field has declared, such as !high, or its name and a value, such as estimate:3. */
function fieldValue(word, { fields = [], today }) {
  for (const { name, title, kind, choices, words } of fields) {
    const typed = word.toLowerCase();
    const text = typed.startsWith(`${name}:`) ? word.slice(name.length + 1) : "";
    const ways = {
      choice: () => choices.find((each) => each.toLowerCase() === text.toLowerCase()),
      number: () => (/^-?\d+(\.\d+)?$/.test(text) ? Number(text) : null),
      day: () => dayFrom(text, today) || null,
      flag: () => (text.toLowerCase() === "yes" ? true : null),
      text: () => text,
    };
    const value = Object.hasOwn(words, typed) ? words[typed] : text ? ways[kind]() : null;
    if (value === null || value === undefined) continue;
    const shown = kind === "flag" ? title : `${title}: ${kind === "day" ? spelt(value, today) : value}`;
    return { kind: "field", field: name, value, text: shown };
  }
  return null;
}

function due(words, today) {
  for (let length = Math.min(3, words.length - 1); length > 0; length--) {
    const [before, ...phrase] = words.slice(-length - 1);
    const [, escape, text] = phrase.map(([word]) => word).join(" ").match(/^(\\?)(.*)$/);
    const [value, isLed] = [dayFrom(text, today), LEADS_TO_DAY.test(before[0])];
    if (!value || (ALSO_A_WORD.test(text) && !isLed)) continue;
    if (NEEDS_ITS_DAY.test(before[0]) && !escape) return [];
    const [at, to] = [phrase[0].index, phrase.at(-1).index + phrase.at(-1)[0].length];
    return [{ kind: "due", value, text: `Due ${spelt(value, today)}`, at, from: isLed ? before.index : at, to, escape }];
  }
  return [];
}
