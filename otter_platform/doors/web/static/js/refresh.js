// Bringing the page up to date: fetch its own address again, and change what differs.

import { place } from "./dom.js";
import { toast } from "./messages.js";
import { morph } from "./morph.js";

const ROOM_TO_GROW = 50; // cards, in a list that is shown whole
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

  const openCard = document.querySelector(".card-view");
  if (response.status === 404 && openCard && location.pathname.endsWith(openCard.dataset.card)) {
    openCard.remove();
    history.replaceState(null, "", openCard.dataset.closesTo);
    toast("That card is no longer on this board.");
    return refresh();
  }
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const [page, freshPage] = [document, fresh].map((each) => each.getElementById("page"));
  const isSamePlace = response.ok && !response.redirected && freshPage?.dataset.board === page.dataset.board;
  if (!freshPage || !isSamePlace) {
    holds++; // a second reload would cancel the first
    location.reload(); // signed out, or removed from the board
    return true;
  }
  document.title = fresh.title;
  carryCardsOver(fresh);
  morph(page, freshPage);
  document.dispatchEvent(new CustomEvent("otter:refreshed"));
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

function addressWithLengths() {
  const url = new URL(location);
  for (const column of document.querySelectorAll(".column[data-list]")) {
    const count = column.querySelectorAll(".card").length;
    const mayGrow = count >= ROOM_TO_GROW && !column.querySelector(".more");
    url.searchParams.append("shown", `${column.dataset.list}:${count + (mayGrow ? ROOM_TO_GROW : 0)}`);
  }
  return url;
}

window.addEventListener("focus", refresh);
// Back can revive a page as it was left: with a form still busy, or a token still showing.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
