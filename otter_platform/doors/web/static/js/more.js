// "Show more" at the foot of a long list.

import { on } from "./dom.js";
import { toast } from "./messages.js";
import { hold } from "./refresh.js";

on("click", "[data-more]", async (_, button) => {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  const release = hold();
  const response = await fetch(button.dataset.more).catch(() => null);
  if (response?.ok && !response.redirected) {
    const next = new DOMParser().parseFromString(await response.text(), "text/html");
    const items = [...next.querySelectorAll(".cards > li")].filter((item) => !document.getElementById(item.id));
    button.closest("li").replaceWith(...items);
    items[0]?.querySelector("a")?.focus({ preventScroll: true });
  } else {
    button.removeAttribute("aria-busy");
    toast("More cards could not be loaded. Try again.", { isError: true });
  }
  release();
});
