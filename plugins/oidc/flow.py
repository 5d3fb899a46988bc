"""The authorization code flow, with PKCE and a nonce."""

import logging
import secrets
from collections.abc import Mapping
from typing import Any

from authlib.oidc.core import CodeIDToken
from joserfc import jwt
from joserfc.errors import JoseError
from joserfc.jwk import KeySet
from joserfc.jws import JWSRegistry

from otter_platform.api import Forbidden, Identity, SignInAttempt
from otter_plugins.oidc.provider import connected, get_json
from otter_plugins.oidc.settings import ANY_DOMAIN, OidcSettings

log = logging.getLogger(__name__)

# Only those with a public key: never `none`, and never a shared secret.
ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA", "Ed25519"]
CLOCK_SKEW_SECONDS = 120
GOOGLE = "https://accounts.google.com"
_GMAIL = ("gmail.com", "googlemail.com")
_UNTRUSTED = "The sign-in provider's answer did not pass its checks. The server's log has the cause."


def begin(settings: OidcSettings, attempt: SignInAttempt) -> str:
    verifier, nonce = secrets.token_urlsafe(48), secrets.token_urlsafe(24)
    attempt.kept.update(verifier=verifier, nonce=nonce)
    with connected(settings, attempt.callback_url) as (client, metadata):
        url: str = client.create_authorization_url(
            metadata["authorization_endpoint"], attempt.state, code_verifier=verifier, nonce=nonce
        )[0]
    return url


def finish(settings: OidcSettings, attempt: SignInAttempt, answer: Mapping[str, str]) -> Identity:
    if "error" in answer or "code" not in answer:
        reason = answer.get("error_description") or answer.get("error") or "no code"
        raise Forbidden(f"The sign-in provider did not sign you in: {reason[:200].rstrip('.')}.")
    with connected(settings, attempt.callback_url) as (client, metadata):
        if answer.get("iss", metadata["issuer"]) != metadata["issuer"]:
            raise _untrusted("the answer names another issuer")
        tokens = client.fetch_token(
            metadata["token_endpoint"],
            grant_type="authorization_code",
            code=answer["code"],
            code_verifier=attempt.kept["verifier"],
        )
        expected = {"client_id": settings.client_id, "nonce": attempt.kept["nonce"]}
        claims = _checked_claims(tokens, get_json(client, metadata["jwks_uri"]), metadata["issuer"], expected)
        if ("email" not in claims or _verified(claims) is None) and metadata.get("userinfo_endpoint"):
            # Take both `email` and `email_verified` from userinfo, because one response cannot vouch for another's
            # address.
            subject, claims = claims["sub"], get_json(client, metadata["userinfo_endpoint"], with_token=True)
            if claims.get("sub") != subject:
                raise _untrusted("its userinfo is about someone else")
    return _identity(settings, claims)


def _checked_claims(tokens: Mapping[str, Any], keys: Any, issuer: str, expected: dict[str, str]) -> dict[str, Any]:
    registry = JWSRegistry(algorithms=ALGORITHMS, strict_check_header=False)
    try:
        token = jwt.decode(tokens["id_token"], KeySet.import_key_set(keys), registry=registry)
        params = {**expected, "access_token": tokens.get("access_token")}
        claims = CodeIDToken(token.claims, token.header, {"iss": {"essential": True, "values": [issuer]}}, params)
        claims.validate(leeway=CLOCK_SKEW_SECONDS)
    except JoseError as error:
        raise _untrusted(repr(error)) from None
    return dict(claims)


def _verified(claims: Mapping[str, Any]) -> object:
    """Microsoft Entra ID sends no `email_verified`. Its own claim says that the owner of the domain is verified."""
    return claims.get("email_verified", claims.get("xms_edov"))


def _identity(settings: OidcSettings, claims: Mapping[str, Any]) -> Identity:
    email, name = claims.get("email"), claims.get("name")
    if not isinstance(email, str) or "@" not in email:
        raise Forbidden("The sign-in provider gave no email address for you. It must allow the scope `email`.")
    # Some providers send it as text.
    if not settings.trust_emails and _verified(claims) not in (True, "true", "True", "1"):
        raise Forbidden(f"The sign-in provider has not verified {email}. Verify it there, and try again.")
    # In lower case the Kelvin sign is a k, which would make this another person's address.
    if any(each.lower().isascii() and not each.isascii() for each in email):
        raise Forbidden(f"{email} cannot be told apart from another address.")
    domain = email.rpartition("@")[2].lower()
    # Anyone can make a Google account with an address that they once had. Only `hd` shows that its domain manages it.
    if (settings.issuer or "").rstrip("/") == GOOGLE and domain not in _GMAIL and not claims.get("hd"):
        raise Forbidden(f"Google does not vouch for {email}. Use a Gmail or Google Workspace account.")
    if settings.domains and not settings.domains & {domain, ANY_DOMAIN}:
        raise Forbidden(f"Addresses at {domain} cannot sign in here. Use your organisation's account.")
    return Identity(email, name if isinstance(name, str) else "", may_sign_up=bool(settings.domains))


def _untrusted(cause: str) -> Forbidden:
    log.warning("A sign-in was refused: %s", cause)
    return Forbidden(_UNTRUSTED)
