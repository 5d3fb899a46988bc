document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-open-assistant]");
  if (button) (await import("./chat.js")).open(button);
});
