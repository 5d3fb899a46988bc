// Forms and buttons that name an operation. docs/plugins/panels.md describes their attributes.

import { argumentsFor, read } from "./arguments.js";
import { editIn, saveEdit } from "./conflicts.js";
import { isComposing, local, on } from "./dom.js";
import { fieldsOf, hasDraft, isDraft, isTyped, markSaved, showServed, stateOf } from "./drafts.js";
import { pageIsChanging } from "./interruptions.js";
import { dropDrafts, keepDrafts } from "./kept-drafts.js";
import { closeMenus } from "./menus.js";
import { clearProblem, confirmed, showConflict, showProblem, toast } from "./messages.js";
import { Refusal } from "./delivery.js";
import { call, describe } from "./operations.js";
import { hold, refresh } from "./refresh.js";
import { filled, rendered } from "./replies.js";
import { rescue } from "./rescue.js";
import { newRun, offerUndo } from "./undo.js";

const ON_CHANGE = "form[data-submit-on-change]";
const sending = new WeakMap(); // control -> its latest call
const refused = new WeakMap(); // form -> what it last said in vain
let keyed = null; // a date or a select that is being changed by keys

on("submit", "form[data-operation]", (event, form) => {
  event.preventDefault();
  submit(form, event.submitter);
});

on("click", "button[data-operation]", (event, button) => {
  event.preventDefault();
  submit(button, button);
});

on("change", ON_CHANGE, (event, form) => {
  // A date that is being typed passes through the years 2, 20 and 202, and a select through each option on the way.
  if (event.target !== keyed) submitChange(form);
  else if (keyed.matches("select")) keyed.dataset.unsent = "";
});

on("pointerdown", "input[type=date], select", () => (keyed = null));

on("focusout", `${ON_CHANGE} :is(input[type=date], select)`, (_, field) => {
  if (field === keyed || "unsent" in field.dataset) submitChange(field.form);
  delete field.dataset.unsent;
  keyed = null;
});

on("keydown", `${ON_CHANGE} select`, (event, field) => {
  if (["Enter", "Escape"].includes(event.key) && "unsent" in field.dataset) {
    event.preventDefault();
    delete field.dataset.unsent;
    return event.key === "Enter" ? submitChange(field.form) : showServed(field.form);
  }
  // Only for the change that this very key makes: a choice from the opened list is meant.
  keyed = field;
  setTimeout(() => keyed === field && (keyed = null));
});

// A draft that was brought back has not changed, as the browser sees it.
on("focusout", `${ON_CHANGE} textarea`, (_, field) => hasDraft(field.form) && !field.form.dataset.confirm && submitChange(field.form));

on("keydown", "form :is(input, textarea)", (event, field) => {
  if (isComposing(event) || event.defaultPrevented) return;
  if (field.type === "date") keyed = field;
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
  if (pageIsChanging()) return;
  // Leaving a field must not send again what was just refused, or decide a conflict.
  const isNew = hasDraft(form) || sending.has(form);
  if (!isNew) clearProblem(form);
  else if (refused.get(form) !== summary(form) && !form.querySelector(".conflict")) form.requestSubmit();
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
  const [entry, state, edit] = [read(control, submitter), stateOf(control), editIn(control)];
  const taken = takeText(control, state);
  // By the answer the page may have gone, and a new comment must not come back as a draft. An edit can: once it is
  // saved, its draft no longer differs.
  if (!edit) dropDrafts(control);
  // What leads to another page may take this one away, and a live update must not get there first.
  const release = control.dataset.go ? hold() : refresh;
  const done = Promise.resolve(earlier?.done).then(() => send(control, { entry, state, said, taken, edit }));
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
async function send(control, { entry, state, said, taken, edit }) {
  const [name, run] = [control.dataset.operation, newRun()];
  let operation, reply;
  try {
    operation = await describe(name);
    const attempt = (seen, theirs = {}) => {
      const fields = entry.fields.map((field) => (Object.hasOwn(theirs, field.name) ? { ...field, texts: [theirs[field.name]] } : field));
      const values = argumentsFor(operation, { ...entry, fields });
      return entry.files.length ? sendFiles(control, name, values, entry.files, run) : call(name, values, undefined, run, seen);
    };
    reply = await (edit && !operation.creates ? saveEdit(edit, attempt) : attempt());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const [field, text] of taken) field.value = [text, field.value].filter(Boolean).join("\n");
    explain(control, error, said);
    return false;
  }
  refused.delete(control);
  clearProblem(control);
  dropDrafts(control);
  if (control.dataset.go) {
    location.assign(filled(control.dataset.go, reply, encodeURIComponent));
    return true;
  }
  if (!("keep" in control.dataset)) markSaved(state);
  keepDrafts(control); // what has been typed meanwhile
  takeVersion(control, reply);
  if (operation.creates && !hasDraft(control)) showServed(control);
  showReply(control, reply);
  const isOnCard = entry.around.some(([what]) => what === "card");
  const done = control.dataset.undo ?? (operation.takenAway && isOnCard ? "Removed." : "");
  if (done) offerUndo(filled(done, reply), run, { isVague: !control.dataset.undo });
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
  const typed = fieldsOf(control).filter(isTyped);
  const isKept = keepDrafts(control);
  if (control.isConnected && typed.length) reveal(control);
  if (typed.length && control.checkVisibility()) {
    refused.set(control, said);
    takeVersion(control, details);
    return details.current ? showConflict(control, details.current) : showProblem(control, message);
  }
  if (details.current && isKept) return toast("Someone else changed that too, so yours was not saved. Open the card to see both.", { isError: true });
  const text = typed.filter(isDraft).map((field) => field.value).join("\n");
  dropDrafts(control);
  showServed(control);
  if (text.trim()) rescue(text, message);
  else toast(message, { isError: true });
}

// Closing a menu sends the form in it, so its refusal has to open it again.
function reveal(control) {
  const menu = control.closest("[popover]:not(:popover-open)");
  if (menu && !document.querySelector("dialog[open]:not(.card-view)") && !document.activeElement.matches("input, textarea")) menu.showPopover();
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
