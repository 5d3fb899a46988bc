"""Delivery by SMTP, against a real server on loopback."""

import ssl

import pytest
from aiosmtpd.smtp import AuthResult
from pydantic import ValidationError

from otter_platform.api import BadInput, Mail, Unavailable
from otter_plugins.mail.settings import SmtpSettings
from otter_plugins.mail.smtp import deliver
from tests.support.certificates import write_certificate
from tests.support.mailbox import Mailbox

pytestmark = [pytest.mark.plugin("mail"), pytest.mark.filterwarnings("ignore:Session.login_data")]
HELLO = Mail("bo@otter.test", "Hello", "Hello.")


def settings(mailbox, **changes):
    usual = {"smtp_host": "localhost", "smtp_port": mailbox.port, "smtp_security": "none"}
    return SmtpSettings(**usual | {"mail_from": "Bøards <boards@otter.test>"} | changes)


@pytest.mark.parametrize("security", ["starttls", "tls"])
def test_it_logs_in_only_to_a_server_that_it_trusts(tmp_path, security):
    certificate = write_certificate(tmp_path / "mx.pem", "localhost")
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate)
    logins = []

    def check(_server, _session, _envelope, _mechanism, login):
        logins.append(login.password)
        return AuthResult(success=login.password == b"right", handled=False)

    options = {"tls": context, "auth_require_tls": False} if security == "tls" else {"tls_context": context}
    good = {"smtp_security": security, "smtp_user": "otter", "smtp_password": "right", "smtp_ca_file": certificate}
    with Mailbox(authenticator=check, **options) as mailbox:
        for wrong in ({"smtp_ca_file": None}, {"smtp_host": "127.0.0.1"}):
            with pytest.raises(Unavailable, match="not trusted"):
                deliver(HELLO, settings(mailbox, **good | wrong))
        assert logins == []
        with pytest.raises(Unavailable, match="refused the login"):
            deliver(HELLO, settings(mailbox, **good | {"smtp_password": "wrong"}))
        deliver(HELLO, settings(mailbox, **good))
    assert [(each["From"], each["To"]) for each in mailbox.messages] == [("Bøards <boards@otter.test>", HELLO.to)]


def test_it_does_not_fall_back_to_plain_text():
    with Mailbox() as mailbox, pytest.raises(Unavailable, match="STARTTLS"):
        deliver(HELLO, settings(mailbox, smtp_security="starttls"))
    assert mailbox.messages == []
    with pytest.raises(Unavailable, match="did not take the mail"):
        deliver(HELLO, settings(mailbox))


def test_users_text_stays_text():
    subjects = {
        "a\r\nBcc: spy@otter.test\u2028b\x85c\x00d": "a Bcc: spy@otter.test b c d",
        "=?utf-8?q?a=0D=0ABcc:_spy@otter.test?=": "=\u200b?utf-8?q?a=0D=0ABcc:_spy@otter.test?=",
        "Größe 日本語 <b>": "Größe 日本語 <b>",
        "x" * 5_000: "x" * 199 + "…",
    }
    text = "Größe\n.\nMAIL FROM:<spy@otter.test>\n" + "y" * 2_000 + "\n"
    with Mailbox(enable_SMTPUTF8=True) as mailbox:
        for typed, shown in subjects.items():
            deliver(Mail(HELLO.to, typed, text), settings(mailbox))
            mail = mailbox.messages.pop()
            assert (mail["Subject"].strip(), mail["Bcc"], mail.recipients) == (shown, None, [HELLO.to])
            assert mail.get_content().replace("\r\n", "\n") == text
        for address in ("a(b)@otter.test", "group:a@otter.test", "a\\@otter.test", "=?utf-8?q?b?=@otter.test"):
            with pytest.raises(BadInput, match="address of that form"):
                deliver(Mail(address, "", ""), settings(mailbox))
        for address in ("o'neil+x@otter.test", "zoë@otter.test"):
            deliver(Mail(address, "", ""), settings(mailbox))
            assert mailbox.messages.pop().recipients == [address]


@pytest.mark.parametrize(
    ("wrong", "phrase"),
    [
        ({"smtp_host": "mx.example"}, "needs OTTER_MAIL_FROM"),
        ({"smtp_host": "mx.example:587"}, "OTTER_SMTP_PORT"),
        ({"mail_from": "a@otter.test\nBcc: b@otter.test"}, "must look like"),
        ({"smtp_user": "otter"}, "go together"),
        ({"smtp_user": "otter", "smtp_password": "x", "smtp_security": "none"}, "in the clear"),
    ],
)
def test_wrong_settings_are_named(wrong, phrase):
    with pytest.raises(ValidationError, match=phrase):
        SmtpSettings(**wrong)
