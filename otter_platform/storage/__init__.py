"""Tables, connections and migrations: the only package that knows SQLite from PostgreSQL."""
