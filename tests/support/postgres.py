"""A PostgreSQL server of the suite's own."""

from bench import postgres
from tests.support.programs import missing


class Postgres(postgres.Postgres):
    def __init__(self):
        super().__init__(postgres.find_programs() or missing("PostgreSQL"), durable=False)
