"""The green table, and all that is drawn on it."""
