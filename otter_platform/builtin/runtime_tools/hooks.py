"""Where run-time tools attach to the core."""

from otter_platform.builtin.runtime_tools.groups import RuntimeTools, Toolbox
from otter_platform.host.features import feature_hook
from otter_platform.operations.registry import Registry


@feature_hook
def external_tools(registry: Registry) -> RuntimeTools:
    return RuntimeTools(operation.name for operation in registry)


@feature_hook
def lifespan_arguments(registry: Registry, plugin: str) -> dict[str, Toolbox]:
    assert isinstance(registry.external, RuntimeTools)
    return {"tools": Toolbox(registry.external, plugin)}
