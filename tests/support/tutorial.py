"""Reading the tutorial as the steps that a reader takes."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "otter-votes"
_BLOCK = re.compile(
    r"(?:^(Replace|Add to the end of|Save as) `([^`]+)`.*:\n\n)?^```(\w+)\n((?s:.*?))^```", re.MULTILINE
)


@dataclass(frozen=True)
class Step:
    verb: str
    path: str
    language: str
    text: str

    def write_under(self, folder):
        file = folder / self.path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{file.read_text()}\n\n{self.text}" if self.verb.startswith("Add") else self.text)


def steps(page="tutorial.md"):
    return [Step(*found) for found in _BLOCK.findall((ROOT / "docs/plugins" / page).read_text())]
