// Forms and buttons that name an operation. docs/plugins/panels.md describes their attributes.

import { argumentsFor, read } from "./arguments.js";
import { isComposing, local, on } from "./dom.js";
import { fieldsOf, hasDraft, isTyped, markSaved, showServed, stateOf } from "./drafts.js";
import { dropDrafts, keepDrafts } from "./kept-drafts.js";
import { closeMenus } from "./menus.js";
import { clearProblem, confirmed, showConflict, showProblem, toast } from "./messages.js";
import { call, describe, Refusal } from "./operations.js";
import { hold, refresh } from "./refresh.js";
import { filled, rendered } from "./replies.js";
import { newRun, offerUndo } from "./undo.js";

const ON_CHANGE = "form[data-submit-on-change]";
const sending = new WeakMap(); // control -> its latest call
const refused = new WeakMap(); // form -> what it last said in vain
let typedDate = null;

on("submit", "form[data-operation]", (event, form) => {
  event.preventDefault();
  submit(form, event.submitter);
});

on("click", "button[data-operation]", (event, button) => {
  event.preventDefault();
  submit(button, button);
});

on("change", ON_CHANGE, (event, form) => {
  // A date that is being typed passes through the years 2, 20 and 202.
  if (event.target !== typedDate) submitChange(form);
});

on("pointerdown", "input[type=date]", () => (typedDate = null));

on("focusout", `${ON_CHANGE} input[type=date]`, (_, field) => {
  if (field === typedDate) submitChange(field.form);
  typedDate = null;
});

// A draft that was brought back has not changed, as the browser sees it.
on("focusout", `${ON_CHANGE} textarea`, (_, field) => hasDraft(field.form) && !field.form.dataset.confirm && submitChange(field.form));

on("keydown", "form :is(input, textarea)", (event, field) => {
  if (isComposing(event) || event.defaultPrevented) return;
  if (field.type === "date") typedDate = field;
  const entersAlone = "submitOnEnter" in field.dataset || (field.matches("input") && field.closest(ON_CHANGE));
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey || (entersAlone && !event.shiftKey))) {
    event.preventDefault();
    field.form.requestSubmit();
  } else if (event.key === "Escape" && field.closest(ON_CHANGE) && hasDraft(field.form)) {
    event.preventDefault();
    field.form.reset();
  }
});

on("reset", "form[data-operation]", (_, form) => {
  refused.delete(form);
  showServed(form);
  clearProblem(form);
  closeEditor(form);
  setTimeout(refresh); // refreshes have passed over it while it held a draft
});

function submitChange(form) {
  // Leaving a field must not send again what was just refused: after a conflict, that would overwrite.
  const isNew = hasDraft(form) || sending.has(form);
  if (!isNew) clearProblem(form);
  else if (refused.get(form) !== summary(form)) form.requestSubmit();
}

function summary(control) {
  const files = fieldsOf(control).flatMap((field) => [...(field.files ?? [])].map((file) => file.lastModified));
  return JSON.stringify([...stateOf(control).values(), ...files]);
}

/** One control's calls go in order, and a double click is one call. */
async function submit(control, submitter) {
  const said = summary(control);
  const earlier = sending.get(control);
  if (earlier?.said === said && earlier.value === submitter?.value) return;
  const question = control.dataset.confirm;
  if (question && !(await confirmed(question, submitter?.textContent.trim() || undefined))) {
    if (control.matches(ON_CHANGE)) showServed(control);
    return;
  }
  const [entry, state] = [read(control, submitter), stateOf(control)];
  const taken = takeText(control, state);
  dropDrafts(control);
  // What leads to another page may take this one away, and a live update must not get there first.
  const release = control.dataset.go ? hold() : refresh;
  const done = Promise.resolve(earlier?.done).then(() => send(control, entry, state, said, taken));
  const mine = { said, value: submitter?.value, done };
  sending.set(control, mine);
  control.setAttribute("aria-busy", "true");
  let isLeaving;
  try {
    isLeaving = await done;
  } finally {
    if (sending.get(control) === mine && !isLeaving) {
      sending.delete(control);
      control.removeAttribute("aria-busy");
    }
    if (!isLeaving) await release();
  }
}

/** Empties the fields marked data-clear at once, so that the next entry can be typed while this one is on its way. */
function takeText(control, state) {
  const taken = new Map([...state].filter(([field]) => "clear" in field.dataset));
  for (const field of taken.keys()) {
    field.value = "";
    state.delete(field);
  }
  return taken;
}

/** Gives true when the browser is on its way to another page. */
async function send(control, entry, state, said, taken) {
  const name = control.dataset.operation;
  const [run, board] = [newRun(), Object.fromEntries(entry.around).board];
  let operation, reply;
  try {
    operation = await describe(name);
    const values = argumentsFor(operation, entry);
    reply = await (entry.files.length ? sendFiles(control, name, values, entry.files, run) : call(name, values, undefined, run));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const [field, text] of taken) field.value = [text, field.value].filter(Boolean).join("\n");
    keepDrafts(control);
    explain(control, error, said);
    return false;
  }
  refused.delete(control);
  clearProblem(control);
  if (control.dataset.go) {
    location.assign(filled(control.dataset.go, reply, encodeURIComponent));
    return true;
  }
  markSaved(state);
  takeVersion(control, reply);
  if (operation.creates && !hasDraft(control)) showServed(control);
  showReply(control, reply);
  const isOnCard = entry.around.some(([what]) => what === "card");
  const done = control.dataset.undo ?? (operation.takenAway && isOnCard ? "Removed." : "");
  if (done) offerUndo(filled(done, reply), run, { board });
  else if (control.dataset.say) toast(filled(control.dataset.say, reply));
  if (!("stay" in control.dataset)) {
    closeMenus(control);
    closeEditor(control);
  }
  control.dispatchEvent(new Event("otter:sent", { bubbles: true }));
  return false;
}

/** One call each. A file that is refused does not hold back the rest. */
async function sendFiles(control, name, values, files, run) {
  const problems = [];
  let reply;
  for (const file of files) {
    try {
      reply = await call(name, { ...values, ...file }, undefined, run);
    } catch (error) {
      if (files.length === 1 || !(error instanceof Refusal)) throw error;
      problems.push(`${Object.values(file)[0].name}: ${error.message}`);
    }
  }
  if (problems.length) throw new Refusal({ message: problems.join(" ") });
  if (control.matches("[data-take-files]")) for (const field of control.querySelectorAll("[type=file]")) field.value = "";
  return reply;
}

function explain(control, { message, details }, said) {
  if (!fieldsOf(control).some(isTyped) || !control.checkVisibility()) {
    showServed(control);
    const conflict = "Someone else changed that too, so yours was not saved. Open the card to see your draft.";
    toast(details.current ? conflict : message, { isError: true });
    return;
  }
  refused.set(control, said);
  if (details.current) {
    takeVersion(control, details);
    showConflict(control, details.current);
  } else {
    showProblem(control, message);
  }
}

function takeVersion(control, source) {
  const field = control.querySelector("input[type=hidden][name=version]");
  if (field && source?.version) field.value = source.version;
}

function showReply(control, reply) {
  const template = control.querySelector("template[data-reply]");
  if (!template) return;
  const shown = local("div", { class: "reply stack", role: "status" }, rendered(template, reply));
  control.querySelector(".reply[data-local]")?.remove();
  control.append(shown);
}

function closeEditor(control) {
  const editor = control.closest("details.editor[open]");
  if (!editor) return;
  editor.open = false;
  editor.querySelector("summary").focus();
}
