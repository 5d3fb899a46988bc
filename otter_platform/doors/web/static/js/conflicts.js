// Saving text without overwriting a teammate's, whatever the operation.
// The call says how much history the page has seen. If the server knows of more about the same subject, the form is
// looked up in a fresh copy of the page, to see whether the text itself has changed.

import { Refusal } from "./delivery.js";
import { baseOf, fieldsOf, isDraft, isOutdated, isTyped, rebase } from "./drafts.js";

const TRIES = 8;

/** What `saveEdit` needs, read before the form can leave the page. Null unless it edits text on a board. */
export function editIn(form) {
  const { board, seq } = document.getElementById("page").dataset;
  const fields = fieldsOf(form).filter((field) => isTyped(field) && !field.matches("[data-clear], [data-pick-card]"));
  if (!board || !fields.some(isDraft)) return null;
  const card = form.closest(".card-view")?.dataset.card;
  const [address, texts] = [card ? `/cards/${card}` : location.href, new Map(fields.map((field) => [field, field.value]))];
  return { address, texts, place: placeOf(form), seen: `${board}.${isOutdated(form) ? 0 : seq}` };
}

/**
 * `send(seen, theirs)` makes the call. `theirs` has, by name, what a teammate put in the fields that were left alone.
 * A conflict is thrown as a Refusal whose `current` has the teammate's text.
 */
export async function saveEdit({ address, texts, place, seen }, send) {
  let theirs = {};
  for (let tries = 1; ; tries++) {
    try {
      return await send(seen, theirs);
    } catch (error) {
      if (error.details?.code !== "stale" || tries === TRIES) throw error;
    }
    const fresh = await pageAt(address);
    const twin = [...fresh.querySelectorAll("form[data-operation]")].find((each) => placeOf(each) === place);
    seen = twin && `${fresh.dataset.board}.${fresh.dataset.seq}`;
    theirs = twin ? compare(texts, twin) : {};
  }
}

/** The server may have tidied the spaces of what it was sent. */
export function isSameText(one, other) {
  const tidy = (text) => text.trim().replace(/\s+/g, " ");
  return tidy(one) === tidy(other);
}

function compare(texts, twin) {
  const [taken, current] = [{}, {}];
  const changed = [...texts].flatMap(([field, mine]) => {
    const now = fieldsOf(twin).find((each) => each.name === field.name)?.defaultValue ?? mine;
    return isSameText(now, baseOf(field)) || isSameText(now, mine) ? [] : [{ field, now, isEdited: mine !== baseOf(field) }];
  });
  for (const { field, now, isEdited } of changed) (isEdited ? current : taken)[field.name] = now;
  if (!Object.keys(current).length) return taken;
  for (const { field, now, isEdited } of changed) {
    if (!isEdited) field.value = now;
    rebase(field, now);
  }
  throw new Refusal({ code: "conflict", message: "Someone else changed that too, so yours was not saved.", current });
}

async function pageAt(address) {
  const html = await fetch(address).then((response) => response.text(), () => "");
  const page = new DOMParser().parseFromString(html, "text/html").getElementById("page");
  if (!page) throw new Refusal({ message: "The server cannot be reached. Try again." });
  return page;
}

function placeOf(form) {
  const around = ["card", "list", "plugin"].map((name) => form.closest(`[data-${name}]`)?.dataset[name]);
  const names = fieldsOf(form).filter(isTyped).map((field) => field.name);
  return JSON.stringify([...around, form.closest("[id]").getAttribute("id"), form.dataset.operation, form.dataset.arguments, names]);
}
