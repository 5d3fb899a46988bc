// Small things that every module needs.

/** A card that the keyboard can stand on, and what holds a run of them: a list, or a table's rows. */
export const CARD = ":is(.columns .card, .card-table tr, .layout *)[data-card]";
export const CARDS = ".column, .card-table tbody, [data-cards]";

export function cardWith(id) {
  return document.querySelector(`${CARD}[data-card="${id}"]`);
}

/** The id of the card that the address names. It is ahead of the open dialog until the page has caught up. */
export function addressedCard() {
  return location.pathname.match(/^\/cards\/(\w+)$/)?.[1];
}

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

/** Like insertBefore, but what moves keeps its focus and its scroll. */
export function place(parent, node, next) {
  if (node === next || (node.parentElement === parent && node.nextElementSibling === next)) return;
  if (parent.moveBefore && node.isConnected && parent.isConnected) return parent.moveBefore(node, next);
  const focused = node.contains(document.activeElement) && document.activeElement;
  const scrolled = [...node.querySelectorAll(".cards")].map((list) => [list, list.scrollTop]);
  parent.insertBefore(node, next);
  for (const [list, top] of scrolled) list.scrollTop = top;
  if (focused) focused.focus({ preventScroll: true });
}

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#icon-${name}`);
  svg.append(use);
  return svg;
}

export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A value that lasts as long as the tab. Where storage is full or forbidden, it is simply not kept. */
export const stored = {
  get(key) {
    try {
      return JSON.parse(sessionStorage.getItem(key));
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      if (value === null) sessionStorage.removeItem(key);
      else sessionStorage.setItem(key, JSON.stringify(value));
    } catch {
      // See above.
    }
  },
};

export function randomId() {
  // Not randomUUID, which plain HTTP lacks.
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36).padStart(7, "0")).join("");
}

export function storedKeys() {
  try {
    return Object.keys(sessionStorage);
  } catch {
    return [];
  }
}
