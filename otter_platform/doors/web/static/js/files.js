// A form with data-take-files sends the files that are dropped or pasted on its card, or on its page, or chosen in it.

import { on } from "./dom.js";

const TAKER = "form[data-take-files]";
let stillOver;

on("change", `${TAKER}:not([data-submit-on-change]) input[type=file]`, (_, field) => {
  if (field.files.length && field.form.checkValidity()) field.form.requestSubmit();
});

document.addEventListener("dragover", (event) => {
  const form = event.dataTransfer.types.includes("Files") && takerFor(event.target);
  if (!form) return;
  event.preventDefault();
  form.classList.add("taking");
  clearTimeout(stillOver);
  stillOver = setTimeout(() => form.classList.remove("taking"), 200);
});

document.addEventListener("drop", (event) => take(event, event.dataTransfer.files));

document.addEventListener("paste", (event) => {
  // A spreadsheet's cells come as text and as a picture of it. In a field, the text is what is meant.
  const isText = event.clipboardData.types.includes("text/plain") && event.target.matches?.("input, textarea");
  if (!isText) take(event, event.clipboardData.files);
});

function takerFor(target) {
  return target.closest?.(TAKER) ?? (document.querySelector("dialog[open]") ?? document).querySelector(TAKER);
}

function take(event, files) {
  const field = files.length && takerFor(event.target)?.querySelector("input[type=file]");
  if (!field) return;
  event.preventDefault();
  const taken = new DataTransfer();
  for (const file of field.multiple ? files : [files[0]]) taken.items.add(file);
  field.files = taken.files;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}
