"""The tools, prompts and resource that the conformance suite asks for by name, where a plugin can offer them."""

from pydantic import BaseModel

from otter_platform.api import ANYONE, BadInput, Context, Plugin, Resource

plugin = Plugin("test", title="Conformance", api=1, per_board=False)


class Account(BaseModel):
    username: str
    email: str


@plugin.operation("GET /api/test/text", role=ANYONE)
def simple_text(ctx: Context) -> str:
    """Give text."""
    return "Some text."


@plugin.operation("GET /api/test/error", role=ANYONE)
def error_handling(ctx: Context) -> str:
    """Refuse."""
    raise BadInput("Refused.")


@plugin.operation("POST /api/test/question", role=ANYONE)
def elicitation(ctx: Context, message: str) -> str:
    """Ask the person."""
    return ctx.ask(message, Account).action


@plugin.operation("GET /api/test/prompt", role=ANYONE, prompt=True)
def simple_prompt(ctx: Context) -> str:
    """A prompt."""
    return "A prompt."


@plugin.operation("GET /api/test/filled-prompt", role=ANYONE, prompt=True)
def prompt_with_arguments(ctx: Context, arg1: str, arg2: str) -> str:
    """A prompt with arguments."""
    return f"A prompt with {arg1} and {arg2}."


@plugin.hook
def otter_resources():
    return [Resource("test://static-text", "Text", "Some text.", description="A document.")]
