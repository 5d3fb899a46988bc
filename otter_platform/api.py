"""The one module a plugin imports. What it exports keeps working in every later release; nothing else is promised."""

from otter_platform.accounts.mail import mail_is_set_up, send_mail
from otter_platform.background.following import follow_events
from otter_platform.boards.across_boards import lock_across_boards, visible_boards, visible_cards
from otter_platform.boards.agent_members import add_agent_member, issue_agent_token
from otter_platform.boards.counting import assignee_rows, history_rows
from otter_platform.boards.field_catalog import card_fields
from otter_platform.boards.field_values import field_rows, field_values
from otter_platform.boards.grouped_cards import grouped_cards
from otter_platform.boards.search_query import CardSearch, card_search
from otter_platform.boards.views import CardView, ListedCard, card_rows, card_view, listed_cards
from otter_platform.builtin.hosted_assistant.assistant import HostedAssistant, PreparedCall, changes_in_runs
from otter_platform.builtin.model_client.call_limit import CallLimit
from otter_platform.builtin.model_client.client import ModelClient
from otter_platform.builtin.model_client.service import ModelsFailed
from otter_platform.builtin.model_client.settings import ModelServiceSettings
from otter_platform.builtin.model_client.streamed_reply import ModelToolCall, StreamedReply
from otter_platform.builtin.runtime_tools.groups import RuntimeTool, Toolbox, ToolGroup
from otter_platform.doors.web.markdown import markdown
from otter_platform.host.actions import Action, Argument, actions_on, checked_arguments, events_on
from otter_platform.host.contributions import Badge, CardFilter, Facts, Panel, Schedule, TextLink
from otter_platform.host.entry_points import work_on
from otter_platform.host.layouts import layouts
from otter_platform.host.plugin import Plugin
from otter_platform.host.urls import check_url
from otter_platform.model.argument_types import UNSET, Day, Email, Limit, Markdown, Name, Reference, Title, Unset
from otter_platform.model.calendar_time import CalendarTime
from otter_platform.model.card_arguments import BoardField
from otter_platform.model.card_fields import CardField, Option, Url
from otter_platform.model.days import parse_relative_day, parse_since
from otter_platform.model.document import DocCard, DocEntry, DocLabel, DocList, DocPerson, Document
from otter_platform.model.erasure import Erasure
from otter_platform.model.errors import (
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
from otter_platform.model.event_types import check_event_pattern
from otter_platform.model.files import File
from otter_platform.model.import_files import ImportColumn, ImportFile, ImportOption, NeedsChoice, Reading
from otter_platform.model.list_kinds import ListKind, guess_kinds
from otter_platform.model.mail import Mail
from otter_platform.model.mentions import Mentions, prose_of
from otter_platform.model.query import join_queries, quote_term, replace_in_search
from otter_platform.model.questions import Answer, Waiting
from otter_platform.model.records import (
    Board,
    BoardList,
    Card,
    Connection,
    Event,
    Label,
    Member,
    Person,
    is_agent_address,
)
from otter_platform.model.resources import Resource
from otter_platform.model.roles import ADMIN, ANYONE, MEMBER, OWNER, VIEWER, Role
from otter_platform.model.sign_in_methods import Identity, SignInAttempt, SignInMethod
from otter_platform.model.text import fold, name_key
from otter_platform.model.unknown_value import UnknownValue
from otter_platform.model.words import keywords
from otter_platform.operations.calls import Call, call
from otter_platform.operations.context import Context, Work
from otter_platform.operations.interceptors import Series
from otter_platform.operations.outbound import Fetched, FetchFailed, FetchRefused, FetchTimedOut, HttpClient
from otter_platform.operations.pausing import make_way
from otter_platform.operations.references.cards import AnyCard
from otter_platform.operations.wakeups import unless_woken, wake
from otter_platform.storage.among import among
from otter_platform.storage.plugin_tables import BoardId, CardId, ListId, PersonId, RowId, Table

__all__ = [
    "ADMIN", "ANYONE", "MEMBER", "OWNER", "UNSET", "VIEWER", "Action", "Answer", "AnyCard", "Argument", "BadInput",
    "Badge", "Board", "BoardField", "BoardId", "BoardList", "CalendarTime", "Call", "CallLimit", "Card", "CardField",
    "CardFilter", "CardId", "CardSearch", "CardView", "Conflict", "Connection", "Context", "Day", "DocCard", "DocEntry",
    "DocLabel", "DocList", "DocPerson", "Document", "Email", "Erasure", "Event", "Facts", "FetchFailed", "FetchRefused",
    "FetchTimedOut", "Fetched", "File", "Forbidden", "HostedAssistant", "HttpClient", "Identity", "ImportColumn",
    "ImportFile", "ImportOption", "Label", "Limit", "ListId", "ListKind", "ListedCard", "Mail", "Markdown", "Member",
    "Mentions", "ModelClient", "ModelServiceSettings", "ModelToolCall", "ModelsFailed", "Name", "NeedsChoice",
    "NotFound", "Option", "OtterError", "Panel", "Person", "PersonId", "Plugin", "PluginError", "Postponed",
    "PreparedCall", "Reading", "Reference", "Resource", "Role", "RowId", "RuntimeTool", "Schedule", "Series",
    "SignInAttempt", "SignInMethod", "StreamedReply", "Table", "TextLink", "Title", "TooLarge", "TooOften", "ToolGroup",
    "Toolbox", "Unavailable", "UnknownValue", "Unset", "Url", "Waiting", "Work", "actions_on", "add_agent_member",
    "among", "assignee_rows", "call", "card_fields", "card_rows", "card_search", "card_view", "changes_in_runs",
    "check_event_pattern", "check_url", "checked_arguments", "events_on", "field_rows", "field_values", "fold",
    "follow_events", "grouped_cards", "guess_kinds", "history_rows", "is_agent_address", "issue_agent_token",
    "join_queries", "keywords", "layouts", "listed_cards", "lock_across_boards", "mail_is_set_up", "make_way",
    "markdown", "name_key", "parse_relative_day", "parse_since", "prose_of", "quote_term", "replace_in_search",
    "send_mail", "unless_woken", "visible_boards", "visible_cards", "wake", "work_on",
]  # fmt: skip
