"""One mail over one SMTP connection."""

import smtplib
import ssl
from contextlib import closing, suppress
from datetime import UTC, datetime
from email import policy
from email.errors import MessageError
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import make_msgid

from otter_platform.api import BadInput, Mail, Unavailable
from otter_plugins.mail.settings import SmtpSettings

TIMEOUT_SECONDS = 30


def deliver(mail: Mail, settings: SmtpSettings) -> None:
    recipient = _recipient(mail.to)
    server = f"The mail server {settings.smtp_host}:{settings.port}"
    try:
        with closing(_connect(settings)) as smtp:
            if settings.smtp_security == "starttls":
                smtp.starttls(context=_tls(settings))  # raises, and never goes on in the clear, if it is not offered
            if settings.smtp_user and settings.smtp_password:
                smtp.login(settings.smtp_user, settings.smtp_password.get_secret_value())
            smtp.ehlo_or_helo_if_needed()
            if not recipient.isascii() and not smtp.has_extn("smtputf8"):
                raise BadInput(f"{server} takes only ASCII addresses.")
            smtp.send_message(_message(mail, recipient, settings.sender), settings.sender.addr_spec, [recipient])
            # The mail has been sent, so an error while disconnecting must not cause it to be sent again.
            with suppress(OSError):
                smtp.quit()
    except smtplib.SMTPRecipientsRefused as error:
        [(code, reason)] = error.recipients.values()
        raise _refusal(f"{server} refused the address", code, reason) from None
    except smtplib.SMTPDataError as error:
        raise _refusal(f"{server} refused the mail", error.smtp_code, error.smtp_error) from None
    except smtplib.SMTPAuthenticationError:
        raise Unavailable(f"{server} refused the login. Check OTTER_SMTP_USER and OTTER_SMTP_PASSWORD.") from None
    except ssl.SSLCertVerificationError as error:
        raise Unavailable(f"{server} has a certificate that is not trusted: {error.verify_message}.") from None
    except OSError as error:
        raise Unavailable(f"{server} did not take the mail: {error}") from None


def _connect(settings: SmtpSettings) -> smtplib.SMTP:
    # Left to name itself, smtplib looks up this machine, which can take seconds.
    place = (settings.smtp_host or "", settings.port, settings.sender.domain)
    if settings.smtp_security == "tls":
        return smtplib.SMTP_SSL(*place, timeout=TIMEOUT_SECONDS, context=_tls(settings))
    return smtplib.SMTP(*place, timeout=TIMEOUT_SECONDS)


def _tls(settings: SmtpSettings) -> ssl.SSLContext:
    return ssl.create_default_context(cafile=settings.smtp_ca_file)


def _recipient(address: str) -> str:
    """Mail's syntax reads some addresses as others: `a(b)@c` is `a@c` with a comment. Such a one gets nothing."""
    with suppress(ValueError, IndexError, MessageError):
        ascii_twin = "".join(each if each.isascii() or not each.isprintable() else "x" for each in address)
        if "=?" not in address and Address(addr_spec=ascii_twin).addr_spec == ascii_twin:
            return address
    raise BadInput("Mail cannot be sent to an address of that form.")


def _message(mail: Mail, recipient: str, sender: Address) -> EmailMessage:
    message = EmailMessage(policy.SMTP.clone(cte_type="7bit"))
    message["From"] = sender
    message["To"] = recipient
    # The header's parser would decode what looks like an encoded word, line breaks included.
    message["Subject"] = mail.subject.replace("=?", "=\u200b?")
    message["Date"] = datetime.now(UTC)
    message["Message-ID"] = make_msgid(domain=sender.domain)
    message["Auto-Submitted"] = "auto-generated"
    message.set_content(mail.text)
    return message


def _refusal(what: str, code: int, reason: bytes | str) -> Exception:
    text = reason.decode(errors="replace") if isinstance(reason, bytes) else reason
    return (BadInput if code >= 500 else Unavailable)(f"{what}: {code} {' '.join(text.split())[:300]}")
