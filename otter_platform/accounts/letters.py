"""The texts of the core's mail. A link always has a line to itself, and text written by users never does."""

from otter_platform.model.mail import Mail, one_line
from otter_platform.model.records import Board, Person
from otter_platform.model.text import quoted

MAKE_ACCOUNT = "Make your account here. The link works once, for 7 days:"
SIGN_IN = "Sign in with this address:"
_IGNORE = "If you did not expect this mail, you can ignore it."


def invited_to_board(to: str, by: Person, board: Board, role: str, url: str) -> Mail:
    what = f"invited you to {_title(board)}"
    opening = f"{_sender(by)} {what} on Otter Boards, as {role}."
    return _mail(to, f"{by.name or by.email} {what}", opening, "The link works once, for 7 days:", url, _IGNORE)


def added_to_board(to: str, by: Person, board: Board, role: str, next_step: str, url: str) -> Mail:
    what = f"added you to {_title(board)}"
    return _mail(
        to, f"{by.name or by.email} {what}", f"{_sender(by)} {what} on Otter Boards, as {role}.", next_step, url
    )


def invited_to_server(to: str, by: Person, next_step: str, url: str) -> Mail:
    opening = f"{_sender(by)} invited you to Otter Boards."
    return _mail(to, "You are invited to Otter Boards", opening, next_step, url, _IGNORE)


def forgot_password(to: str, url: str) -> Mail:
    opening = f"Someone asked to set a new password for {to}. The link works once, for an hour:"
    closing = "If it was not you, ignore this mail. Nothing has changed."
    return _mail(to, "Set a new password for Otter Boards", opening, url, closing)


def verify_address(to: str, url: str) -> Mail:
    opening = f"To verify that {to} is yours, open this link within a day, in a browser where you are signed in:"
    closing = "If you did not ask for it, ignore this mail, and do not pass the link on."
    return _mail(to, "Verify your address for Otter Boards", opening, url, closing)


def _mail(to: str, subject: str, *paragraphs: str) -> Mail:
    return Mail(to, subject, "\n\n".join(paragraphs) + "\n")


def _title(board: Board) -> str:
    return quoted(one_line(board.title))


def _sender(person: Person) -> str:
    address = person.email if person.verified else f"{person.email}, not verified"
    return f"{one_line(person.name) or 'Someone'} ({address})"
