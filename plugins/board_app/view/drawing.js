// A board as elements. Everything that people wrote goes in as text nodes.

export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else made.setAttribute(name, value);
  }
  made.append(...children.flat().filter(Boolean));
  return made;
}

export const button = (text, onclick, attributes = {}) =>
  element("button", { type: "button", onclick, ...attributes }, text);

const chip = (text, tone = "") => element("span", { class: `chip ${tone}` }, text);

function dueChip(card, today) {
  const year = card.due_date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  const day = new Date(card.due_date).toLocaleDateString("en", { month: "short", day: "numeric", year, timeZone: "UTC" });
  return card.overdue ? chip(`Overdue ${day}`, "danger") : chip(day);
}

// For a finger, and for anyone who cannot drag.
function moveMenu(card, list, board, actions) {
  const onchange = ({ target }) => actions.move(card.id, target.value);
  const options = board.lists.map((each) => new Option(each.name, each.id, false, each === list));
  const menu = element("select", { "aria-label": `Move #${card.number} to`, title: "Move to", onchange }, options);
  return element("span", { class: "move" }, menu);
}

function drawCard(card, list, board, actions) {
  const colorOf = (name) => board.labels.find((label) => label.name === name)?.color;
  const chips = [
    ...(card.labels ?? []).map((name) => chip(name, colorOf(name))),
    ...(card.due_date ? [dueChip(card, board.today)] : []),
    ...(card.badges ?? []).map((badge) => chip(badge.text, badge.tone)),
    ...(card.assignees ?? []).map((email) => element("span", { class: "who", title: email }, `@${email.split("@")[0]}`)),
  ];
  return element(
    "li",
    { class: card.done ? "card done" : "card", id: card.id, tabindex: 0 },
    element("span", { class: "title", dir: "auto" }, card.title),
    element("span", { class: "facts" }, element("span", { class: "number" }, `#${card.number}`), chips),
    actions.move && moveMenu(card, list, board, actions),
  );
}

// Not a form, which a host's sandbox may not let be sent.
function addField(list, actions) {
  const onkeydown = (event) => event.key === "Enter" && !event.isComposing && actions.add(list.id);
  const label = `Add a card to ${list.name}`;
  return element("input", { id: `add-${list.id}`, placeholder: "+ Add a card", "aria-label": label, onkeydown });
}

export function drawList(list, board, actions) {
  const hidden = list.total - list.cards.length;
  const more = actions.more
    ? button(`Show more (${hidden})`, actions.more, { id: `more-${list.id}` })
    : element("p", {}, `${hidden} more in the browser`);
  return element(
    "section",
    { class: "list", id: list.id },
    element("h2", {}, element("span", { dir: "auto" }, list.name), element("small", {}, String(list.total))),
    element("ul", {}, list.cards.map((card) => drawCard(card, list, board, actions))),
    hidden > 0 && more,
    actions.add && addField(list, actions),
  );
}
