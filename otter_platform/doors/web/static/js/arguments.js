// Turning a form or a button into an operation's arguments, with their JSON types.

import { fieldsOf } from "./drafts.js";
import { Refusal } from "./delivery.js";

const SURROUNDINGS = { board: "data-board", card: "data-card", list_name: "data-list" };

/** What the control says now. It is read at once, since the page may change while the call is prepared. */
export function read(control, submitter) {
  const around = Object.entries(SURROUNDINGS)
    .map(([name, attribute]) => [name, control.closest(`[${attribute}]`)?.getAttribute(attribute)])
    .filter(([, value]) => value);
  const all = [...fieldsOf(control), ...(submitter?.name ? [submitter] : [])];
  const files = all.flatMap((field) => [...(field.files ?? [])].map((file) => ({ [field.name]: file })));
  const fields = all.filter((field) => field.type !== "file").map((field) => ({
    name: (!field.checked && field.dataset.unticked) || field.name,
    kind: field.type,
    hints: { ...field.dataset },
    texts: textsOf(field),
  }));
  return { around, fixed: JSON.parse(control.dataset.arguments ?? "{}"), fields, files };
}

export function argumentsFor(operation, { around, fixed, fields }) {
  const values = { ...Object.fromEntries(around.filter(([name]) => name in operation.arguments)), ...fixed };
  for (const name of new Set(fields.map((field) => field.name))) {
    const group = fields.filter((field) => field.name === name);
    const value = valueOf(group, operation.arguments[name] ?? guessedType(group[0]));
    if (value === undefined) continue;
    const [outer, inner] = name.split(".");
    values[outer] = inner ? { ...values[outer], [inner]: value } : value;
  }
  return values;
}

function textsOf(field) {
  if (field.dataset.unticked) return [field.value];
  if (field.type === "checkbox" || field.type === "radio") return field.checked ? [field.value] : [];
  if (field.type === "select-multiple") return [...field.selectedOptions].map((option) => option.value);
  if ("ownTimeZone" in field.dataset) return [Intl.DateTimeFormat().resolvedOptions().timeZone ?? field.value];
  return [field.dataset.picked ?? field.value];
}

// The keys inside an object argument have no declared type, so the field's own kind decides.
function guessedType({ kind, hints }) {
  return { type: hints.type ?? { checkbox: "boolean", number: "number" }[kind], nullable: "nullable" in hints };
}

function valueOf(group, { type, items, nullable }) {
  const texts = group.flatMap((field) => field.texts);
  if (type === "array") {
    const lines = texts.flatMap((text) => text.split("\n")).map((line) => line.trim());
    return lines.filter(Boolean).map((line) => typed(line, items));
  }
  if (type === "boolean" && group[0].kind === "checkbox") return texts.length > 0;
  if (!texts.length) return undefined;
  const text = group[0].kind === "date" ? withCentury(texts.at(-1)) : texts.at(-1);
  return text === "" && nullable ? null : typed(text, type);
}

// A date field takes a year typed as 27 for the year 27.
function withCentury(day) {
  if (/^0[1-9]/.test(day)) throw new Refusal({ message: `The year ${Number(day.slice(0, 4))} looks mistyped. Write all four digits.` });
  return day.replace(/^00/, "20");
}

function typed(text, type) {
  if (type === "integer" || type === "number") {
    if (!text.trim()) return null;
    return Number.isFinite(Number(text)) ? Number(text) : text; // the server says what is wrong with it
  }
  if (type === "boolean") return text === "" ? null : text === "true";
  if (type !== "object") return text;
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal({ message: 'That is not JSON. Write it like {"name": "value"}.' });
  }
}
