"""The syntax of the search language: reading a query into a tree, and writing a tree as a query."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from otter_platform.model import limits
from otter_platform.model.errors import BadInput
from otter_platform.model.text import name_key, quoted


@dataclass(frozen=True)
class Word:
    """A word or a phrase."""

    text: str


@dataclass(frozen=True)
class Term:
    """`label:bug`, or `label:bug,ui` with two values. `whole` is the same text before it is split at its commas."""

    key: str
    values: tuple[str, ...]
    whole: str | None  # None where quotes leave no doubt about the commas


@dataclass(frozen=True)
class Not:
    part: "Node"


@dataclass(frozen=True)
class AllOf:
    parts: tuple["Node", ...]
    has_stray_signs: bool = field(default=False, compare=False)  # a lone parenthesis or OR was read as text


@dataclass(frozen=True)
class AnyOf:
    parts: tuple["Node", ...]
    # It has no parentheses of its own, and is not plainly a choice of values, as `label:a OR label:b` is.
    is_mixed: bool = field(default=False, compare=False)


Node = Word | Term | Not | AllOf | AnyOf
_Token = Word | Term | str  # a parenthesis, a minus, or an operator

# Phones type curly quotes, and each language has its own pair.
_CURLY = "“”„‟«»"
_QUOTES = f'"{_CURLY}'
_PHRASE = re.compile(rf'"((?:[^"\\]|\\.)*)\\?"?|[{_CURLY}]([^{_QUOTES}]*)[{_QUOTES}]?', re.DOTALL)
_SINGLE_QUOTED = re.compile(r"['‘’](.+?)['‘’](?=[\s,)]|$)")
# A key is followed by its value at once, which "Re: x", "https://x", "std::vector" and "10:30" are not.
_KEY = re.compile(r"([^\W\d]\w*):(?=[^\s/:])")
_BARE = re.compile(r"\S+")
_BARE_VALUE = re.compile(rf"(?:(?!,[{_QUOTES}])\S)*")
_SPACE = re.compile(r"\s*")
_LONE_KEYS = {f"{key}:" for key in ("assignee", "label", "list", "due", "is")}
# These are ordinary text, except between two terms or groups.
_LOOSE_OPERATORS = {"or": "OR", "|": "OR", "||": "OR", "and": "AND", "&": "AND", "&&": "AND"}
_AS_TEXT = "To look for it as text, put it in double quotes."


class _Incomplete(BadInput):
    """A parenthesis or an operator lacks its other side."""


def parse(query: str) -> AllOf:
    """Raises BadInput. AND binds tighter than OR, and OR tighter than a space.

    So `is:open a OR b` is `is:open (a OR b)`, and a term put in front of any query narrows the whole of it.
    """
    tokens = _with_operators(list(_tokens(query)))
    try:
        return _tree(list(tokens))
    except _Incomplete:
        # People search for "1) call Bo" and "Portland OR". Beside a term, though, an operator was meant as one.
        if any(isinstance(each, Term) for each in tokens) and {"OR", "AND"} & set(tokens):
            raise
        return replace(_tree(list(_tokens(query, as_text=True))), has_stray_signs=True)


def _tree(tokens: list[_Token]) -> AllOf:
    count = sum(not isinstance(each, str) for each in tokens)
    if count > limits.QUERY_TERMS:
        raise _mistake(f"has {count} words and terms; use at most {limits.QUERY_TERMS}.")
    if sum(len(each.values) for each in tokens if isinstance(each, Term)) > limits.QUERY_VALUES:
        raise _mistake(f"has too many values; use at most {limits.QUERY_VALUES}.")
    tokens.reverse()
    tree = _sequence(tokens, 0)
    if tokens:
        raise _Incomplete(f"q: has a ) with no ( before it. {_AS_TEXT}", field="q")
    return tree


def leaves(node: Node) -> Iterator[Word | Term]:
    if isinstance(node, Word | Term):
        yield node
    else:
        for part in (node.part,) if isinstance(node, Not) else node.parts:
            yield from leaves(part)


def written(node: Node, *, outermost: bool = True) -> str:
    """The query that `parse` reads as this, with parentheses around every group."""
    match node:
        case Word(text):
            is_plain = re.fullmatch(r"[\w#][\w.@#'-]*", text) and text.upper() not in ("OR", "AND", "NOT")
            return text if is_plain else _in_quotes(text)
        case Term(key, values, whole):
            return f"{key}:{whole or ','.join(map(_in_quotes, values))}"
        case Not(part):
            inner = written(part, outermost=False)
            return f"-({inner})" if isinstance(part, Not) else f"-{inner}"
    text = (" " if isinstance(node, AllOf) else " OR ").join(written(part, outermost=False) for part in node.parts)
    return text if outermost else f"({text})"


def join_queries(*queries: str) -> str:
    """One query for the cards that fit all of these. Raises BadInput if one of them is not well formed."""
    return " ".join(filter(None, (written(parse(each)) for each in queries)))


def quote_term(key: str, value: str) -> str:
    """The term for exactly this value, with quotes if it needs them."""
    is_plain = re.fullmatch(rf"[^\s{_QUOTES}/:,()'‘’][^\s{_QUOTES},()]*", value)
    return f"{key}:{value if is_plain else _in_quotes(value)}"


def replace_in_search(q: str, key: str, renamed: Mapping[str, str]) -> str:
    """The query with new names for the values of one term, as after a list is renamed. Raises BadInput."""
    new = {name_key(old).replace("’", "'"): name for old, name in renamed.items()}

    def now(value: str) -> str:
        return new.get(name_key(value).replace("’", "'"), value)

    def changed(node: Node) -> Node:
        if isinstance(node, Not):
            return Not(changed(node.part))
        if isinstance(node, AllOf | AnyOf):
            return replace(node, parts=tuple(map(changed, node.parts)))
        if isinstance(node, Word) or node.key != key:
            return node
        values = (now(node.whole),) if node.whole and now(node.whole) != node.whole else tuple(map(now, node.values))
        is_plain = len(values) == 1 and quote_term(key, values[0]) == f"{key}:{values[0]}"
        return node if values == node.values else Term(key, values, values[0] if is_plain else None)

    before = parse(q)
    return q if (after := changed(before)) == before else written(after)


def _in_quotes(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'


def _tokens(query: str, *, as_text: bool = False) -> Iterator[_Token]:
    """With `as_text`, parentheses and operators are parts of words."""
    at = 0
    while (at := _end(_SPACE, query, at)) < len(query):
        token: _Token
        # One minus negates. Two begin a word, such as --force.
        if (query[at] in "()" and not as_text) or re.match(r"-[^\s)-]", query[at : at + 2]):
            token, at = query[at], at + 1
        elif key := _KEY.match(query, at):
            token, at = _term(key[1].lower(), query, key.end())
        elif phrase := _PHRASE.match(query, at):
            token, at = Word(_unquoted(phrase)), phrase.end()
        else:
            text = query[at : _end(_BARE, query, at)]
            text = text if as_text else _unclosed(text)
            if text.lower() in _LONE_KEYS:
                raise _needs_value(text)
            is_operator = text in ("OR", "AND", "NOT") or text.lower() in _LOOSE_OPERATORS
            token, at = text if is_operator and not as_text else Word(text), at + len(text)
        yield token


def _term(key: str, query: str, at: int) -> tuple[Term, int]:
    start, has_quotes = at, False
    values: list[str] = []
    while True:
        if phrase := _PHRASE.match(query, at) or _SINGLE_QUOTED.match(query, at):
            values.append(_unquoted(phrase))
            at, has_quotes = phrase.end(), True
        else:
            text = _unclosed(query[at : _end(_BARE_VALUE, query, at)])
            values += text.split(",")
            at += len(text)
        if not query.startswith(",", at):
            break
        at += 1
    if not any(each.strip() for each in values):
        raise _needs_value(f"{key}:")
    return Term(key, tuple(values), None if has_quotes else query[start:at]), at


def _end(pattern: re.Pattern[str], text: str, at: int) -> int:
    return match.end() if (match := pattern.match(text, at)) else at


def _unquoted(phrase: re.Match[str]) -> str:
    return re.sub(r'\\(["\\])', r"\1", phrase[1]) if phrase[1] is not None else phrase[2]


def _unclosed(text: str) -> str:
    """The text up to a ) that it did not open itself, so that `main()` stays one word."""
    depth = 0
    for at, letter in enumerate(text):
        depth += (letter == "(") - (letter == ")")
        if depth < 0:
            return text[:at]
    return text


def _with_operators(tokens: list[_Token]) -> list[_Token]:
    """Decide which of `or`, `and` and `NOT` are operators. In "black or white" and "DO NOT SHIP" they are words."""
    result: list[_Token] = []
    for at, token in enumerate(tokens):
        if not isinstance(token, str) or token in ("(", ")", "-", "OR", "AND"):
            result.append(token)
            continue
        following = next((each for each in tokens[at + 1 :] if each not in ("-", "NOT")), None)
        opens = isinstance(following, Term) or following == "("
        if token == "NOT":
            result.append("-" if opens else Word(token))
        elif opens and result and (isinstance(result[-1], Term) or result[-1] == ")"):
            result.append(_LOOSE_OPERATORS[token.lower()])
        else:
            result.append(Word(token))
    return result


def _sequence(tokens: list[_Token], depth: int) -> AllOf:
    """This and the functions below take their tokens from the end of the list."""
    parts = []
    while tokens and tokens[-1] != ")":
        parts.append(_alternatives(tokens, depth))
    return AllOf(tuple(parts))


def _alternatives(tokens: list[_Token], depth: int) -> Node:
    groups = [[_operand(tokens, depth, "")]]
    while tokens and tokens[-1] in ("OR", "AND"):
        if (operator := str(tokens.pop())) == "OR":
            groups.append([])
        groups[-1].append(_operand(tokens, depth, operator))
    parts = tuple(each[0] if len(each) == 1 else AllOf(tuple(each)) for each in groups)
    keys = {each.key if isinstance(each, Term) else "" for part in parts for each in leaves(part)}
    return parts[0] if len(parts) == 1 else AnyOf(parts, is_mixed=depth == 0 and len(keys) > 1)


def _operand(tokens: list[_Token], depth: int, after: str) -> Node:
    if depth > limits.QUERY_DEPTH:
        raise _mistake(f"has parentheses more than {limits.QUERY_DEPTH} deep.")
    token = tokens.pop() if tokens else ")"
    if not isinstance(token, str):
        return token
    if token == "-":
        return Not(_operand(tokens, depth + (after == "-"), "-"))
    if token != "(":
        operator = token if token != ")" else after
        raise _Incomplete(f"q: {quoted(operator)} needs a word or a term on each side. {_AS_TEXT}", field="q")
    group = _sequence(tokens, depth + 1)
    if not tokens:
        raise _Incomplete(f"q: has a ( with no ) after it. {_AS_TEXT}", field="q")
    if not group.parts:
        raise _Incomplete(f"q: has () with nothing inside. {_AS_TEXT}", field="q")
    tokens.pop()
    return group.parts[0] if len(group.parts) == 1 else group


def _needs_value(key: str) -> BadInput:
    # Read as two words, "label: bug" would find nothing and not say why.
    return _mistake(f"{key} needs a value straight after the colon, with no space.")


def _mistake(text: str) -> BadInput:
    return BadInput(f"q: {text}", field="q")
