// The side panel. It lives outside the page that updates replace, and moves into an open card, which is modal.

import { call, refresh } from "/static/app.js";
import { sendMessage } from "./events.js";
import { element, turnElement } from "./turns.js";

const POLL_MS = 1500;
let board, conversation, streaming;

const field = element("textarea", { rows: 2, maxLength: 10000, ariaLabel: "Message", placeholder: "Ask, or say what to change…" });
const send = element("button", { className: "button primary" }, "Send");
const stop = element("button", { className: "button", type: "button", hidden: true, onclick: attempt(stopAnswer) }, "Stop");
const problem = element("p", { className: "notice", role: "alert", hidden: true });
const form = element("form", { className: "row" }, field, send, stop);
const turns = element("ol", { className: "turns", ariaLabel: "Conversation", tabIndex: 0 });
const picker = element("select", { ariaLabel: "Conversations", onchange: attempt(() => show(picker.value)) });
const remove = element("button", { className: "button quiet small", onclick: attempt(deleteConversation) }, "Delete");
const close = element("button", { className: "button quiet small", onclick: () => panel.remove() }, "Close");
const header = element("header", { className: "row" }, element("h2", {}, "Assistant"), picker, remove, close);
const panel = element("aside", { className: "assistant-chat", popover: "manual", ariaLabel: "Assistant" }, header, turns, problem, form);
panel.dataset.local = "";
document.head.append(element("link", { rel: "stylesheet", href: new URL("chat.css", import.meta.url) }));

let isOpen = false;
close.addEventListener("click", () => {
  isOpen = false;
  document.querySelector("[data-open-assistant]")?.focus();
});

export async function open(button) {
  isOpen = true;
  followOpenCard();
  say(button.dataset.problem);
  form.hidden = picker.hidden = Boolean(button.dataset.problem);
  remove.hidden = !conversation;
  field.focus();
  if (board || button.dataset.problem) return;
  board = button.dataset.openAssistant;
  await attempt(async () => {
    const [latest] = await call("list_conversations", { board });
    if (!streaming) await show(latest?.id);
  })();
}

function followOpenCard() {
  const holder = document.querySelector(".card-view[open]") ?? document.body;
  if (!isOpen || panel.parentElement === holder) return;
  const scrolled = turns.scrollTop || turns.scrollHeight;
  holder.append(panel);
  panel.showPopover();
  turns.scrollTop = scrolled || turns.scrollHeight;
}
new MutationObserver(followOpenCard).observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });

function say(text) {
  problem.textContent = text;
  problem.hidden = !text;
}

function attempt(work) {
  return () => work().catch((error) => say(error.message));
}

async function show(id) {
  const [listed, shown] = await Promise.all([
    call("list_conversations", { board }),
    id ? call("show_conversation", { board, conversation: id }) : { turns: [] },
  ]);
  if (streaming) return;
  conversation = id || undefined;
  const options = [{ id: "", title: "New conversation" }, ...listed];
  picker.replaceChildren(...options.map((each) => element("option", { value: each.id, selected: each.id === (id ?? "") }, each.title)));
  const changed = attempt(() => Promise.all([show(conversation), refresh()]));
  turns.replaceChildren(...shown.turns.map((turn) => turnElement(turn, changed)));
  // An answer that began before this page was loaded is followed by asking again.
  const isRunning = shown.turns.some((turn) => turn.running);
  if (isRunning) setTimeout(attempt(async () => conversation === id && show(id)), POLL_MS);
  setBusy(isRunning);
  turns.scrollTop = turns.scrollHeight;
}

function setBusy(isBusy) {
  send.hidden = isBusy;
  stop.hidden = !isBusy;
  picker.disabled = Boolean(streaming);
  remove.hidden = !conversation || isBusy;
}

function whatIsShown() {
  const ticked = document.querySelectorAll(".pick:checked");
  return {
    card: document.querySelector(".card-view[open]")?.dataset.card,
    selection: [...ticked].slice(0, 200).map((box) => box.closest("[data-card]").dataset.card),
    q: document.querySelector("#page input[name=q]")?.value ?? "",
  };
}

async function ask(message) {
  const turn = (streaming = { message, reply: "", steps: [], running: true });
  let shown = turnElement(turn);
  let hasBegun = false;
  turns.append(shown);
  turns.scrollTop = turns.scrollHeight;
  say("");
  setBusy(true);
  try {
    await sendMessage(board, { message, conversation, ...whatIsShown() }, (name, data) => {
      if (name === "start") [conversation, hasBegun] = [data.conversation, true];
      if (name === "text") turn.reply = data.whole ? data.text : turn.reply + data.text;
      if (name === "step") turn.steps = withStep(turn.steps, data);
      const isAtEnd = turns.scrollHeight - turns.scrollTop - turns.clientHeight < 40;
      shown.replaceWith((shown = turnElement(turn)));
      if (isAtEnd) turns.scrollTop = turns.scrollHeight;
    });
  } catch (error) {
    if (!hasBegun) {
      field.value = [message, field.value].filter(Boolean).join("\n");
      shown.remove();
      throw error;
    }
  } finally {
    streaming = undefined;
    setBusy(false);
  }
  await show(conversation);
}

// Some models use a call's id again in their next reply, so only a step that is still running is replaced.
function withStep(steps, step) {
  const at = steps.findIndex(({ id, state }) => id === step.id && state === "running");
  return at < 0 ? [...steps, step] : steps.with(at, step);
}

async function stopAnswer() {
  if (conversation) await call("stop_assistant", { conversation });
}

async function deleteConversation() {
  await call("delete_conversation", { conversation });
  await show();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const message = field.value.trim();
  if (!message || send.hidden) return;
  field.value = "";
  attempt(() => ask(message))();
});

// A card opens in place, so that the chat and its draft stay. On a narrow screen the panel would cover it.
turns.addEventListener("click", ({ target }) => {
  const link = target.closest("a[href]");
  if (link?.origin !== location.origin || !link.pathname.startsWith("/cards/")) return;
  link.dataset.visit = "";
  if (!matchMedia("(width >= 1100px)").matches) setTimeout(() => close.click());
});

panel.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey) return;
  event.stopPropagation(); // The board's letter keys must not act from here.
  if (event.key === "Escape") {
    event.preventDefault();
    close.click();
  } else if (event.key === "Enter" && event.target === field && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    form.requestSubmit();
  }
});
