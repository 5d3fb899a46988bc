"""Some models put their reasoning in the answer, between tags."""

import re

# The chat template may omit the opening tag, and an answer that was cut off may lack the closing one.
_TAG = r"(?:think|thinking|thought|reasoning)"
THOUGHTS = re.compile(rf"\A.*(?:</{_TAG}>|\[/THINK\])|(?:<{_TAG}>|\[THINK\]).*", re.DOTALL | re.IGNORECASE)


def without_thoughts(text: str) -> str:
    # Half a surrogate pair could not be sent on as UTF-8.
    return THOUGHTS.sub("", text).encode(errors="ignore").decode().strip()
