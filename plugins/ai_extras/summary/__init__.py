"""A board's summary. The facts are the database's; a model, if there is one, only words them."""

from otter_plugins.ai_extras.summary import operations

__all__ = ["operations"]
