"""Opening a database, its schema, and what SQLite and PostgreSQL do differently."""
