// Making the page match a fresh copy by changing only what differs, so scroll, focus and open menus stay.

import { differsFrom, showServed } from "./drafts.js";

// The browser sets these as the page is used, and the server knows nothing of them.
const BROWSERS_OWN = new Set(["open", "style", "aria-busy", "data-opened", "data-folded", "data-unsent"]);

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.classList.contains("card") && old.isEqualNode(fresh)) return;
  const isForm = old.matches("form");
  if (isForm && isInUse(old, fresh)) return;
  copyAttributes(old, fresh);
  morphChildren(old, fresh);
  if (isForm) showServed(old);
}

function isInUse(form, fresh) {
  return differsFrom(form, fresh) || form.hasAttribute("aria-busy") || form.querySelector("[aria-expanded=true]");
}

function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !BROWSERS_OWN.has(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !BROWSERS_OWN.has(name)) old.setAttribute(name, value);
  }
}

function morphChildren(old, fresh) {
  const unused = Map.groupBy([...old.childNodes].filter((node) => !isLocal(node)), keyOf);
  const pairs = [...fresh.childNodes].map((node) => [unused.get(keyOf(node))?.shift(), node]);
  for (const node of [...unused.values()].flat()) node.remove();

  let place = old.firstChild;
  for (const [kept, node] of pairs) {
    const wanted = kept ?? node;
    // Moving an element would cost it its focus and scroll, so text is what gives way. So does a card that has gone
    // further down, or all the cards between would move up past it.
    const isPassed = (other) => !(other instanceof Element) || (other.matches(".card") && other.nextElementSibling === kept);
    const givesWay = (other) => isLocal(other) || (kept instanceof Element && isPassed(other));
    while (place && place !== wanted && givesWay(place)) place = place.nextSibling;
    if (place === wanted) place = place.nextSibling;
    else if (kept && old.moveBefore) old.moveBefore(kept, place);
    else old.insertBefore(wanted, place);
    if (kept) morph(kept, node);
  }
}

function isLocal(node) {
  return node instanceof Element && node.hasAttribute("data-local");
}

function keyOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  // Not node.id, which on a form is its field named "id".
  const id = node.getAttribute("id");
  const marks = ["data-plugin", "data-operation", "data-arguments", "name"].map((name) => node.getAttribute(name));
  return [node.nodeName, ...(id ? [id] : [node.classList[0], ...marks])].join("|");
}
