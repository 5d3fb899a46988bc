"""`otter people`: the operator's way back in when no admin can sign in."""

import click

from otter_platform.doors.cli.startup import as_operator


@click.group()
def people() -> None:
    """Manage accounts."""


@people.command("list")
def list_people() -> None:
    """Show everyone that this server knows."""
    for person in as_operator("list_people"):
        notes = ["admin"] * person["admin"] + ["address not verified"] * (not person["verified"])
        notes += ["deactivated"] * (not person["active"])
        click.echo(person["email"] + (f"  ({', '.join(notes)})" if notes else ""))


@people.command("reset-password")
@click.argument("email")
def reset_password(email: str) -> None:
    """Print a one-time link that sets the password of EMAIL, and makes the account if there is none."""
    link = as_operator("create_password_link", email=email)
    click.echo(f"Give this link to {link['email']}, and to nobody else. It works once, for a day:\n\n    {link['url']}")


@people.command()
@click.argument("email")
def verify(email: str) -> None:
    """Vouch that whoever holds the account EMAIL owns that address."""
    click.echo(f"{as_operator('verify_person', email=email)['email']} is verified.")


@people.command()
@click.argument("email")
def promote(email: str) -> None:
    """Make EMAIL an admin."""
    click.echo(f"{as_operator('edit_person', email=email, admin=True)['email']} is an admin.")


@people.command()
@click.argument("email")
def deactivate(email: str) -> None:
    """Shut EMAIL out at once, and close their connections."""
    click.echo(f"{as_operator('edit_person', email=email, active=False)['email']} is deactivated.")


@people.command()
@click.argument("email")
def reactivate(email: str) -> None:
    """Let EMAIL sign in again."""
    click.echo(f"{as_operator('edit_person', email=email, active=True)['email']} is active.")


def otter_commands() -> list[click.Command]:
    return [people]
