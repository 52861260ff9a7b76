"""The Make 24 application: the window and the command."""

__version__ = "1.2.0"
