"""Delivers the server's mail by SMTP, once the operator has named a server."""

from otter_platform.api import Mail, Plugin
from otter_plugins.mail.settings import SmtpSettings
from otter_plugins.mail.smtp import deliver

plugin = Plugin(
    "mail",
    title="Mail",
    description="Sends invitations, password links and notifications by SMTP.",
    api=1,
    per_board=False,
    server_settings=SmtpSettings,
)


@plugin.hook
def otter_can_send_mail(settings: SmtpSettings) -> bool:
    return settings.smtp_host is not None


@plugin.hook
def otter_send_mail(mail: Mail, settings: SmtpSettings) -> None:
    deliver(mail, settings)
