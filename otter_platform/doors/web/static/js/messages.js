// Telling the person something: a toast, a note beside a form, or a question.

import { element, local } from "./dom.js";

export function toast(message, { isError = false, action } = {}) {
  // Everything outside an open dialog is inert, and is not read out.
  const parent = document.querySelector("dialog.card-view[open]") ?? document.body;
  document.querySelector(".toast")?.remove();
  const note = local("div", { class: `toast ${isError ? "refused" : ""}`, role: isError ? "alert" : "status" });
  note.append(element("span", {}, message));
  if (action) {
    note.append(element("button", { type: "button" }, action.name));
    note.lastChild.addEventListener("click", action.run);
  }
  note.addEventListener("click", () => note.remove());
  parent.append(note);
  setTimeout(() => note.remove(), isError || action ? 10_000 : 4000);
}

export function showProblem(form, ...content) {
  clearProblem(form);
  form.append(local("div", { class: "error", role: "alert" }, ...content));
}

export function showConflict(form, current) {
  showProblem(
    form,
    "Someone changed this while you were editing. Yours is still above: save it again to replace theirs. It now says:",
    ...Object.values(current).map((text) => element("blockquote", {}, String(text ?? "") || "(nothing)")),
  );
}

export function clearProblem(form) {
  form.querySelector(".error[data-local]")?.remove();
}

export function confirmed(question, answer = "Continue") {
  const dialog = document.getElementById("confirm");
  dialog.querySelector("#confirm-question").textContent = question;
  dialog.querySelector("#confirm-yes").textContent = answer;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
