// Small things that every module needs.

/** Listen for an event on whatever matches the selector, now or later. */
export function on(type, selector, handler, options) {
  const listener = (event) => {
    const target = event.target.closest?.(selector);
    if (target) handler(event, target);
  };
  document.addEventListener(type, listener, options);
}

/** Strings among the children become text, never markup. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** An element of the browser's own, which a refresh leaves where it is. */
export function local(tag, attributes, ...children) {
  return element(tag, { ...attributes, "data-local": "" }, ...children);
}

/** Safari ends a composition before it reports the key, and marks it only with 229. */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}

export function debounced(milliseconds, action) {
  let timer;
  return (...values) => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds, ...values);
  };
}
