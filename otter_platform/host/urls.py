"""Checking an address that a user supplies, when it is saved."""

from otter_platform.model.errors import BadInput
from otter_platform.operations.context import Context
from otter_platform.operations.outbound import FetchRefused, checked_url


def check_url(ctx: Context, url: str, field: str = "url") -> str:
    """Give the URL's host, or raise BadInput if it could never be fetched. Nothing is looked up or connected to."""
    try:
        return checked_url(url, ctx.runtime.settings.private_targets).host
    except FetchRefused as error:
        raise BadInput(f"{field}: {error.message}", field=field) from None
