// The parts of a rule's sentence: its trigger, its condition and its steps.

import { argumentControl, element, menu, spoken, words } from "./controls.js";

const DAYS = { mon: "Monday", tue: "Tuesday", wed: "Wednesday", thu: "Thursday", fri: "Friday", sat: "Saturday", sun: "Sunday" };
const FIELDS = ["labels", "assignees", "due_date", "done", "title", "description", "priority"];

export function clause(lead, ...parts) {
  return element("div", { class: "clause" }, element("b", {}, lead), words(...parts));
}

export function triggerClauses(rule, choices) {
  const family = (type) => spoken(type.split(".")[0]).replace(/^./, (first) => first.toUpperCase());
  const events = [...choices.events, ["card.*", "a card changes in any way"]].map(([type, text]) => [type, text, family(type)]);
  const when = menu("When", [["schedule", "it is time"], ...events], rule.schedule ? "schedule" : (rule.when ?? "card.moved"));
  const changed = menu("Which field", [["", "in any field"], ...FIELDS.map((each) => [each, `and “${spoken(each)}” changes`])], rule.changed ?? "");
  const schedule = scheduleControl(rule.schedule ?? {});
  const target = menu("Which card", [["", "the card"], ...(choices.has_parents ? [["parent", "its parent"]] : [])], rule.target ?? "");
  const subject = element("span");
  const only = element("input", { class: "wide", "aria-label": "Search that the card must fit", value: rule.only, maxlength: 1000, placeholder: "any card, or a search such as list:Review", list: "rules-searches", autocomplete: "off" });
  const searches = choices.lists.map((name) => `list:${/^[\p{L}\p{N}]+$/u.test(name) ? name : JSON.stringify(name)}`);
  const suggestions = element("datalist", { id: "rules-searches" }, ...[...searches, "is:done", "is:overdue", "assignee:none"].map((each) => new Option(each)));
  const condition = clause("If", target, subject, only, suggestions);

  function showWhatApplies() {
    const isTimed = when.value === "schedule";
    schedule.node.hidden = !isTimed;
    changed.hidden = !["card.edited", "card.*"].includes(when.value) && !(changed.value && when.value === rule.when);
    target.hidden = isTimed || target.length < 2;
    condition.firstChild.textContent = isTimed ? "For" : "If";
    subject.textContent = isTimed ? "each card that fits" : target.hidden ? "the card fits" : "fits";
    only.placeholder = isTimed ? "a search; leave it empty to run once" : "a search such as list:Review; empty for any card";
  }
  when.addEventListener("change", showWhatApplies);
  showWhatApplies();

  const read = () => ({
    ...(when.value === "schedule" ? { schedule: schedule.read() } : { when: when.value }),
    changed: changed.hidden ? "" : changed.value,
    target: target.hidden ? "" : target.value,
    only: only.value,
  });
  return { nodes: [clause("When", when, changed, schedule.node), condition], read };
}

function scheduleControl({ at = "09:00", weekday = [], day }) {
  const weekly = Object.entries(DAYS).map(([short, name]) => [short, `every ${name}`]);
  const options = [["daily", "every day"], ["mon,tue,wed,thu,fri", "every weekday"], ...weekly, ["monthly", "every month, on day"]];
  const days = menu("Which days", options, day ? "monthly" : weekday.join() || "daily");
  const ofMonth = element("input", { type: "number", "aria-label": "Day of the month", min: 1, max: 31, value: day ?? 1, hidden: !day });
  const time = element("input", { type: "time", "aria-label": "Time of day", value: at });
  days.addEventListener("change", () => (ofMonth.hidden = days.value !== "monthly"));
  const which = () => ({ daily: {}, monthly: { day: ofMonth.valueAsNumber || 1 } })[days.value] ?? { weekday: days.value.split(",") };
  return { node: words(days, ofMonth, "at", time), read: () => ({ at: time.value, ...which() }) };
}

/** A step's menu offers the commonest changes in plain words, and then every operation by its name. */
export function stepClause(step, choices, remove) {
  const actionOf = (tool) => choices.actions.find((each) => each.tool === tool);
  const phrases = choices.phrases.filter(([tool]) => actionOf(tool));
  const others = choices.actions.filter(({ tool }) => !phrases.some(([each, name]) => each === tool && !name));
  const options = [
    ...phrases.map(([tool, name, text]) => [`${tool} ${name}`.trim(), text]),
    ...others.map(({ tool, title, plugin }) => [tool, title, plugin || "Cards and lists"]),
  ];
  const [, leading] = phrases.find(([tool, name]) => tool === step.tool && name in step.arguments) ?? [];
  const verb = menu("What to do", options, `${step.tool} ${leading ?? ""}`.trim());
  const removeButton = element("button", { type: "button", class: "button small quiet", onclick: remove }, "Remove step");
  const node = clause("Then");
  let controls;

  function draw(values) {
    const [tool, first] = verb.value.split(" ");
    const fields = actionOf(tool)?.fields ?? [];
    const more = element("select", { class: "slight", "aria-label": "More details" }, new Option("and…", ""));
    node.lastChild.replaceChildren(verb, more, removeButton);
    controls = new Map();

    function add(name) {
      const field = fields.find((each) => each.name === name) ?? { name };
      const control = argumentControl(field, values[name], choices);
      const shown = name === first ? control.node : words(`with ${spoken(name)}`, control.node);
      if (name !== first && !field.required) {
        const leaveOut = () => (shown.remove(), controls.delete(name), offerTheRest());
        shown.append(element("button", { type: "button", class: "button small quiet", "aria-label": `Leave out ${spoken(name)}`, onclick: leaveOut }, "×"));
      }
      controls.set(name, control);
      more.before(shown);
      return shown;
    }
    function offerTheRest() {
      more.length = 1;
      more.append(...fields.filter(({ name }) => !controls.has(name)).map(({ name }) => new Option(spoken(name), name)));
      more.hidden = more.length < 2;
    }
    const required = fields.filter((each) => each.required).map((each) => each.name);
    for (const name of new Set([first, ...required, ...Object.keys(values)].filter(Boolean))) add(name);
    offerTheRest();
    more.addEventListener("change", () => {
      add(more.value).querySelector("input, select, textarea")?.focus();
      offerTheRest();
    });
  }
  verb.addEventListener("change", () => (draw({}), verb.focus()));
  draw(flattened(step.arguments));

  const read = () => ({ tool: verb.value.split(" ")[0], arguments: nested([...controls].map(([name, each]) => [name, each.read()])) });
  return { node, removeButton, read };
}

/** The form has a control for each key of an object, as for "fields.Client". */
function flattened(values) {
  const parts = ([name, value]) => (value?.constructor === Object ? Object.entries(value).map(([key, each]) => [`${name}.${key}`, each]) : [[name, value]]);
  return Object.fromEntries(Object.entries(values).flatMap(parts));
}

function nested(entries) {
  const values = {};
  for (const [path, value] of entries) {
    const [, name, key] = path.match(/^([^.]*)\.?(.*)$/s);
    values[name] = key ? { ...values[name], [key]: value } : value;
  }
  return values;
}
