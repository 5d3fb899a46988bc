// Moving about a board without loading it again: opening and closing a card. The address says it all.

import { addressedCard, cardWith, on } from "./dom.js";
import { showServed } from "./drafts.js";
import { closeMenus } from "./menus.js";
import { FLOATING, toast } from "./messages.js";
import { refresh } from "./refresh.js";

const IN_PLACE = ':is(.board, .table-view, .layout) a[href^="/cards/"], .card-view a[href^="/cards/"], a[data-visit]';

// People paste a card's whole address into a description or a comment.
on("click", '.card-view .prose a[href*="/cards/"]', (_, link) => {
  if (link.origin === location.origin) link.setAttribute("href", link.pathname + link.search);
});

on("click", IN_PLACE, (event, link) => {
  if (event.defaultPrevented || !isPlainClick(event)) return;
  event.preventDefault();
  leaveField();
  if (!("stay" in link.dataset)) closeMenus(link);
  const address = new URL(link.href);
  if (address.pathname.startsWith("/cards/")) keepSurroundings(address);
  if (address.href !== location.href) history.pushState(null, "", address);
  arrive();
});

// A card that is opened from a plugin's view closes back to that view.
on("click", '.board-view a[href^="/cards/"]', (_, link) => {
  const address = new URL(link.href);
  address.searchParams.set("back", location.pathname + location.search);
  link.setAttribute("href", address.pathname + address.search + address.hash);
});

on("click", ".card-view [data-close]", (event) => {
  if (!isPlainClick(event)) return;
  event.preventDefault();
  closeCard();
});

// On the press, because a selection that is dragged out of the card ends in a click on the backdrop.
on("pointerdown", ".card-view", (event, dialog) => {
  if (event.target !== dialog || event.button !== 0 || dialog.querySelector(":popover-open")) return;
  event.preventDefault();
  closeCard();
});

on("cancel", ".card-view", (event, dialog) => {
  if (event.target !== dialog || !event.cancelable) return;
  event.preventDefault();
  closeCard();
}, true);

on("close", ".card-view", (event, dialog) => {
  if (event.target === dialog && dialog.isConnected) closeCard(); // the browser closed it without asking
}, true);

window.addEventListener("popstate", () => {
  if (document.querySelector(".card-view") && !location.pathname.startsWith("/cards/")) removeCard();
  arrive();
});
document.addEventListener("otter:refreshed", showCard);
document.body.dataset.ready = ""; // theme.css hides the page until now
if (document.activeElement === document.body) document.querySelector("main [autofocus]")?.focus();
showCard();

// A link to a card, from a panel or a description, knows nothing of the filter or the view that lies beneath.
function keepSurroundings({ searchParams }) {
  if (searchParams.has("q") || searchParams.has("back")) return;
  const now = new URLSearchParams(location.search);
  if (!addressedCard() && !document.querySelector(".board")) return searchParams.set("back", location.pathname + location.search);
  for (const name of ["q", "back"]) if (now.has(name)) searchParams.set(name, now.get(name));
}

function isPlainClick(event) {
  return !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
}

async function arrive() {
  const form = document.getElementById("filter");
  if (form) showServed(form);
  if (!(await refresh())) toast("The server cannot be reached. This will open once it can.", { isError: true });
}

function showCard() {
  const dialog = document.querySelector(".card-view:not([open])");
  if (!dialog) return;
  dialog.showModal();
  dialog.append(...document.querySelectorAll(FLOATING));
}

// Leaving a field saves it, or keeps it as a draft.
function leaveField() {
  document.querySelector(".card-frame")?.focus({ preventScroll: true });
}

function closeCard() {
  const { closesTo } = document.querySelector(".card-view").dataset;
  const beneath = document.querySelector("main").dataset.path ?? `/boards/${document.getElementById("page").dataset.board}${document.querySelector(".table-view") ? "/table" : ""}`;
  if (new URL(closesTo, location).pathname !== beneath) {
    leaveField();
    return location.assign(closesTo);
  }
  removeCard();
  history.pushState(null, "", closesTo);
  refresh();
}

function removeCard() {
  const dialog = document.querySelector(".card-view");
  leaveField();
  document.body.append(...dialog.querySelectorAll(FLOATING));
  dialog.close();
  dialog.remove();
  cardWith(dialog.dataset.card)?.querySelector("a").focus({ preventScroll: true });
}
