// What was changed from this page, for undo and redo. operations.js notes every write here, whatever made it.
// A change is the writes of one gesture, which share a run.

export const done = []; // oldest first
export const undone = [];

/** For the calls that undo and redo, which are not changes of their own. */
export const UNNOTED = "unnoted-";

export function noteWrite(gesture, { run, board = document.getElementById("page").dataset.board }, reply) {
  if (gesture.startsWith(UNNOTED)) return;
  const change = changeOf(gesture) ?? { gesture, run, board, waiting: 0 };
  if (!done.includes(change)) done.push(change);
  change.waiting++;
  const taken = (answer) => {
    change.isMade = true;
    change.board ??= answer?.board_id;
    undone.length = 0;
  };
  const settled = reply.then(taken, () => {}).then(() => {
    if (!--change.waiting && !change.isMade) forget(done, change);
  });
  change.settled = Promise.all([change.settled, settled]);
}

export function changeOf(gesture) {
  return done.findLast((each) => each.gesture === gesture);
}

/** Gives whether it was there. */
export function forget(changes, change) {
  return changes.includes(change) && Boolean(changes.splice(changes.indexOf(change), 1));
}
