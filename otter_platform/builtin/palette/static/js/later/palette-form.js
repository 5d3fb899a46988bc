// Running one of the palette's commands: its form, its call, and its answer. Loaded when the first is chosen.

import { argumentsFor, read } from "../arguments.js";
import { element, isComposing } from "../dom.js";
import { clearProblem, showConflict, showProblem, toast } from "../messages.js";
import { Refusal } from "../delivery.js";
import { call, describe } from "../operations.js";
import { refresh } from "../refresh.js";
import { filled } from "../replies.js";
import { undoable } from "../undo.js";

const FOR_PROGRAMS = /^(id|version|cursor|more)$|_id$/;

export async function start(dialog, command, place, { back, isWanted }) {
  const query = new URLSearchParams({ ...place, only: command.only ?? "" });
  const [response, operation] = await Promise.all([fetch(`/palette/${command.operation}?${query}`), describe(command.operation)]);
  const form = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("form[data-runs]");
  if (!form) throw new Error(`The server answered ${response.status}.`);
  if (!isWanted()) return;
  dialog.replaceChildren(form);
  const served = argumentsFor(operation, read(form));

  form.querySelector("[data-back]").addEventListener("click", back);
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || isComposing(event) || !event.target.matches("select")) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    clearProblem(form);
    try {
      await run(dialog, form, command.title, operation, changed(form, operation, served));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      explain(dialog, form, error);
    } finally {
      form.removeAttribute("aria-busy");
    }
  });
  // With nothing to fill in, the focus is on Back: a second Enter must not confirm.
  form.querySelector("input:not([type=hidden]), select, textarea, [data-back]").focus();
  if (!command.asks) form.requestSubmit();
}

/** An optional field that was left alone is not sent, since a blank could mean "clear it". */
function changed(form, operation, served) {
  const entry = read(form);
  const values = argumentsFor(operation, entry);
  for (const { name } of form.querySelectorAll("[data-optional]")) {
    if (JSON.stringify(values[name]) === JSON.stringify(served[name])) delete values[name];
  }
  return Object.assign(values, ...entry.files);
}

async function run(dialog, form, title, operation, values) {
  const { runs: name, then, to } = form.dataset;
  const send = async (caller) => {
    const reply = await caller(name, values);
    if (then !== "show" && form.isConnected) dialog.close(); // before the toast, which would close with it
    return reply;
  };
  if (then === "download") {
    await download(operation, values);
    return dialog.close();
  }
  const reply = await (then === "offer-undo" ? undoable(`${title}: done.`, send) : send(call));
  if (then === "go") return location.assign(filled(to, reply, encodeURIComponent));
  if (then === "show") showAnswer(dialog, form, reply);
  else if (!then) toast(`${title}: done.`);
  await refresh();
}

function explain(dialog, form, { message, details }) {
  if (!dialog.open || !form.isConnected) return toast(message, { isError: true });
  if (!details.current) return showProblem(form, message);
  form.dataset.arguments = JSON.stringify({ ...JSON.parse(form.dataset.arguments), version: details.version });
  showConflict(form, details.current);
}

/** Asked for first, so that a refusal is told in the form and does not replace the page. */
async function download({ routes }, values) {
  const rest = { ...values };
  const path = routes[0].path.replace(/\{(\w+)\}/g, (_, key) => {
    delete rest[key];
    return encodeURIComponent(values[key]);
  });
  const response = await fetch(`${path}?${new URLSearchParams(rest)}`).catch(() => null);
  if (!response?.ok) {
    const reply = await response?.json().catch(() => null);
    throw new Refusal(reply?.error ?? { message: "The server cannot be reached. Try again." });
  }
  const header = response.headers.get("Content-Disposition") ?? "";
  const [, encoded] = /filename\*=UTF-8''([^;]+)/i.exec(header) ?? [];
  const name = encoded ? decodeURIComponent(encoded) : (/filename="?([^";]+)/.exec(header)?.[1] ?? "");
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function showAnswer(dialog, form, reply) {
  if (!form.isConnected) return;
  const answer = element("div", { class: "palette-answer", role: "group", "aria-label": "Answer", tabindex: "0" }, shown(reply));
  const done = element("button", { class: "button" }, "Close");
  done.addEventListener("click", () => dialog.close());
  const parts = [form.querySelector("header"), answer, element("div", { class: "row end" }, done)];
  dialog.replaceChildren(element("div", { class: "operation-form stack" }, ...parts));
  answer.focus();
}

/** Any reply, as text: a card is a link, a list is a list, and an object's fields are named. */
function shown(value) {
  if (value === null || value === "" || value.length === 0) return "None";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return element("ul", {}, ...value.map((each) => element("li", {}, shown(each))));
  if (value.id && value.number && value.title) {
    return element("a", { href: `/cards/${encodeURIComponent(value.id)}` }, `#${value.number} ${value.title}`);
  }
  const fields = Object.entries(value).filter(([name]) => !FOR_PROGRAMS.test(name));
  return element("dl", {}, ...fields.flatMap(([name, each]) => [
    element("dt", { class: "caption sentence" }, name.replaceAll("_", " ")),
    element("dd", {}, shown(each)),
  ]));
}
