// Moving about a board without loading it again: opening and closing a card, and filtering. The address says it all.

import { debounced, isComposing, on } from "./dom.js";
import { hasDraft, showServed } from "./drafts.js";
import { confirmed } from "./messages.js";
import { refresh } from "./refresh.js";

const IN_PLACE = '.board a[href^="/cards/"], .card-view a[href^="/cards/"]:not(.prose a), a[data-visit]';

on("click", IN_PLACE, async (event, link) => {
  if (event.defaultPrevented || !isPlainClick(event)) return;
  event.preventDefault();
  if (!(await mayLeaveCard())) return;
  history.pushState(null, "", link.href);
  arrive();
});

on("click", ".card-view [data-close]", (event) => {
  if (!isPlainClick(event)) return;
  event.preventDefault();
  closeCard();
});

// On the press, because a selection that is dragged out of the card ends in a click on the backdrop.
on("pointerdown", ".card-view", (event, dialog) => {
  if (event.target === dialog && event.button === 0 && !dialog.querySelector(":popover-open")) closeCard();
});

on("cancel", ".card-view", (event, dialog) => {
  if (event.target !== dialog || !event.cancelable) return;
  event.preventDefault();
  closeCard();
}, true);

on("close", ".card-view", (event, dialog) => {
  if (event.target !== dialog || !dialog.isConnected) return;
  leave(dialog); // the browser closed it without asking
}, true);

const refreshSoon = debounced(150, refresh);
on("input", "#filter", (event, form) => isComposing(event) || filter(form));
on("compositionend", "#filter", (_, form) => filter(form));
on("submit", "#filter", (event, form) => {
  event.preventDefault();
  filter(form);
});

window.addEventListener("popstate", arrive);
document.addEventListener("otter:refreshed", showCard);
showCard();

function isPlainClick(event) {
  return !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
}

async function arrive() {
  const form = document.getElementById("filter");
  if (form) showServed(form);
  if (!(await refresh())) location.reload();
}

function showCard() {
  document.querySelector(".card-view:not([open])")?.showModal();
}

async function mayLeaveCard() {
  const dialog = document.querySelector(".card-view");
  if (!dialog) return true;
  dialog.querySelector(".card-frame").focus({ preventScroll: true }); // leaving a field saves it
  const forms = [...dialog.querySelectorAll("form:not([aria-busy]):has(textarea)")];
  return !forms.some(hasDraft) || confirmed("Discard what you have typed?", "Discard");
}

async function closeCard() {
  const dialog = document.querySelector(".card-view");
  if ((await mayLeaveCard()) && dialog.isConnected) leave(dialog);
}

function leave(dialog) {
  dialog.close();
  dialog.remove();
  document.querySelector(`#card-${dialog.dataset.card} a`)?.focus({ preventScroll: true });
  history.pushState(null, "", dialog.dataset.closesTo);
  refresh();
}

function filter(form) {
  const url = new URL(form.action);
  const query = form.elements.q.value.trim();
  if (query) url.searchParams.set("q", query);
  history.replaceState(null, "", url);
  refreshSoon();
}
