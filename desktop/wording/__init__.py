"""The solver's data as sentences in the current language. Nothing here needs more of Qt than QtCore."""
