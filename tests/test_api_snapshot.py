"""The plugin API changes only on purpose. To accept a change: `python -m tests.test_api_snapshot`."""

import inspect
import re
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import Literal, get_args, get_origin

from otter_platform import api, testing
from otter_platform.host import hookspecs
from otter_platform.host.contributions import Slot
from otter_platform.operations.operation import Marks

SNAPSHOT = Path(__file__).with_name("api_snapshot.txt")


def signatures():
    public = {name: getattr(api, name) for name in api.__all__}
    public |= {f"testing.{name}": getattr(testing, name) for name in testing.__all__}
    public |= hookspecs.SPECS | {"marks": Marks}
    lines = [line for name, thing in sorted(public.items()) for line in described(name, thing)]
    lines += [f"slot {slot}" for slot in get_args(Slot)]
    # Where a type is defined is not part of the promise, and how it prints differs between Pythons.
    modules = r"\b(?:otter_platform|typing|collections|sqlalchemy|pathlib|httpx|mcp\w*)(?:\.[a-z_]+)*\."
    return re.sub(f"{modules}| at 0x[0-9a-f]+", "", "\n".join(lines)) + "\n"


def described(name, thing):
    if inspect.isfunction(thing):
        yield f"{name}{inspect.signature(thing)}"
    elif get_origin(thing) is Literal:
        yield f"{name}: one of {', '.join(get_args(thing))}"
    elif get_origin(thing):
        yield f"{name}: annotated {getattr(inner := get_args(thing)[0], '__name__', inner)}"
    elif isinstance(thing, type) and issubclass(thing, Enum):
        yield f"{name}: one of {', '.join(member.name for member in thing)}"
    elif isinstance(thing, type):
        yield f"class {name}"
        for field, annotation in inspect.get_annotations(thing).items():
            if not field.startswith("_"):
                yield f"  {field}: {inspect.formatannotation(annotation)}"
        for member, value in vars(thing).items():
            if isinstance(value, property | cached_property) and not member.startswith("_"):
                yield f"  {member} (property)"
            elif inspect.isfunction(value) and (member == "__init__" or not member.startswith("_")):
                yield f"  {member}{inspect.signature(value)}"
    else:
        yield f"{name} = {thing!r}"


def test_the_signatures_are_those_of_the_snapshot():
    assert signatures() == SNAPSHOT.read_text()


if __name__ == "__main__":
    SNAPSHOT.write_text(signatures())
