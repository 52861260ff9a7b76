"""Looks and widgets that the pages share."""
