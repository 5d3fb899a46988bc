// Changing cards and lists ahead of the server. What it refuses goes back, with the reason; the rest can be undone.

import { counted, place } from "./dom.js";
import { toast } from "./messages.js";
import { mustFinish, Refusal } from "./delivery.js";
import { call } from "./operations.js";
import { hold } from "./refresh.js";
import { newRun, offerUndo } from "./undo.js";

let queue = Promise.resolve();

/** One after another, since a change may name a neighbour that the one before it placed. Refreshes wait for all. */
export function inTurn(work) {
  const release = hold();
  queue = mustFinish(queue).then(work).catch(reportError).finally(() => void release());
  return queue;
}

/**
 * One call for each card, as one run. `send(card, call)` makes it, and `back(card)` takes back what was shown.
 * `say("#3")` or `say("2 cards")` is the toast, and `next` a further button in it.
 */
export function changeEach(cards, send, say, back, next) {
  const run = newRun();
  const callInRun = (name, values) => call(name, values, undefined, run);
  const all = inTurn(async () => {
    const refused = await sendEach(cards, (card) => send(card, callInRun));
    for (const card of [...refused.keys()].reverse()) back?.(card);
    const [reason] = refused.values();
    const done = cards.filter((card) => !refused.has(card));
    if (!done.length) toast(reason, { isError: true });
    else if (!reason) offerUndo(say(named(done)), run, { next });
    else offerUndo(`${say(named(done))} ${named([...refused.keys()])} refused: ${reason}`, run, { isError: true });
  });
  return cards.length > 1 ? mustFinish(all) : all;
}

/** Gives the reasons by card. One change can make way for another, so a refused card is tried again after a later one went through. */
async function sendEach(cards, send) {
  const refused = new Map();
  for (let waiting = cards; waiting.length; ) {
    let again = [];
    for (const card of waiting) {
      try {
        await send(card);
        refused.delete(card);
        again = [...refused.keys()];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refused.set(card, error.message);
      }
    }
    waiting = again;
  }
  return refused;
}

export function named(cards) {
  return cards.length === 1 ? `#${cards[0].dataset.number}` : counted(cards.length, "card");
}

/** Whether a column shows a list in its own order, so that a card's place in it means something. */
export function isOrdered({ dataset }) {
  return "list" in dataset && !("sorted" in dataset);
}

/**
 * Into `list`, above the item `next`, or below the cards shown. A layout's column may stand for more than a list, or
 * for none: entering it calls its `data-by` with its `data-enter`, and with the `data-leave` of the column that is left.
 */
export function moveCards(cards, list, next) {
  while (cards.includes(next)) next = next.nextElementSibling;
  next ??= list.querySelector(".more");
  const homes = homesOf(cards);
  const column = list.closest(".column");
  const isWithin = cards.every((card) => card.parentElement === list);
  if (isWithin && !isOrdered(column)) return;
  const sources = new Map(cards.map((card) => [card, card.closest(".column").dataset]));
  const order = [...list.children];
  for (const card of cards) shift(card, list, next);
  if (isWithin && order.every((item, at) => list.children[at] === item)) return;

  // By a neighbour that is on the screen, so it lands where it was put in a filtered or a cut list too.
  const idOf = (face) => (isOrdered(column) && !cards.some((each) => each.dataset.card === face?.dataset.card) ? face?.dataset.card : undefined);
  const before = idOf(next);
  let after = before ? undefined : idOf(cards[0].previousElementSibling);
  const moved = new Set();
  const send = async (face, call) => {
    const { card } = face.dataset;
    const overtaker = cards.slice(cards.indexOf(face)).find((each) => moved.has(each));
    const where = overtaker ? { before: overtaker.dataset.card } : { before, after };
    const [from, { list: listId, by = "edit_card", enter }] = [sources.get(face), column.dataset];
    if (listId && (listId !== from.list || before || after)) await call("move_card", { card, list_name: listId, ...where });
    if (enter !== from.enter) await call(by, { card, ...JSON.parse(from.leave ?? "{}"), ...JSON.parse(enter) });
    moved.add(face);
    if (!overtaker) after &&= card;
  };
  const say = (what) => `Moved ${what} ${isWithin ? "within" : "to"} ${column.ariaLabel}.`;
  changeEach(cards, send, say, (card) => shift(card, ...homes.get(card)));
}

export function archiveCards(cards) {
  const homes = homesOf(cards);
  for (const card of cards) shift(card, null);
  const send = ({ dataset: { card } }, call) => call("archive_card", { card });
  changeEach(cards, send, (what) => `Archived ${what}.`, (card) => shift(card, ...homes.get(card)));
}

/** Before the element `next`: a list, or the add-a-list box. */
export function moveList(column, next) {
  const home = column.nextElementSibling;
  if (next === home || next === column) return;
  place(column.parentElement, column, next);
  const values = { board: column.closest("[data-board]").dataset.board, list_name: column.dataset.list };
  const send = (_, call) => call("move_list", { ...values, before: next?.dataset.list });
  changeEach([column], send, () => `Moved the list ${column.ariaLabel}.`, () => place(column.parentElement, column, home));
}

export function recount(column, by) {
  const text = column?.querySelector("header .count")?.firstChild;
  if (text) text.data = text.data.replace(/\d+/g, (count) => Number(count) + by);
}

function homesOf(cards) {
  return new Map(cards.map((card) => [card, [card.parentElement, card.nextElementSibling]]));
}

function shift(card, list, next) {
  recount(card.closest(".column"), -1);
  if (list) place(list, card, next?.parentElement === list ? next : list.querySelector(".more"));
  else card.remove();
  recount(card.closest(".column"), +1);
}
