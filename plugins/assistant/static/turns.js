// Drawing one turn of a conversation: the message, the steps, the answer, any approvals, and Undo.

import { call, toast } from "/static/app.js";

const STATES = { running: "Working", done: "Done", failed: "Failed", waiting: "Asked you", skipped: "Not finished" };
const OUTCOMES = { done: "You approved.", declined: "You declined.", expired: "It expired.", running: "It is being done." };

/** Strings among the children become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

/** `changed` is called after an approval is answered or the turn is undone. */
export function turnElement(turn, changed) {
  const reply = element("div", { className: "prose reply" });
  // The server has sanitised reply_html. While the answer streams, it is shown as plain text.
  if (turn.reply_html) reply.innerHTML = turn.reply_html;
  else reply.append(element("p", { className: "streaming" }, turn.reply));
  return element(
    "li",
    { className: "turn stack" },
    element("p", { className: "message" }, turn.message),
    turn.steps.length && element("ul", { className: "steps" }, turn.steps.map(stepElement)),
    turn.reply && reply,
    turn.running && !turn.reply && element("p", { className: "muted" }, "Thinking…"),
    turn.running ? [] : turn.steps.filter((step) => step.approval).map((step) => approvalElement(step.approval, changed)),
    turn.note && element("p", { className: "notice" }, turn.note),
    undoElement(turn, changed),
  );
}

function stepElement({ text, state, problem, card }) {
  return element(
    "li",
    { className: state },
    element("span", { className: "mark", role: "img", ariaLabel: STATES[state] }),
    element(
      "span",
      {},
      text,
      card && [" → ", element("a", { href: `/cards/${card.id}`, title: card.title }, `#${card.number}`)],
      problem && element("span", { className: "problem" }, problem),
    ),
  );
}

function action(label, kind, work, changed) {
  const onclick = async ({ currentTarget: button }) => {
    button.disabled = true;
    await work().catch((error) => toast(error.message, { isError: true }));
    await changed();
  };
  return element("button", { className: `button small ${kind}`, onclick }, label);
}

function undoElement({ run, changes = {}, running }, changed) {
  const boards = Object.keys(changes).filter((board) => changes[board]);
  if (running || !Object.keys(changes).length) return null;
  if (!boards.length) return element("p", { className: "muted" }, "Undone.");
  const count = boards.reduce((sum, board) => sum + changes[board], 0);
  const undo = async () => {
    let left = 0;
    for (const board of boards) left += (await call("undo", { board, run })).skipped.length;
    toast(left ? `Undone, but for ${left} that could not be. The Assistants page says why.` : "Undone.");
  };
  const label = element("span", { className: "muted" }, `${count} ${count === 1 ? "change" : "changes"}`);
  return element("p", { className: "row" }, label, action("Undo", "", undo, changed));
}

function approvalElement(id, changed) {
  const box = element("section", { className: "box stack asking", ariaLabel: "Approval" });
  call("show_approval", { id }).then(
    (approval) => {
      box.append(...approvalParts(approval, changed).flat(2).filter(Boolean));
      if (approval.status === "pending") box.scrollIntoView({ block: "nearest" });
    },
    () => box.remove(),
  );
  return box;
}

function approvalParts({ id, step, status, url, question, error }, changed) {
  const asks = question.asks.map((sentence) => element("p", {}, element("b", {}, sentence)));
  if (status !== "pending") return [asks, element("p", { className: "muted" }, error?.message ?? OUTCOMES[status])];
  if (question.form) return [asks, element("a", { className: "button small", href: url }, "Answer")];
  const answer = (choice) => async () => {
    const { secret } = await call("answer_approval", { id, step, action: choice });
    if (secret) box().before(element("pre", { className: "secret" }, `Shown only this once:\n${secret}`));
  };
  const box = () => document.querySelector(".assistant-chat form");
  return [
    question.problem && element("p", { className: "notice" }, question.problem),
    asks,
    question.board && element("p", { className: "muted" }, `On ${question.board}`),
    question.details.map(([name, value]) => element("p", { className: "muted" }, `${name}: ${value}`)),
    question.comparisons.map(([name, old]) => [element("p", {}, `This replaces the ${name}:`), element("pre", {}, old)]),
    question.changes.length > 1 && element("ul", {}, question.changes.map((change) => element("li", {}, change))),
    question.script && element("pre", {}, question.script),
    question.in_browser &&
      element("p", { className: "notice" }, "This gives someone access. Approve it only if you asked for it: text on a card can mislead an assistant."),
    element("p", { className: "row end" }, action("Decline", "", answer("decline"), changed), action("Approve", "primary", answer("accept"), changed)),
  ];
}
