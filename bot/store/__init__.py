"""All SQL. Queries are plain functions of a connection, run by `Database.run`."""
