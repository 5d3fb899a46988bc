// The App itself. It shows only what the server last said, so a refused change leaves nothing to take back.

import { letCardsMove } from "./dragging.js";
import { button, drawList, element } from "./drawing.js";
import { ask, callTool, connect, replyOf } from "./host.js";

const MOST_CARDS = 240; // of each list
const byId = (id) => document.getElementById(id);
let capabilities, board, limit, isReadOnly, isBusy, pending;

function say(tone, ...parts) {
  byId("notice").className = tone;
  byId("notice").replaceChildren(...parts.filter(Boolean));
}

function link(text, url) {
  const spellOut = () => say("", `Open ${url}`);
  return button(text, () => ask("ui/open-link", { url }).then((result) => result.isError && spellOut(), spellOut));
}

function whyNoChanges() {
  if (board.archived) return "Archived";
  const mayNot = isReadOnly || board.role === "viewer" || board.assistants === "read" || !capabilities.serverTools;
  return mayNot ? "Read-only" : "";
}

function draw() {
  const why = whyNoChanges();
  const hasMore = capabilities.serverTools && (limit ?? 0) < MOST_CARDS;
  const actions = { ...(why ? {} : { add, move }), more: hasMore && showMore };
  const focused = document.activeElement.closest("[id]")?.id;
  const drafts = [...document.querySelectorAll("input")].map(({ id, value }) => [id, value]);
  const scrolled = [...document.querySelectorAll(".list")].map((each) => [each.id, each.querySelector("ul").scrollTop]);
  const heading = [
    element("h1", { dir: "auto" }, board.title),
    why && element("span", { class: "chip" }, why),
    capabilities.serverTools && button("Refresh", () => attempt(reload), { id: "refresh" }),
    link("Open", board.url),
  ];
  byId("heading").replaceChildren(...heading.filter(Boolean));
  byId("lists").replaceChildren(...board.lists.map((list) => drawList(list, board, actions)));
  byId("lists").classList.toggle("writable", !why);
  byId("hint").hidden = Boolean(why);
  for (const [id, value] of drafts) if (byId(id)) byId(id).value = value;
  for (const [id, top] of scrolled) byId(id)?.querySelector("ul").scrollTo({ top });
  if (focused && document.hasFocus()) byId(focused)?.focus();
}

function show(result) {
  const shown = replyOf(result);
  if (!shown.lists) throw new Error(shown.cut ?? "This board is too large to show here.");
  [board, isReadOnly] = [shown, result._meta?.["otter/readOnly"]];
  draw();
}

const reload = async () => show(await callTool("show_board", { board: board.id, limit }));

// One at a time: the next change would be made from a board that is about to be redrawn.
async function attempt(work) {
  if (isBusy) return;
  byId("lists").ariaBusy = isBusy = true;
  try {
    say("");
    await work();
  } catch (error) {
    say("danger", error.message);
  }
  byId("lists").ariaBusy = isBusy = false;
}

function showMore() {
  attempt(() => {
    limit = Math.min(MOST_CARDS, Math.max(30, 2 * Math.max(...board.lists.map((list) => list.cards.length))));
    return reload();
  });
}

async function change(tool, args, done) {
  try {
    const reply = replyOf(await callTool(tool, { board: board.id, ...args }));
    if (reply.approval) return awaitApproval(reply.approval, done);
    done(reply);
  } catch (error) {
    await reload().catch(draw); // the refusal may come of a board that has changed
    throw error;
  }
  await reload();
}

function awaitApproval(approval, done) {
  pending = () =>
    attempt(async () => {
      const now = replyOf(await callTool("approval_status", { id: approval.id }));
      if (["pending", "running"].includes(now.status)) return awaitApproval(approval, done);
      pending = undefined;
      if (now.status !== "done") throw new Error(now.error?.message ?? `Nothing was changed: ${now.status}.`);
      done(now.result);
      await reload();
    });
  draw();
  say("warning", "This change waits for your approval.", link("Review", approval.url), button("Check again", pending));
}

// The model did not make this change, and would otherwise not know of it.
const changes = [];
function report(sentence) {
  say("quiet", sentence);
  changes.push(sentence);
  if (!capabilities.updateModelContext) return;
  const text = `The person changed the board ${board.id} in its view: ${changes.slice(-20).join(" ")}`;
  ask("ui/update-model-context", { content: [{ type: "text", text }] }).catch(() => {});
}

function add(list) {
  const field = () => byId(`add-${list}`);
  const title = field().value.trim();
  if (!title) return;
  attempt(() =>
    change("add_card", { title, list_name: list }, (card) => {
      if (field()?.value.trim() === title) field().value = "";
      report(`Added #${card.number} to ${card.list}.`);
    }),
  );
}

function move(card, list, before) {
  // The end of a cut list is out of sight, so go after the last card that shows.
  const last = board.lists.find((each) => each.id === list).cards.findLast((each) => each.id !== card);
  const place = before ? { before } : { after: last?.id };
  const done = (moved) => report(`Moved #${moved.number} to ${moved.list}.`);
  attempt(() => change("move_card", { card, list_name: list, ...place }, done));
}

letCardsMove(byId("lists"), move);
document.addEventListener("visibilitychange", () => document.hidden || pending?.());
const connected = connect({
  "tool-input": (input) => (limit = input.arguments?.limit ?? undefined),
  "tool-cancelled": () => board || say("", "The call was cancelled."),
  "tool-result": async (result) => {
    capabilities = await connected;
    attempt(() => show(result));
  },
});
connected.catch((error) => say("danger", error.message));
