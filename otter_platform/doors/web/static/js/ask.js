// Forms that call a read and show its reply, for what is too slow to be part of the page. docs/plugins/panels.md describes them.

import { argumentsFor, read } from "./arguments.js";
import { debounced, element, local, on } from "./dom.js";
import { Refusal } from "./delivery.js";
import { call, describe } from "./operations.js";
import { rendered } from "./replies.js";

const SHOWN = 'form[data-ask][data-ask-when="shown"]';
const TYPING = 'form[data-ask][data-ask-when="typing"]';
const SHORTEST_TEXT = 3;
const ROOM_BELOW = 140;
const asked = new Map(); // form -> its latest question: { key, stop, isOut, answer }

on("submit", "form[data-ask]", (event, form) => {
  event.preventDefault();
  if (!form.hasAttribute("aria-busy")) askOnRequest(form, event.submitter);
});

on("change", SHOWN, (_, form) => askOnRequest(form));

// A form inside an answer has done its job once it is sent or reset.
for (const type of ["otter:sent", "reset"]) on(type, ".answer[data-local]", (_, answer) => dismiss(answer));

document.addEventListener("otter:refreshed", askShown);
document.addEventListener("toggle", askShown, true);
document.addEventListener("DOMContentLoaded", askShown); // after every module, one of which opens the card

const followSoon = debounced(350, followTyping);

/** The text in this add-a-card box has changed. */
export function askAboutTyped(adder) {
  if (typedIn(adder)) followSoon(adder);
  else followTyping(adder);
}

function askShown() {
  for (const form of asked.keys()) {
    if (!form.isConnected || (form.matches(SHOWN) && !isInView(form))) forget(form);
  }
  for (const form of document.querySelectorAll(SHOWN)) {
    const key = form.dataset.askKey ?? "";
    if (isInView(form) && asked.get(form)?.key !== key) ask(form, read(form), key);
  }
}

// By its parent, since a form with nothing to fill in may itself be hidden.
function isInView(form) {
  return form.parentElement.checkVisibility();
}

async function askOnRequest(form, submitter) {
  forget(form);
  form.setAttribute("aria-busy", "true");
  const question = await ask(form, read(form, submitter), form.dataset.askKey ?? "");
  if (asked.get(form) === question) form.removeAttribute("aria-busy");
}

/** One call at a time, however slow the answers: an abandoned call still occupies the server. */
function followTyping(adder) {
  const text = typedIn(adder);
  for (const form of adder.parentElement.querySelectorAll(TYPING)) {
    const last = asked.get(form);
    if (!text) forget(form);
    else if (!last?.isOut && last?.key !== text) {
      const entry = read(form);
      entry.fixed[form.dataset.askText] = text;
      ask(form, entry, text).then(() => typedIn(adder) !== text && followSoon(adder));
      float(asked.get(form).answer, adder);
    }
  }
}

/** So that the box stays still as answers come and go: below it, or above where there is no room. */
function float(answer, adder) {
  const box = adder.getBoundingClientRect();
  const isBelow = box.bottom + ROOM_BELOW < visualViewport.height;
  const inset = isBelow ? "8px 0 auto" : `auto 0 ${box.height}px`;
  Object.assign(answer.style, { position: "absolute", zIndex: 1, inset });
}

function typedIn(adder) {
  const text = adder.elements.titles.value.trim();
  return text.length < SHORTEST_TEXT || text.includes("\n") ? "" : text;
}

async function ask(form, entry, key) {
  const last = asked.get(form);
  last?.stop.abort();
  const answer = last?.answer ?? local("div", { class: "answer stack", role: "status" }, ...part(form, "waiting"));
  const question = { key, stop: new AbortController(), isOut: true, answer };
  asked.set(form, question);
  if (!answer.isConnected) form.after(answer);
  if (form.dataset.askFirst) {
    const quick = { ...entry, fixed: { ...entry.fixed, ...JSON.parse(form.dataset.askFirst) } };
    const first = await answerTo(form, quick, question.stop.signal, { is_first: true });
    if (asked.get(form) === question) answer.replaceChildren(...first);
  }
  const content = await answerTo(form, entry, question.stop.signal);
  question.isOut = false;
  if (asked.get(form) === question) answer.replaceChildren(...content);
  return question;
}

async function answerTo(form, entry, signal, more = {}) {
  const name = form.dataset.ask;
  try {
    const reply = await call(name, argumentsFor(await describe(name), entry), signal);
    return part(form, "reply", more.is_first ? { ...reply, ...more } : reply);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const own = part(form, "failure", error.details);
    return own.length || form.matches(TYPING) ? own : [element("p", { class: "muted" }, error.message)];
  }
}

function part(form, name, values) {
  const template = form.querySelector(`template[data-${name}]`);
  return template ? [rendered(template, values)] : [];
}

function dismiss(answer) {
  const form = [...asked.keys()].find((each) => asked.get(each).answer === answer);
  if (answer.contains(document.activeElement)) form?.querySelector("button")?.focus();
  answer.remove();
}

function forget(form) {
  asked.get(form)?.stop.abort();
  asked.get(form)?.answer.remove();
  asked.delete(form);
  form.removeAttribute("aria-busy");
}
