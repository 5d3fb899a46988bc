// The API words its messages for programs: it names arguments, tools and addresses. This rewords them for people.

import { facts } from "./facts.js";

const QUOTED = /"(?:[^"\\]|\\.)*"/g;
const PLACE = /^([a-z_]+)(?:\[(\d+)\])?(?:[.:] ?([a-z_]+)(?:\[\d+\])?)?: (.*)$/s;
const PREDICATE = /^(is|has|must|needs|cannot|holds)\b/;

/** `operations` is the table of them, by name. What the message quotes is someone's own text, and stays as it is. */
export function forPeople(message, operations) {
  const quotes = message.match(QUOTED) ?? [];
  const namesTool = (text) => (text.match(/\b[a-z]+(?:_+[a-z]+)+\b/g) ?? []).some((word) => Object.hasOwn(operations, word));
  const sentences = message
    .replace(QUOTED, (quote) => `\uE000${quotes.indexOf(quote)}\uE000`)
    .replace(/ \([^()]*\)/g, (aside) => (aside.startsWith(" (Argument:") || namesTool(aside) ? "" : aside))
    .replace(/^no such operation here: the plugin \w+ is/, "That feature is")
    .replace(/^no such/, "There is no such")
    .split(/(?<=[.?]) /)
    .map(withoutPlace);
  const [first, ...advice] = sentences;
  const text = withNames([first, ...advice.filter((each) => !namesTool(each))].join(" "));
  return text.replace(/\uE000(\d+)\uE000/g, (_, at) => quotes[at]);
}

export function withNames(text) {
  const names = new Map(facts().members.map(({ email, name }) => [email, name]));
  return text.replace(/(?<![^\s(])[^\s@(,]+@[\w.-]*\w/g, (address) => names.get(address) ?? address);
}

/** "cards[2].title: is too long" becomes "Card 3: the title is too long". */
function withoutPlace(sentence) {
  const [, outer, index, inner, rest] = sentence.match(PLACE) ?? [];
  if (!outer) return sentence;
  const spoken = (name) => name.replace(/^(add|remove)_|_name$/, "").replaceAll("_", " ");
  const subject = inner ?? (index ? "" : outer);
  const text = PREDICATE.test(rest) ? `${subject ? `the ${spoken(subject).replace(/(?<!s)s$/, "")}` : "it"} ${rest}` : rest.replace(/^no such/, "there is no such");
  const whole = index ? `${spoken(outer).replace(/s$/, "")} ${Number(index) + 1}: ${text}` : text;
  return whole[0].toUpperCase() + whole.slice(1);
}
