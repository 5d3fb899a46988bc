// The menu behind a right click on a card, or the menu key. With Shift the browser shows its own.

import { actions } from "./card-actions.js";
import { CARD, element, icon, local } from "./dom.js";
import { placeBy } from "./menus.js";
import { selected } from "./selection.js";

const ITEMS = [
  ["move", "Move to…", "right", "M"],
  ["assign", "Assign…", "person", "A"],
  ["label", "Label…", "label", "L"],
  ["due", "Due date…", "day", "D"],
  ["tick", "Mark done", "check", "T"],
  ["archive", "Archive", "archive", "E"],
];

// On the window, so that a long press, which begins a drag, has had the event first.
window.addEventListener("contextmenu", (event) => {
  const card = event.target.closest?.(CARD);
  if (!card || event.defaultPrevented || event.shiftKey || !document.getElementById("selection")) return;
  event.preventDefault();
  const link = card.querySelector("a");
  link.focus({ preventScroll: true });
  const spot = new DOMRect(event.clientX, event.clientY - 6);
  show(selected().includes(card) ? selected() : [card], link, { getBoundingClientRect: () => spot });
});

function show(cards, link, anchor) {
  const isDone = cards.every((card) => card.matches(".is-done"));
  const items = ITEMS.map(([act, name, symbol, key]) => {
    const item = element("button", { role: "menuitem" }, icon(symbol), act === "tick" && isDone ? "Reopen" : name, element("kbd", { "aria-hidden": "true" }, key));
    return Object.assign(item, { name: key.toLowerCase(), onclick: () => actions[act](cards, anchor) });
  });
  const open = element("a", { role: "menuitem", href: link.href, target: "_blank" }, icon("link"), "Open in a new tab");
  // Manual, because letting go of the right button would dismiss any other kind of popover.
  const menu = local("div", { class: "menu card-menu", role: "menu", "aria-label": "Card", popover: "manual" }, ...items, element("hr"), open);
  const stop = new AbortController();
  const close = () => {
    stop.abort();
    if (menu.contains(document.activeElement)) link.focus({ preventScroll: true });
    menu.remove();
  };
  const options = { capture: true, signal: stop.signal };
  menu.addEventListener("click", (event) => (event.target === open ? setTimeout(close) : close()), { capture: true });
  for (const type of ["pointerdown", "wheel", "contextmenu"]) document.addEventListener(type, (event) => menu.contains(event.target) || close(), options);
  document.addEventListener("keydown", (event) => {
    const item = !(event.ctrlKey || event.metaKey) && items.find(({ name }) => name === event.key);
    if (!item && !["Escape", "Tab"].includes(event.key)) return;
    event.preventDefault();
    if (item) item.click();
    else close();
  }, options);
  document.body.append(menu);
  menu.showPopover();
  placeBy(menu, anchor);
  items[0].focus();
}
