// For forms that the browser itself posts, such as those that set a password. A second click would cancel the first
// request's answer, and with it the cookie that signs the person in.

const STUCK = 10_000;

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post" || event.defaultPrevented) return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  const free = () => form.removeAttribute("aria-busy");
  setTimeout(free, STUCK);
  window.addEventListener("pagehide", free, { once: true });
});
