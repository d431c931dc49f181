"""The tables. Every module here is found and imported by `damka.store.schema.all_tables`."""
