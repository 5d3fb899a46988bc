// Filling a <template> from an operation's reply. Whatever the reply holds stays text.

/** A copy of the template's content. docs/plugins/panels.md describes {field}, data-each, data-if and data-unless. */
export function rendered(template, reply) {
  const content = template.content.cloneNode(true);
  for (const node of [...content.childNodes]) fill(node, reply);
  return content;
}

export function filled(text, reply, encode = String) {
  return text.replace(/\{([\w.]+)\}/g, (whole, path) => {
    const value = valueAt(reply, path);
    return value === undefined ? whole : encode(value ?? "");
  });
}

// Each node is visited once, so braces in a reply are never taken for a field.
function fill(node, reply) {
  if (node instanceof Text) node.data = filled(node.data, reply);
  if (!(node instanceof Element)) return;
  const [each, wanted, unwanted] = ["data-each", "data-if", "data-unless"].map((name) => node.getAttribute(name));
  if (each) {
    node.removeAttribute("data-each");
    for (const item of [valueAt(reply, each) ?? []].flat()) {
      const copy = node.cloneNode(true);
      node.before(copy);
      fill(copy, typeof item === "object" ? item : { item });
    }
  }
  if (each || (wanted && !holds(reply, wanted)) || (unwanted && holds(reply, unwanted))) {
    node.remove();
    return;
  }
  for (const attribute of node.attributes) {
    attribute.value = filled(attribute.value, reply, attribute.name === "href" ? encodeURIComponent : String);
  }
  for (const child of [...node.childNodes]) fill(child, reply);
}

function holds(reply, condition) {
  const [path, expected] = condition.split("=");
  const value = valueAt(reply, path);
  if (expected !== undefined) return String(value) === expected;
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

function valueAt(reply, path) {
  return path.split(".").reduce((value, key) => (Object.hasOwn(value ?? {}, key) ? value[key] : undefined), reply);
}
