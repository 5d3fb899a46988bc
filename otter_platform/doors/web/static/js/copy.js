// The Copy button of a token or a link.

import { on } from "./dom.js";

on("click", "[data-copy]", async (_, button) => {
  const text = button.closest(".copyable").querySelector("pre, textarea");
  try {
    await navigator.clipboard.writeText(text.value ?? text.textContent);
    button.textContent = "Copied";
  } catch {
    // Over plain HTTP there is no clipboard to write to.
    if (text.select) text.select();
    else getSelection().selectAllChildren(text);
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), 2000);
});
