"""Signing in at an OpenID Connect provider, once the operator has named one."""

from functools import partial

from otter_platform.api import Plugin, SignInMethod
from otter_plugins.oidc.settings import OidcSettings

plugin = Plugin(
    "oidc",
    title="Single sign-on",
    description="Signing in with the organisation's account, by OpenID Connect.",
    api=1,
    per_board=False,
    server_settings=OidcSettings,
)


@plugin.hook
def otter_sign_in_methods(settings: OidcSettings) -> list[SignInMethod]:
    if settings.issuer is None:
        return []
    # Authlib's client is slow to import, and most servers never need it.
    from otter_plugins.oidc.flow import begin, finish

    return [SignInMethod("oidc", settings.title, partial(begin, settings), partial(finish, settings))]
