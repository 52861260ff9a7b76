"""A class list: its text as a table, a role for each column, and a tick for each row."""
