// Other people's changes. The stream says only that a board has changed; the page then reads itself again.

import { local, stored } from "./dom.js";
import { watchTyping } from "./interruptions.js";
import { toast, topLayer } from "./messages.js";
import { morph } from "./morph.js";
import { isRefreshing, refresh } from "./refresh.js";

const SILENCE = 50_000; // the server pings every 20 s
const GRACE = 1500; // a restart or a blip that is over by then goes unmentioned
const LONGEST_RETRY = 8000;
const POLL = 2000; // for a page with data-poll, whose changes are in no board's history
const STALE = 5 * 60_000; // "today" and "5 min ago" change with nobody's help

const page = document.getElementById("page");
const notice = local("p", { class: "offline notice", role: "status" }, "Offline. Reconnecting…");
let { board } = page.dataset;
let source, retry, silence, grace;
let failures = 0;
let newest = 0; // the board's latest seq
let isStale = false; // for a reason that has no seq
let isCatchingUp = false;
let readAt = Date.now();

// A browser has six connections to a server over HTTP/1.1, so only the tabs in view take one.
document.addEventListener("visibilitychange", () => {
  isStale = true;
  connect();
});
window.addEventListener("online", connect);
window.addEventListener("offline", lose);
window.addEventListener("pagehide", disconnect);
document.addEventListener("otter:refreshed", () => {
  readAt = Date.now();
  if (board !== page.dataset.board) {
    [board, newest] = [page.dataset.board, 0]; // the open card has moved
    connect();
  }
  if (notice.isConnected || (failures && !grace)) topLayer().append(notice);
});

setInterval(() => {
  if (!("poll" in page.dataset)) return;
  isStale = true;
  catchUp();
}, POLL);

connect();
if (stored.get("farewell")) toast(stored.get("farewell"));
stored.set("farewell", null);

function connect() {
  disconnect();
  if (document.hidden) return;
  source = new EventSource(board ? `/live?board=${board}` : "/live");
  source.addEventListener("error", lose);
  for (const [name, handle] of Object.entries({ hello, change, gone, ping })) {
    source.addEventListener(name, (event) => {
      expectNews();
      handle(JSON.parse(event.data));
      catchUp();
    });
  }
  expectNews();
}

function disconnect() {
  source?.close();
  clearTimeout(retry);
  clearTimeout(silence);
  delete document.body.dataset.live;
}

function expectNews() {
  clearTimeout(silence);
  silence = setTimeout(lose, SILENCE);
}

function lose() {
  // A stream does not say why it was refused. The page does: signed out, or no longer a member.
  if (source?.readyState === EventSource.CLOSED && navigator.onLine) refresh();
  disconnect();
  isStale = true;
  if (!failures) {
    grace = setTimeout(() => {
      grace = null;
      topLayer().append(notice);
    }, GRACE);
  }
  retry = setTimeout(connect, Math.min(500 * 2 ** failures++, LONGEST_RETRY) * (0.75 + Math.random() / 2));
}

function hello({ boards }) {
  failures = 0;
  clearTimeout(grace);
  notice.remove();
  document.body.dataset.live = "";
  change({ seq: boards[board] });
}

function change({ seq }) {
  if (board) newest = seq;
  else isStale = true;
}

function ping() {
  isStale ||= Date.now() - readAt > STALE;
  if (!isStale) readCounts();
}

// A mention on another board, a reminder and a request for approval add nothing to the history that this page follows.
async function readCounts() {
  const before = readAt;
  const html = await fetch(`/top-bar?${new URLSearchParams({ at: location.pathname })}`)
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  const copies = [document, new DOMParser().parseFromString(html, "text/html")];
  const [shown, fresh] = copies.map((each) => each.getElementById("top-bar-counts"));
  if (shown && fresh && readAt === before) morph(shown, fresh);
}

function gone(about) {
  if (about.board && !board) return void (isStale = true);
  disconnect();
  newest = 0;
  isStale = false;
  leave(about.board);
}

function leave(isOnlyTheBoard) {
  if (isRefreshing()) return void setTimeout(leave, 100, isOnlyTheBoard); // perhaps their own doing, with its own way out
  if (!isOnlyTheBoard) return location.reload();
  const [farewell, settle] = ["That board was deleted, or you are no longer on it.", watchTyping()];
  page.replaceChildren();
  settle(farewell);
  stored.set("farewell", farewell);
  location.replace("/");
}

/** One read at a time, with a rest as long as it took, so that a burst of changes costs a few reads. */
async function catchUp() {
  if (isCatchingUp) return;
  isCatchingUp = true;
  try {
    while ("live" in document.body.dataset && (isStale || newest > Number(page.dataset.seq))) {
      let rest = 25;
      if (!isRefreshing()) {
        const started = performance.now();
        isStale = false;
        const wasRead = await refresh();
        isStale ||= !wasRead;
        rest = wasRead ? Math.max(performance.now() - started, board ? 50 : 250) : 2000;
      }
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
  } finally {
    isCatchingUp = false;
  }
}
