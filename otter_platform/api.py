"""The one module a plugin imports. What it exports keeps working in every later release; nothing else is promised."""

from otter_platform.boards.views import CardView, ListedCard, card_rows, card_view, listed_cards
from otter_platform.kernel.calls import Call, call
from otter_platform.kernel.context import Context
from otter_platform.kernel.document import DocCard, DocEntry, DocLabel, DocList, DocPerson, Document
from otter_platform.kernel.errors import (
    BadInput,
    Conflict,
    Forbidden,
    NotFound,
    OtterError,
    PluginError,
    Postponed,
    TooLarge,
    TooOften,
    Unavailable,
)
from otter_platform.kernel.event_types import check_event_pattern
from otter_platform.kernel.fields import UNSET, Day, Email, Limit, Markdown, Name, Title, Unset
from otter_platform.kernel.files import File
from otter_platform.kernel.mail.message import Mail
from otter_platform.kernel.mail.queue import mail_is_set_up, send_mail
from otter_platform.kernel.outbound import Fetched, FetchFailed, FetchRefused, FetchTimedOut, HttpClient, check_url
from otter_platform.kernel.plugins.contributions import Badge, CardFilter, Facts, Panel, Schedule
from otter_platform.kernel.plugins.plugin import Plugin
from otter_platform.kernel.plugins.resources import Resource
from otter_platform.kernel.plugins.tables import BoardId, CardId, ListId, PersonId, RowId, Table
from otter_platform.kernel.questions import Answer, Waiting
from otter_platform.kernel.readers import ImportColumn, ImportFile, ImportOption, NeedsChoice, Reading
from otter_platform.kernel.records import Board, BoardList, Card, Connection, Event, Label, Member, Person
from otter_platform.kernel.roles import ADMIN, ANYONE, MEMBER, OWNER, VIEWER, Role
from otter_platform.kernel.runtime_tools import RuntimeTool, Toolbox, ToolGroup
from otter_platform.kernel.series import Series
from otter_platform.kernel.sign_in_methods import Identity, SignInAttempt, SignInMethod
from otter_platform.kernel.text import fold
from otter_platform.kernel.work import Work
from otter_platform.storage.among import among

__all__ = [
    "ADMIN", "ANYONE", "MEMBER", "OWNER", "UNSET", "VIEWER", "Answer", "BadInput", "Badge", "Board", "BoardId",
    "BoardList", "Call", "Card", "CardFilter", "CardId", "CardView", "Conflict", "Connection", "Context", "Day",
    "DocCard", "DocEntry", "DocLabel", "DocList", "DocPerson", "Document", "Email", "Event", "Facts", "FetchFailed",
    "FetchRefused", "FetchTimedOut", "Fetched", "File", "Forbidden", "HttpClient", "Identity", "ImportColumn",
    "ImportFile", "ImportOption", "Label", "Limit", "ListId", "ListedCard", "Mail", "Markdown", "Member", "Name",
    "NeedsChoice", "NotFound", "OtterError", "Panel", "Person", "PersonId", "Plugin", "PluginError",
    "Postponed", "Reading",
    "Resource", "Role", "RowId", "RuntimeTool", "Schedule", "Series", "SignInAttempt", "SignInMethod", "Table",
    "Title", "TooLarge", "TooOften", "ToolGroup", "Toolbox", "Unavailable", "Unset", "Waiting", "Work", "among",
    "call", "card_rows", "card_view", "check_event_pattern", "check_url", "fold", "listed_cards", "mail_is_set_up",
    "send_mail",
]  # fmt: skip
