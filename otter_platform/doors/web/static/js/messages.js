// Telling the person something: a toast, a note beside a form, or a question.

import { element, local } from "./dom.js";

/** What floats over the page, and must move into a card as it opens and out again as it closes. */
export const FLOATING = ".toast, .offline, .rescued";

/** `actions` are buttons: { name, run }. One that `stays` is for the caller to remove. */
export function toast(message, { isError = false, stays = false, action, actions = action ? [action] : [] } = {}) {
  document.querySelector(".toast")?.remove();
  const text = element("span", { role: isError ? "alert" : "status" }, message);
  const note = local("div", { class: `toast ${isError ? "refused" : ""}` }, text);
  for (const { name, run } of actions) {
    note.append(element("button", { type: "button" }, name));
    note.lastChild.addEventListener("click", run);
  }
  note.addEventListener("click", () => note.remove());
  topLayer().append(note);
  const expire = () => (note.matches(":hover, :focus-within") ? setTimeout(expire, 1000) : note.remove());
  if (!stays) setTimeout(expire, isError ? 10_000 : actions.length ? 7000 : 4000);
}

/** Everything outside an open card is inert, and is not read out. */
export function topLayer() {
  return document.querySelector("dialog.card-view[open]") ?? document.body;
}

export function showProblem(form, ...content) {
  clearProblem(form);
  form.append(local("div", { class: "error", role: "alert" }, ...content));
}

export function showConflict(form, current) {
  showProblem(
    form,
    "Someone changed this while you were editing. Yours is still above, and is not saved. It now says:",
    ...Object.values(current).map((text) => element("blockquote", {}, String(text ?? "") || "(nothing)")),
    element(
      "div",
      { class: "row conflict" },
      element("button", { class: "button small" }, "Keep mine"),
      element("button", { class: "button small", type: "reset" }, "Use theirs"),
    ),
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
