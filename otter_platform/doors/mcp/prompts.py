"""Operations that are marked `prompt`, as MCP prompts."""

from mcp import types

from otter_platform.host.platform import Platform
from otter_platform.model.questions import Pending
from otter_platform.model.records import Caller
from otter_platform.operations.catalog import offered_to
from otter_platform.operations.registry import no_such
from otter_platform.operations.schemas import portable_schema


def list_prompts(platform: Platform, caller: Caller) -> types.ListPromptsResult:
    with platform.dispatcher.reading(caller) as ctx:
        operations = [each for each in offered_to(ctx) if each.prompt]
    prompts = []
    for operation in operations:
        schema = portable_schema(operation, board_is_known=caller.only_board is not None)
        arguments = [
            types.PromptArgument(
                name=name, description=each.get("description"), required=name in schema.get("required", ())
            )
            for name, each in schema["properties"].items()
        ]
        prompts.append(types.Prompt(name=operation.name, description=operation.description, arguments=arguments))
    return types.ListPromptsResult(prompts=prompts)


def get_prompt(platform: Platform, caller: Caller, name: str, arguments: dict[str, str]) -> types.GetPromptResult:
    operation = platform.registry.get(name)
    if operation is None or not operation.prompt:
        raise no_such("prompt", name, "prompts/list has them all.")
    # A client's form sends the fields that were left empty too.
    reply = platform.dispatcher.call(caller, name, {key: value for key, value in arguments.items() if value})
    if isinstance(reply, Pending):
        reply = f"This prompt has a question for you first: {reply['approval']['url']}"
    message = types.PromptMessage(role="user", content=types.TextContent(text=reply))
    return types.GetPromptResult(description=operation.description, messages=[message])
