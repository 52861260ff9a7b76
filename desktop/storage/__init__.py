"""All that is saved, under one folder."""
