// Undoing and redoing the changes in the journal, by a key or from a toast.

import { randomId } from "./dom.js";
import { changeOf, done, forget, undone, UNNOTED } from "./journal.js";
import { takeOverJobs, toTheEnd } from "./long-undo.js";
import { toast } from "./messages.js";
import { call, callOnce } from "./operations.js";
import { refresh } from "./refresh.js";
import { withNames } from "./wording.js";

const UNDO = { operation: "undo", word: "Undone", from: done, to: undone, opposite: "Redo" };
const REDO = { operation: "redo", word: "Redone", from: undone, to: done, opposite: "Undo" };

takeOverJobs().forEach(resume);

export function newRun() {
  return randomId();
}

/** Gives `work` a `call` whose changes are one run, then says `message` beside Undo. A refusal is thrown. */
export async function undoable(message, work) {
  const run = newRun();
  const result = await work((name, values) => call(name, values, undefined, run));
  offerUndo(message, run);
  return result;
}

/** `next` is a further button, for what may follow from the change: { name, run }. Undo repeats the message, unless `isVague`. */
export function offerUndo(message, run, { isError, isVague, next } = {}) {
  const change = changeOf(run);
  if (!change?.board) return toast(message, { isError });
  if (!isError && !isVague) change.message = message;
  toast(message, { isError, actions: [...(next ? [next] : []), { name: "Undo", run: () => reverse(change, UNDO) }] });
}

export function undoLatest() {
  return done.length ? reverse(done.at(-1), UNDO) : toast("Nothing to undo here. Activity has the earlier changes.");
}

export function redoLatest() {
  return undone.length ? reverse(undone.at(-1), REDO) : toast("Nothing to redo.");
}

async function reverse(change, way) {
  await change.settled;
  if (!forget(way.from, change)) return;
  if (!change.board) return toast("Your last change cannot be undone.");
  const { gesture, board, run, message } = change;
  const job = { name: way.operation, values: { board, run }, run: UNNOTED + randomId(), change: { gesture, board, run, message } };
  await finish(job, change, way);
}

async function finish(job, change, way) {
  try {
    const outcome = await toTheEnd(job, callOnce);
    if (outcome.undone.length) way.to.push(change);
    report(change, way, outcome);
  } catch (error) {
    if (job.whole || !error.details?.code) way.from.push(change); // it stopped halfway or never arrived, so it can be tried again
    const isEmpty = !job.whole && error.details?.code === "not_found";
    toast(isEmpty ? "Your last action left nothing to undo." : error.message, { isError: true });
  }
  await refresh();
}

/** A job has no `change` if a button or a plugin began it. */
async function resume(job) {
  if (job.change) return finish(job, job.change, job.name === "undo" ? UNDO : REDO);
  await toTheEnd(job, callOnce).then(({ summary }) => toast(summary), ({ message }) => toast(message, { isError: true }));
  await refresh();
}

function report(change, way, { undone: reversed, skipped, more: isCut }) {
  const actions = reversed.length ? [{ name: way.opposite, run: () => reverse(change, way === UNDO ? REDO : UNDO) }] : [];
  if (skipped.length) {
    const text = `${reversed.length ? "Partly" : "Not"} ${way.word.toLowerCase()}: ${withNames(skipped[0].reason)}`;
    return toast(text, { isError: true, actions });
  }
  if (!reversed.length) return toast(`${way.word}.`); // by a call of the page before, which was still running
  const { action, card } = reversed.at(-1);
  const others = reversed.length > 1 ? `, and ${isCut ? "many" : reversed.length - 1} more` : "";
  change.message ??= `${withNames(action)}${card ? ` (${card})` : ""}${others}.`;
  toast(`${way.word}: ${change.message}`, { actions });
}
