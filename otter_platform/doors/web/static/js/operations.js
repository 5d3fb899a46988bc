// Calling an operation by name, at its route of the JSON API. Every write of the page passes through `call`.

import { deliver, fetchJson, mustFinish, Refusal } from "./delivery.js";
import { randomId } from "./dom.js";
import { noteWrite } from "./journal.js";
import { isRepeatable, toTheEnd } from "./long-undo.js";
import { forPeople } from "./wording.js";

// An edit that is saved by clicking a link should outlive the page, but browsers allow that only to small bodies.
const SMALL = 4000;
const REMEMBERED = 10 * 60_000;

const unanswered = new Map(); // a write that may or may not have happened -> its headers
let table;

/** An operation's routes, whether it writes or creates, and its arguments' types. */
export async function describe(name) {
  table ??= fetchJson("/operations.json");
  const operations = await table.catch((error) => {
    table = undefined;
    throw error;
  });
  if (!Object.hasOwn(operations, name)) throw new Refusal({ message: `This server has no operation ${name}.` });
  return operations[name];
}

/**
 * Gives the reply, or throws a Refusal whose message can be shown as it is. A value may be a File.
 * Writes with the same `run` are undone together. With `seen`, an entry of history, a write is refused as stale if its
 * subject has changed since that entry. An undo or a redo goes on until nothing remains.
 */
export async function call(name, values = {}, signal, run = randomId(), seen = undefined) {
  return isRepeatable(name, values) ? toTheEnd({ name, values, run }, callOnce) : callOnce(name, values, signal, run, seen);
}

/** Writes with the same `key` happen once. */
export async function callOnce(name, values, signal, run, seen, key = randomId()) {
  const { routes, writes } = await describe(name);
  const fits = ({ path }) => [...path.matchAll(/\{(\w+)\}/g)].every(([, key]) => (values[key] ?? "") !== "");
  const route = routes.find(fits);
  if (!route) throw new Refusal({ message: `${name} needs every part of ${routes[0].path}.` });

  const rest = { ...values };
  const path = route.path.replace(/\{(\w+)\}/g, (_, key) => {
    delete rest[key];
    return encodeURIComponent(values[key]);
  });
  try {
    if (route.method === "GET") return await fetchJson(`${path}?${queryOf(rest)}`, { signal });
    const request = { method: route.method, signal, ...bodyOf(rest) };
    request.keepalive = !signal && request.body.length < SMALL;
    Object.assign(request.headers, { "Otter-Run": run }, seen && { "Otter-Seen": seen });
    const reply = writes ? write(path, request, key) : fetchJson(path, request);
    if (writes) noteWrite(run, { run: request.headers["Otter-Run"], board: values.board }, reply);
    return await (request.keepalive || signal ? reply : mustFinish(reply));
  } catch (error) {
    error.message = forPeople(error.message, await table);
    throw error;
  }
}

/** If it was given up without an answer, the same write made again by hand counts as a retry. */
async function write(path, request, key) {
  const same = JSON.stringify([request.method, path, request.body instanceof FormData ? [...request.body].map(aboutPart) : request.body]);
  const identity = unanswered.get(same) ?? { "Idempotency-Key": key, "Otter-Run": request.headers["Otter-Run"] };
  unanswered.delete(same);
  Object.assign(request.headers, identity);
  try {
    return await deliver(path, request);
  } catch (error) {
    if (error.details.isLost) {
      unanswered.set(same, identity);
      setTimeout(() => unanswered.delete(same), REMEMBERED);
    }
    throw error;
  }
}

function aboutPart([name, value]) {
  return isFile(value) ? [name, value.name, value.size, value.lastModified] : [name, value];
}

function queryOf(values) {
  return new URLSearchParams(Object.entries(values).flatMap(([key, value]) => [value ?? []].flat().map((each) => [key, each])));
}

function isFile(value) {
  return value instanceof Blob;
}

function bodyOf(values) {
  if (!Object.values(values).some(isFile)) return { headers: { "Content-Type": "application/json" }, body: JSON.stringify(values) };
  const body = new FormData();
  for (const [name, value] of Object.entries(values)) if (isFile(value)) body.append(name, value);
  body.append("arguments", JSON.stringify(values, (_, value) => (isFile(value) ? undefined : value)));
  return { headers: {}, body };
}

// Fetched ahead, so that the first click does not wait for it. A failure is met again by that click.
describe("whoami").catch(() => {});
