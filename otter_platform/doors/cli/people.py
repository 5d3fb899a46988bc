"""`otter people`: the operator's way back in when no admin can sign in."""

from typing import Any

import click

from otter_platform.doors.cli.opening import opened_platform, read_settings


@click.group()
def people() -> None:
    """Manage accounts."""


@people.command("list")
def list_people() -> None:
    """Show everyone that this server knows."""
    for person in as_operator("list_people"):
        notes = ["admin"] * person["admin"] + ["address not verified"] * (not person["verified"])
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


def as_operator(operation: str, **arguments: Any) -> Any:
    """Whoever can run this command can also open the database, so they count as an admin."""
    from otter_platform.kernel.records import Caller, Person

    settings = read_settings()
    # Run from the wrong folder, this would make an empty database and print a link that no server knows.
    if settings.database_url is None and not settings.data_dir.exists():
        raise click.ClickException(
            f"There is no data in {settings.data_dir.resolve()}. "
            "Set OTTER_DATA_DIR or OTTER_DATABASE_URL as the server has it."
        )
    operator = Caller(Person(id="", email="operator", name="", verified=True, is_admin=True))
    with opened_platform() as platform:
        return platform.dispatcher.call(operator, operation, arguments)
