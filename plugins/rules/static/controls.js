// The controls of the rule form. Each is an element, and a function that reads what it now says.

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value || value === 0) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

export const words = (...children) => element("span", { class: "words" }, ...children);
export const spoken = (name) => name.replace(/^\w+\.|_name$/, "").replaceAll("_", " ");

/** An option is [value, text, group]. A value that is not among them is added, so that saving never loses it. */
export function menu(label, options, value, attributes = {}) {
  const node = element("select", { "aria-label": label, ...attributes });
  const all = options.some(([each]) => each === value) ? options : [[value, value || "choose…"], ...options];
  for (const [group, members] of Map.groupBy(all, ([, , group]) => group ?? "")) {
    const parent = group ? node.appendChild(element("optgroup", { label: group })) : node;
    parent.append(...members.map(([each, text]) => new Option(text, each)));
  }
  node.value = value;
  return node;
}

/** For one argument of a step. What it cannot show, as an assistant may have written, it keeps as it is. */
export function argumentControl(field, value, choices) {
  const label = spoken(field.name);
  const people = [["{person}", "the person who did it"], ...choices.people];
  const options = { person: people, list: choices.lists.map((name) => [name, name]) }[field.kind] ?? field.choices?.map((each) => [each, each]);
  const values = [value ?? []].flat();
  const isOdd = !field.kind || value === null || value === "" || (options && values.length > 1);
  if (isOdd) return { node: element("i", {}, described(value)), read: () => value };
  if (options) {
    const node = menu(label, options, values[0] ?? "", { required: true });
    return { node, read: () => (field.many ? [node.value] : node.value) };
  }
  if (field.kind === "boolean" && typeof value !== "string") {
    const node = menu(label, [["true", "yes"], ["false", "no"]], String(value ?? true));
    return { node, read: () => node.value === "true" };
  }
  if (field.kind === "day" && /^\{today([+-]\d+)?\}$/.test(value ?? "{today}")) return daysControl(label, value);
  return textControl(field, label, values);
}

function daysControl(label, value) {
  const days = Number(value?.match(/[+-]\d+/)?.[0] ?? (value ? 0 : 3));
  const input = element("input", { type: "number", "aria-label": `${label}, in days`, value: days, min: -9999, max: 9999, required: true });
  const read = () => `{today${input.valueAsNumber < 0 ? "" : "+"}${input.valueAsNumber}}`;
  return { node: words(input, "days from then"), read };
}

function textControl(field, label, values) {
  const isLines = field.many && (!field.name.endsWith("labels") || values.some((each) => String(each).includes(",")));
  const placeholder = isLines ? "One on each line" : field.kind === "card" ? "#12, or {card.parent}" : "";
  const attributes = { class: field.kind === "number" ? "" : "wide", "aria-label": label, placeholder, required: true, autocomplete: "off" };
  const node = element(isLines || field.kind === "prose" ? "textarea" : "input", attributes);
  node.value = values.join(isLines ? "\n" : ", ");
  const typed = (text) => (field.kind === "number" && Number.isFinite(Number(text)) ? Number(text) : text);
  const parts = () => node.value.split(isLines ? "\n" : ",").map((each) => each.trim()).filter(Boolean);
  return { node, read: () => (field.many ? parts().map(typed) : typed(node.value)) };
}

function described(value) {
  if (value === null || value === "") return "none";
  if (typeof value !== "object") return String(value);
  const parts = Array.isArray(value) ? value.map(described) : Object.entries(value).map(([name, each]) => `${name}: ${described(each)}`);
  return parts.join(", ");
}
