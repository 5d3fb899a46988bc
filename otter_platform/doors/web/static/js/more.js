// A long list loads its next cards as its foot comes near. Its button does the same, for when that has failed.

import { on } from "./dom.js";
import { toast } from "./messages.js";
import { hold } from "./refresh.js";

const AHEAD = 600; // pixels
const failed = new WeakSet();
const loading = new WeakMap(); // button -> its load

on("click", ".cards [data-more]", (_, button) => load(button));
on("scroll", ".cards", (_, list) => loadIfNear(list), { capture: true, passive: true });
for (const type of ["otter:refreshed", "DOMContentLoaded"]) {
  document.addEventListener(type, () => document.querySelectorAll(".cards").forEach(loadIfNear));
}

function loadIfNear(list) {
  const button = list.querySelector(":scope > .more [data-more]");
  if (button && !failed.has(button) && list.checkVisibility() && list.scrollHeight - list.scrollTop - list.clientHeight < AHEAD) load(button);
}

/** Gives whether the list has more cards now. */
export async function loadMore(column) {
  const button = column.querySelector(".more [data-more]");
  if (button) await load(button);
  return Boolean(button) && !button.isConnected;
}

function load(button) {
  if (!loading.has(button)) loading.set(button, append(button).finally(() => loading.delete(button)));
  return loading.get(button);
}

async function append(button) {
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
