// Calling an operation by name, at its route of the JSON API.

export class Refusal extends Error {
  constructor(details) {
    super(details.message);
    this.details = details;
  }
}

// An edit that is saved by clicking a link should outlive the page, but browsers allow that only to small bodies.
const SMALL = 4000;

let table;
let unfinished = 0;

window.addEventListener("beforeunload", (event) => unfinished && event.preventDefault());

/** For work that leaving the page would cut short. Until it has settled, the browser asks first. */
export function mustFinish(work) {
  unfinished++;
  return work.finally(() => unfinished--);
}

/** An operation's routes, whether it creates, and its arguments' types. */
export async function describe(name) {
  table ??= fetchJson("/operations.json");
  const operations = await table.catch((error) => {
    table = undefined;
    throw error;
  });
  if (!Object.hasOwn(operations, name)) throw new Refusal({ message: `This server has no operation ${name}.` });
  return operations[name];
}

/** Gives the reply, or throws a Refusal whose message can be shown as it is. A value may be a File. */
export async function call(name, values = {}, signal, run) {
  const { routes } = await describe(name);
  const fits = ({ path }) => [...path.matchAll(/\{(\w+)\}/g)].every(([, key]) => (values[key] ?? "") !== "");
  const route = routes.find(fits);
  if (!route) throw new Refusal({ message: `${name} needs every part of ${routes[0].path}.` });

  const rest = { ...values };
  const path = route.path.replace(/\{(\w+)\}/g, (_, key) => {
    delete rest[key];
    return encodeURIComponent(values[key]);
  });
  if (route.method !== "GET") {
    const headers = run ? { "Otter-Run": run } : {};
    const hasFile = Object.values(rest).some(isFile);
    if (!hasFile) headers["Content-Type"] = "application/json";
    const body = hasFile ? multipart(rest) : JSON.stringify(rest);
    const keepalive = !signal && !hasFile && body.length < SMALL;
    const reply = fetchJson(path, { method: route.method, headers, body, keepalive, signal });
    return keepalive || signal ? reply : mustFinish(reply);
  }
  const pairs = Object.entries(rest).flatMap(([key, value]) => [value ?? []].flat().map((each) => [key, each]));
  return fetchJson(`${path}?${new URLSearchParams(pairs)}`, { signal });
}

function isFile(value) {
  return value instanceof Blob;
}

function multipart(values) {
  const body = new FormData();
  for (const [name, value] of Object.entries(values)) if (isFile(value)) body.append(name, value);
  body.append("arguments", JSON.stringify(values, (_, value) => (isFile(value) ? undefined : value)));
  return body;
}

async function fetchJson(url, options) {
  let response, reply;
  try {
    response = await fetch(url, options);
    reply = await response.json();
  } catch {
    if (response?.status === 413) throw new Refusal({ message: "That is larger than this server takes." });
    const message = response?.redirected ? "You have been signed out." : "The server cannot be reached. Try again.";
    throw new Refusal({ message });
  }
  if (!response.ok) throw new Refusal(reply.error ?? { message: `The server answered ${response.status}.` });
  if (response.status === 202 && reply.approval?.url) {
    location.assign(reply.approval.url); // a plugin has a question, and nothing is done until it is answered
    throw new Refusal({ message: "This needs your answer first." });
  }
  return reply;
}

// Fetched ahead, so that the first click does not wait for it. A failure is met again by that click.
describe("whoami").catch(() => {});
