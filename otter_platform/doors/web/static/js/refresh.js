// Bringing the page up to date: fetch its own address again, and change what differs.

import { element, place } from "./dom.js";
import { watchTyping } from "./interruptions.js";
import { FLOATING, toast, topLayer } from "./messages.js";
import { morph } from "./morph.js";

const ROOM_TO_GROW = 50; // cards, in a list that is shown whole
const CARD_GONE = "That card is no longer on this board.";
let latest = 0;
let holds = 0;
let running = 0;

/** Fires `otter:refreshed` on the document when done. Gives false if the server could not be reached. */
export async function refresh() {
  const [mine, address] = [++latest, location.href];
  if (holds) return true;
  let response, html;
  try {
    running++;
    response = await fetch(addressWithLengths());
    html = await response.text();
  } catch {
    return false;
  } finally {
    running--;
  }
  if (mine !== latest || address !== location.href) return true; // overtaken
  if (response.status >= 500 || response.status === 429) return false;
  if (response.status === 405) return true; // the answer to a form, which has no address of its own

  const settle = watchTyping();
  const openCard = document.querySelector(".card-view");
  const isSameCard = openCard && location.pathname.endsWith(openCard.dataset.card);
  if (response.status === 404 && isSameCard) {
    openCard.remove();
    history.replaceState(null, "", openCard.dataset.closesTo);
    toast(CARD_GONE);
    settle(CARD_GONE);
    return refresh();
  }
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const [page, freshPage] = [document, fresh].map((each) => each.getElementById("page"));
  const hasMoved = freshPage?.dataset.board !== page.dataset.board;
  if (!freshPage || !response.ok || response.redirected || (hasMoved && !isSameCard)) {
    holds++; // a second reload would cancel the first
    location.reload(); // signed out, or removed from the board
    return true;
  }
  document.title = fresh.title;
  const floating = document.querySelectorAll(FLOATING);
  carryCardsOver(fresh);
  morph(page, freshPage);
  loadNewScripts(fresh);
  settle();
  // The page follows the card, since a reload would cost whoever is typing in it some keystrokes.
  if (hasMoved) toast(`This card has moved to the board ${document.querySelector(".board-title").textContent}.`);
  document.dispatchEvent(new CustomEvent("otter:refreshed"));
  // A message outlives the card that it was shown over.
  for (const each of floating) if (!each.isConnected && each.parentElement) topLayer().append(each);
  return true;
}

/** Keep refreshes away while the page shows something ahead of the server. Call the result to let go. */
export function hold() {
  let isHeld = true;
  holds++;
  latest++;
  return () => {
    if (isHeld) holds--;
    isHeld = false;
    return refresh();
  };
}

/** Whether a refresh is on its way, or will follow a hold. */
export function isRefreshing() {
  return holds + running > 0;
}

// A card that has changed lists stays the same element, so it stays focused or selected.
function carryCardsOver(fresh) {
  for (const column of fresh.querySelectorAll(".column[id]")) {
    const list = document.getElementById(column.id)?.querySelector(".cards");
    for (const { id } of list ? column.querySelectorAll(".card[id]") : []) {
      const card = document.getElementById(id);
      if (card && card.parentElement !== list) place(list, card, null);
    }
  }
}

// Of a plugin that has been switched on, or is on where the card has moved to.
function loadNewScripts(fresh) {
  const sources = (page) => [...page.querySelectorAll('script[src^="/static/plugins/"]')].map((each) => each.getAttribute("src"));
  for (const src of sources(fresh)) if (!sources(document).includes(src)) document.head.append(element("script", { type: "module", src }));
}

function addressWithLengths() {
  const url = new URL(location);
  for (const column of document.querySelectorAll(".board .column[data-list]")) {
    const count = column.querySelectorAll(".card").length;
    const mayGrow = count >= ROOM_TO_GROW && !column.querySelector(".more");
    url.searchParams.append("shown", `${column.dataset.list}:${count + (mayGrow ? ROOM_TO_GROW : 0)}`);
  }
  return url;
}

window.addEventListener("focus", refresh);
// Back can revive a page as it was left: with a form still busy, or a token still showing.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
