"""Alembic runs this for the core and for each plugin; `otter_platform.storage.migrate` hands it the connection."""

from alembic import context

from otter_platform.storage.revise import alembic_options

context.configure(
    connection=context.config.attributes["connection"], **alembic_options(context.config.attributes["revisions"])
)
with context.begin_transaction():
    context.run_migrations()
