"""What users keep: tables, migrations and queries, on SQLite or PostgreSQL."""
