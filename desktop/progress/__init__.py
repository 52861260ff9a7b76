"""The Progress page: figures, charts and the mistake book."""
