// Changes that a toast offers to take back. The calls of one gesture share a run, which `undo` reverses as a whole.

import { toast } from "./messages.js";
import { call } from "./operations.js";
import { refresh } from "./refresh.js";

const offered = []; // oldest first

export function newRun() {
  // Not randomUUID, which plain HTTP lacks.
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36).padStart(7, "0")).join("");
}

/** Gives `work` a `call` whose changes are one run, then says `message` beside Undo. A refusal is thrown. */
export async function undoable(message, work) {
  const run = newRun();
  const result = await work((name, values) => call(name, values, undefined, run));
  offerUndo(message, run);
  return result;
}

export function offerUndo(message, run, { board = document.getElementById("page").dataset.board, isError } = {}) {
  if (!board) return toast(message, { isError });
  const change = { board, run };
  offered.push(change);
  toast(message, { isError, action: { name: "Undo", run: () => undo(change) } });
}

export function undoLatest() {
  return offered.length ? undo(offered.at(-1)) : toast("Nothing to undo here. Activity has the earlier changes.");
}

async function undo(change) {
  const at = offered.indexOf(change);
  if (at < 0) return;
  offered.splice(at, 1);
  try {
    const { undone, skipped, summary, more } = await call("undo", change);
    if (!skipped.length) toast(more ? summary : "Undone.");
    else toast(`${undone.length ? "Partly undone" : "Not undone"}: ${skipped[0].reason}`, { isError: true });
  } catch (error) {
    if (!error.details?.code) offered.push(change); // it never arrived, so it can be tried again
    toast(error.details?.code === "not_found" ? "That changed nothing." : error.message, { isError: true });
  }
  await refresh();
}
