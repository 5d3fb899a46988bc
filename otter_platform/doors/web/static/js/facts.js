// What the page knows of its board: { today, members: [{ email, name }], labels: [{ name, color }], lists, fields }.

export function facts() {
  const nothing = { members: [], labels: [], lists: [] };
  return { ...nothing, ...JSON.parse(document.getElementById("board-facts")?.dataset.facts ?? "{}") };
}

export function me() {
  return document.body.dataset.me;
}

/** For comparing what people type: without case or accents. */
export function folded(text) {
  return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}

/** What follows the @ in a mention: the part of the address before its own @, or all of it if that is shared. */
export function handleOf({ email }, members) {
  const [part] = email.split("@");
  return members.filter((each) => each.email.startsWith(`${part}@`)).length > 1 ? email : part;
}
