// A small dialog to choose one thing in, by typing or by pointing.

import { element, icon, isComposing } from "./dom.js";
import { placeBy } from "./menus.js";

const SHOWN = 50;

/** `optionsFor(typed)` gives [{ content, detail, isOn, choose }]. The dialog closes, and then `choose` runs. */
export function showChooser(title, placeholder, optionsFor, anchor) {
  const about = { role: "combobox", "aria-expanded": "true", "aria-controls": "choices", "aria-label": title };
  const field = element("input", { ...about, placeholder, autocomplete: "off", maxlength: 100 });
  const list = element("ul", { id: "choices", class: "options", role: "listbox", "aria-label": "Choices" });
  const none = element("p", { class: "muted", role: "status" });
  const heading = element("p", { class: "caption" }, title);
  const dialog = showDialog({ class: `chooser ${anchor ? "anchored" : ""}`, "aria-label": title }, heading, field, list, none);
  let options, at;

  function fill() {
    options = optionsFor(field.value.trim()).slice(0, SHOWN);
    list.replaceChildren(...options.map(row));
    none.textContent = options.length ? "" : "Nothing fits.";
    select(0);
  }

  function row({ content, detail = "", isOn }, index) {
    const parts = [element("span", { class: "grow" }, content), element("span", { class: "muted" }, detail)];
    if (isOn) parts.push(element("span", { class: "unseen" }, "(now on)"), icon("check"));
    const item = element("li", { id: `choice-${index}`, role: "option" }, ...parts);
    item.addEventListener("click", () => take(index));
    return item;
  }

  function select(index) {
    at = (index + options.length) % options.length;
    for (const item of list.children) item.setAttribute("aria-selected", item === list.children[at]);
    field.setAttribute("aria-activedescendant", list.children[at]?.id ?? "");
    list.children[at]?.scrollIntoView({ block: "nearest" });
  }

  function take(index) {
    if (!options[index]) return;
    dialog.close();
    options[index].choose();
  }

  field.addEventListener("input", fill);
  field.addEventListener("keydown", (event) => {
    if (isComposing(event)) return;
    if (event.key === "ArrowDown") select(at + 1);
    else if (event.key === "ArrowUp") select(at - 1);
    else if (event.key === "Enter") take(at);
    else return;
    event.preventDefault();
  });
  fill();
  if (anchor) placeBy(dialog, anchor);
}

/** A modal dialog that a click outside closes, and that is gone once closed. */
export function showDialog(attributes, ...content) {
  const dialog = element("dialog", attributes, element("div", {}, ...content));
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  // Escape would otherwise close the card beneath as well, when no click has come between the two.
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || isComposing(event)) return;
    event.preventDefault();
    dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
