"""The tools, prompts and resource that the conformance suite asks for by name, where a plugin can offer them."""

from pydantic import BaseModel

from otter_platform.api import ANYONE, BadInput, Context, Plugin, Resource

plugin = Plugin("test", title="Conformance", api=1, per_board=False, bare_names=True)


class Account(BaseModel):
    username: str
    email: str


class Name(BaseModel):
    name: str


class Color(BaseModel):
    color: str


class Confirmation(BaseModel):
    ok: bool


@plugin.operation("GET /api/test/text", role=ANYONE, name="test_simple_text")
def simple_text(ctx: Context) -> str:
    """Give text."""
    return "Some text."


@plugin.operation("GET /api/test/error", role=ANYONE, name="test_error_handling")
def error_handling(ctx: Context) -> str:
    """Refuse."""
    raise BadInput("Refused.")


@plugin.operation("POST /api/test/question", role=ANYONE, name="test_elicitation")
def elicitation(ctx: Context, message: str) -> str:
    """Ask the person."""
    return ctx.ask(Account, message).action


@plugin.operation("POST /api/test/name", role=ANYONE, name="test_input_required_result_elicitation")
def one_round(ctx: Context) -> str:
    """Ask for a name."""
    return ctx.ask(Name).action


@plugin.operation("POST /api/test/rounds", role=ANYONE, name="test_input_required_result_multi_round")
def two_rounds(ctx: Context) -> list[str]:
    """Ask for a name, and then a colour."""
    return [ctx.ask(Name).action, ctx.ask(Color).action]


@plugin.operation("POST /api/test/state", role=ANYONE, name="test_input_required_result_request_state")
def request_state(ctx: Context) -> str:
    """Ask for a yes."""
    return ctx.ask(Confirmation).action


@plugin.operation("POST /api/test/tampered-state", role=ANYONE, name="test_input_required_result_tampered_state")
def tampered_state(ctx: Context) -> str:
    """Ask for a yes, which comes back with the wrong state."""
    return ctx.ask(Confirmation).action


@plugin.operation("GET /api/test/prompt", role=ANYONE, prompt=True, name="test_simple_prompt")
def simple_prompt(ctx: Context) -> str:
    """A prompt."""
    return "A prompt."


@plugin.operation("GET /api/test/filled-prompt", role=ANYONE, prompt=True, name="test_prompt_with_arguments")
def prompt_with_arguments(ctx: Context, arg1: str, arg2: str) -> str:
    """A prompt with arguments."""
    return f"A prompt with {arg1} and {arg2}."


@plugin.hook
def otter_resources():
    return [Resource("test://static-text", "Text", "Some text.", description="A document.")]
