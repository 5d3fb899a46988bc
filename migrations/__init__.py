"""The revisions of the core, and the Alembic environment that the core and every plugin share."""
