// The options of a combobox. The focus stays in the field, which tells a screen reader the active option.

export function optionsOf(list) {
  return [...list.querySelectorAll("[role=option]")];
}

export function activeOption(list) {
  return list.querySelector("[role=option][aria-selected=true]");
}

export function activate(field, list, option) {
  for (const each of optionsOf(list)) each.setAttribute("aria-selected", each === option);
  if (option) field.setAttribute("aria-activedescendant", option.id);
  else field.removeAttribute("aria-activedescendant");
  option?.scrollIntoView({ block: "nearest" });
}

/** Follows an arrow key, round the ends. Gives false for any other key. */
export function moveBy(event, field, list) {
  const options = optionsOf(list);
  const at = options.indexOf(activeOption(list));
  if (event.key === "ArrowDown") activate(field, list, options[(at + 1) % options.length]);
  else if (event.key === "ArrowUp") activate(field, list, options.at(Math.max(at, 0) - 1));
  else return false;
  return true;
}

/** Without case or accents, near enough as the server's search sees text. */
export function folded(text) {
  return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}
