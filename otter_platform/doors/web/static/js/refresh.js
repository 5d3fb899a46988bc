// Bringing the page up to date: fetch its own address again, and change what differs.

import { morph } from "./morph.js";

let latest = 0;
let holds = 0;

/** Fires `otter:refreshed` on the document when done. Gives false if the server could not be reached. */
export async function refresh() {
  const [mine, address] = [++latest, location.href];
  if (holds) return true;
  let response, fresh;
  try {
    response = await fetch(addressWithLengths());
    fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    return false;
  }
  if (mine !== latest || address !== location.href) return true; // overtaken
  if (response.status >= 500) return false;

  const [page, freshPage] = [document, fresh].map((each) => each.getElementById("page"));
  const isSamePlace = response.ok && !response.redirected && freshPage?.dataset.board === page.dataset.board;
  if (!freshPage || !isSamePlace) {
    location.reload(); // signed out, removed from the board, or the card has gone
    return true;
  }
  document.title = fresh.title;
  morph(page, freshPage);
  document.dispatchEvent(new CustomEvent("otter:refreshed"));
  return true;
}

/** Keep refreshes away while the page shows something ahead of the server. Call the result to let go. */
export function hold() {
  holds++;
  latest++;
  return () => {
    holds--;
    return refresh();
  };
}

function addressWithLengths() {
  const url = new URL(location);
  for (const column of document.querySelectorAll(".column")) {
    const count = column.querySelectorAll(".card").length;
    url.searchParams.append("shown", `${column.dataset.list}:${count}`);
  }
  return url;
}

window.addEventListener("focus", refresh);
// Back can revive a page as it was left: with a form still busy, or a token still showing.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
