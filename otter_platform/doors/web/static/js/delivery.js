// Getting a request to the server and its reply back. A write waits out a short loss of connection, and happens once.

import { toast } from "./messages.js";

const PATIENCE = 60_000;
const LONGEST_PAUSE = 3000;
const GRACE = 1500; // a wait that is over by then goes unmentioned

let unfinished = 0;
let line = Promise.resolve(); // the writes that wait for a connection, in the order that they were made
let inLine = 0;

/** `details` is the API's error. It has no `code` if the server gave no answer. */
export class Refusal extends Error {
  constructor(details) {
    super(details.message);
    this.details = details;
  }
}

window.addEventListener("beforeunload", (event) => unfinished && event.preventDefault());

/** For work that leaving the page would cut short. Until it has settled, the browser asks first. */
export function mustFinish(work) {
  unfinished++;
  return work.finally(() => unfinished--);
}

export async function fetchJson(url, options) {
  let response, reply;
  try {
    response = await fetch(url, options);
    reply = await response.json();
  } catch {
    if (response?.status === 413) throw new Refusal({ message: "That is larger than this server takes." });
    if (response?.redirected) throw new Refusal({ message: "You have been signed out." });
    // A proxy answers for a server that is restarting, and a reply can break off after its status.
    const isLost = !response || response.ok || response.status >= 502;
    throw new Refusal({ message: "The server cannot be reached. Try again.", isLost });
  }
  if (!response.ok) throw new Refusal(reply.error ?? { message: `The server answered ${response.status}.` });
  if (response.status === 202 && reply.approval?.url) {
    location.assign(reply.approval.url); // a plugin has a question, and nothing is done until it is answered
    throw new Refusal({ message: "This needs your answer first." });
  }
  return reply;
}

/** For a request with an idempotency key, which is safe to send again until it is answered. */
export async function deliver(url, options) {
  const deadline = Date.now() + PATIENCE;
  try {
    if (!inLine) return await fetchJson(url, options);
  } catch (error) {
    if (!error.details.isLost || options.signal?.aborted) throw error;
  }
  inLine++;
  const notice = setTimeout(toast, GRACE, "No connection. Your change will be sent as soon as there is one.");
  const reply = line.then(() => keepTrying(url, options, deadline)).finally(() => {
    inLine--;
    clearTimeout(notice);
  });
  line = reply.catch(() => {});
  return mustFinish(reply);
}

async function keepTrying(url, options, deadline) {
  for (let pause = 250; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
    try {
      return await fetchJson(url, options);
    } catch (error) {
      if (!error.details.isLost || options.signal?.aborted || Date.now() > deadline) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
