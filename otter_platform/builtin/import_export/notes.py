"""The lines of an import's report: one for each kind of trouble, however often it is met."""

from otter_platform.model.text import listed, quoted

_EXAMPLES = 5


class Notes:
    def __init__(self) -> None:
        self._about: dict[str, dict[str, None]] = {}

    def add(self, sentence: str, about: str | None = None) -> None:
        """With `about`, the sentence is followed by some of the things that it concerns."""
        things = self._about.setdefault(sentence, {})
        if about is not None:
            things[about] = None

    def lines(self) -> list[str]:
        return [
            f"{sentence}: {listed(map(quoted, things), _EXAMPLES)}." if things else sentence
            for sentence, things in self._about.items()
        ]
