// A long list loads its next cards as its foot comes near. Its button does the same, for when that has failed.

import { on } from "./dom.js";
import { toast } from "./messages.js";
import { hold } from "./refresh.js";

const AHEAD = 600; // pixels
const failed = new WeakSet();

on("click", ".cards [data-more]", (_, button) => load(button));
on("scroll", ".cards", (_, list) => loadIfNear(list), { capture: true, passive: true });
for (const type of ["otter:refreshed", "DOMContentLoaded"]) {
  document.addEventListener(type, () => document.querySelectorAll(".cards").forEach(loadIfNear));
}

function loadIfNear(list) {
  const button = list.querySelector(":scope > .more [data-more]");
  if (button && !failed.has(button) && list.scrollHeight - list.scrollTop - list.clientHeight < AHEAD) load(button);
}

async function load(button) {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  const release = hold();
  try {
    const response = await fetch(button.dataset.more);
    if (!response.ok || response.redirected) throw new Error(response.statusText);
    const next = new DOMParser().parseFromString(await response.text(), "text/html");
    const items = [...next.querySelectorAll(".cards > li")].filter((item) => !item.id || !document.getElementById(item.id));
    const hadFocus = document.activeElement === button;
    button.closest("li").replaceWith(...items);
    if (hadFocus) items[0]?.querySelector("a")?.focus({ preventScroll: true });
  } catch {
    failed.add(button);
    button.removeAttribute("aria-busy");
    toast("More cards could not be loaded. Try again.", { isError: true });
  }
  release();
}
