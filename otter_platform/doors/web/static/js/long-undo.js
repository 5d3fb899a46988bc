// One call of undo or redo takes some hundred changes, so a long run needs several. This makes them, and shows how far
// they are. What is unfinished is kept in the tab, for the next page to go on with.

import { randomId, stored } from "./dom.js";
import { toast } from "./messages.js";
import { withNames } from "./wording.js";

const KEY = JSON.stringify(["undoing", document.body.dataset.me]);
const GRACE = 400; // an undo that is over by then shows no progress

const jobs = [];
let line = Promise.resolve(); // one at a time, since each may rest on the one before
let isPageGone = false;

// Back can revive a page, whose jobs another has finished since.
window.addEventListener("pagehide", () => (isPageGone = true));

/** Whether making the same call again does the rest. An undo that names nothing would take back the undo. */
export function isRepeatable(name, { entry, run }) {
  return name === "undo_on_card" || (["undo", "redo"].includes(name) && Boolean(entry || run));
}

/** Those that the page before this one left unfinished. */
export function takeOverJobs() {
  return stored.get(KEY) ?? [];
}

/** `job` is JSON: { name, values, run } and whatever the next page needs. Gives the calls' replies as one. */
export function toTheEnd(job, callOnce) {
  job.key ??= randomId();
  jobs.push(job);
  save();
  const outcome = line.then(() => goThrough(job, callOnce)).finally(() => {
    jobs.splice(jobs.indexOf(job), 1);
    save();
  });
  line = outcome.catch(() => {});
  return outcome;
}

function save() {
  if (!isPageGone) stored.set(KEY, jobs.length ? jobs : null);
}

async function goThrough(job, callOnce) {
  let note;
  const showProgress = () => {
    const left = job.whole ? ` ${job.whole.remaining.toLocaleString("en")} more to go.` : "";
    toast(`${job.name === "redo" ? "Redoing" : "Undoing"}…${left}`, { stays: true });
    note = document.querySelector(".toast");
  };
  const timer = setTimeout(showProgress, job.whole ? 0 : GRACE);
  try {
    while (!isPageGone) {
      // By its key, the next page gets the reply that this one did not wait for.
      const reply = await callOnce(job.name, job.values, undefined, job.run, undefined, job.key);
      const ids = [...reply.undone, ...reply.skipped].map(({ id }) => id).join();
      const whole = job.whole ? together(job, reply) : reply;
      if (!reply.remaining || (ids && ids === job.ids)) return whole; // the same changes again are no progress
      Object.assign(job, { whole, ids, key: randomId() });
      save();
      clearTimeout(timer);
      showProgress();
    }
    return new Promise(() => {});
  } catch (error) {
    if (job.whole) error.message = `Only a part was ${wordFor(job)}. ${error.message}`;
    throw error;
  } finally {
    clearTimeout(timer);
    note?.remove();
  }
}

/** What one call left, a later one may try again. */
function together(job, reply) {
  const again = new Set([...reply.undone, ...reply.skipped].map(({ id }) => id));
  const [undone, skipped] = ["undone", "skipped"].map((list) => [...job.whole[list].filter(({ id }) => !again.has(id)), ...reply[list]]);
  const isWhole = !skipped.length && !reply.remaining;
  const summary = `${isWhole ? "All" : undone.length ? "Partly" : "Not"} ${wordFor(job)}${skipped.length ? `: ${withNames(skipped[0].reason)}` : "."}`;
  return { ...reply, undone, skipped, summary, more: job.whole.more };
}

function wordFor({ name }) {
  return name === "redo" ? "redone" : "undone";
}
