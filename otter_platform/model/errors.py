"""The errors an operation may raise. Each door maps them once; the message is shown to the caller as it is."""

from typing import Any, ClassVar


class OtterError(Exception):
    status: ClassVar[int] = 500
    code: ClassVar[str] = "internal"

    def __init__(self, message: str, **details: Any) -> None:
        super().__init__(message)
        self.message = message
        self.details = details

    def as_json(self) -> dict[str, Any]:
        return {"error": {"code": self.code, "message": self.message, **self.details}}

    @property
    def beside_its_field(self) -> str:
        """The message without the argument's name in front, for showing next to that argument's input."""
        return self.message.removeprefix(f"{self.details.get('field')}: ")

    def about(self, place: str) -> "OtterError":
        """The same error, saying which part of the input it concerns."""
        return type(self)(f"{place}: {self.message}", **self.details)


class BadInput(OtterError):
    """The call is wrong in itself. Name the field and the fix."""

    status, code = 400, "bad_input"


class Ambiguous(BadInput):
    code = "ambiguous"


class NotSignedIn(OtterError):
    status, code = 401, "not_signed_in"


class Forbidden(OtterError):
    """The caller can see the thing, but may not do this to it."""

    status, code = 403, "forbidden"


class NotFound(OtterError):
    """The thing does not exist, or the caller may not know that it does. Begin with "no such"."""

    status, code = 404, "not_found"


class NoSuchBoard(NotFound):
    noun = "board"


class NoSuchCard(NotFound):
    noun = "card"


class Conflict(OtterError):
    """The call is well formed, but the board's present state does not allow it."""

    status, code = 409, "conflict"


class Refused(Conflict):
    code = "refused"


class Stale(Conflict):
    """What the call changes has been changed since its caller last read it."""

    code = "stale"


class ChangeLoop(Conflict):
    """Changes keep causing changes."""

    code = "loop"


class TooLarge(OtterError):
    status, code = 413, "too_large"


class WrongHost(OtterError):
    status, code = 421, "wrong_host"


class TooOften(OtterError):
    status, code = 429, "too_often"


class Unavailable(OtterError):
    """A service that the call depends on is down."""

    status, code = 503, "unavailable"


class Postponed(Exception):
    """Raise this in background work that is not due yet. It runs again after `seconds`, and no attempt is counted."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"postponed by {seconds:g} s")
        self.seconds = seconds


class PluginError(Exception):
    """A plugin is put together wrongly. This is for its author, never for a caller."""

    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(f"{cause}. {fix}.")
        self.cause = cause
        self.fix = fix
