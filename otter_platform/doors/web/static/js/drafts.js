// A draft is what someone has entered and the server has not taken yet. A refresh never touches one.

const saved = new WeakMap();
const outdated = new WeakSet(); // forms whose text someone else may have changed since the draft began

export function fieldsOf(control) {
  return [...control.querySelectorAll("input[name], select[name], textarea[name]")].filter((each) => !each.disabled);
}

export function isTyped(field) {
  return field.matches("textarea, input:not([type=checkbox], [type=radio], [type=hidden], [type=file])");
}

export function stateOf(form) {
  const shown = fieldsOf(form).filter((field) => field.type !== "hidden");
  return new Map(shown.map((field) => [field, entered(field)]));
}

/** The server has taken this state, so the next refresh may replace it with the server's own. */
export function markSaved(state) {
  for (const [field, value] of state) saved.set(field, value);
}

export function isDraft(field) {
  return entered(field) !== baseOf(field);
}

/** What the field held when its draft began. */
export function baseOf(field) {
  return saved.get(field) ?? served(field);
}

/** The person has been shown that the server now holds `text`, so the draft counts as an edit of that. */
export function rebase(field, text) {
  const { value } = field;
  saved.delete(field);
  field.defaultValue = text;
  if (field.value !== value) field.value = value;
  outdated.delete(field.form);
}

/** Whether the form holds something that a fresh copy of it does not. Notes if its text has changed underneath. */
export function differsFrom(form, fresh) {
  const twins = fieldsOf(fresh);
  const pairs = [...stateOf(form).keys()].map((field) => [field, twins.find((each) => isTwin(each, field))]);
  const hasChanged = pairs.some(([field, twin]) => twin && isTyped(field) && served(twin) !== baseOf(field));
  outdated[hasChanged ? "add" : "delete"](form);
  return pairs.some(([field, twin]) => isDraft(field) && (!twin || entered(field) !== served(twin)));
}

export function isOutdated(form) {
  return outdated.has(form);
}

function isTwin(one, other) {
  return one.name === other.name && one.type === other.type && (!one.matches("[type=checkbox], [type=radio]") || one.value === other.value);
}

export function hasDraft(form) {
  return [...stateOf(form).keys()].some(isDraft);
}

/** Show what the server sent. Unlike form.reset(), it leaves the caret alone where nothing differs. */
export function showServed(form) {
  outdated.delete(form);
  for (const field of fieldsOf(form)) {
    saved.delete(field);
    if (entered(field) === served(field)) continue;
    if (field.matches("select")) for (const option of field.options) option.selected = option.defaultSelected;
    else if (field.type === "file") field.value = "";
    else if (isTyped(field)) field.value = field.defaultValue;
    else field.checked = field.defaultChecked;
  }
}

function entered(field) {
  if (field.matches("select")) return [...field.selectedOptions].map((option) => option.value).join("\n");
  return field.type === "checkbox" || field.type === "radio" ? field.checked : field.value;
}

function served(field) {
  if (field.matches("select")) {
    const chosen = [...field.options].filter((option) => option.defaultSelected).map((option) => option.value);
    return chosen.length || field.multiple ? chosen.join("\n") : (field.options[0]?.value ?? "");
  }
  return field.type === "checkbox" || field.type === "radio" ? field.defaultChecked : field.defaultValue;
}
