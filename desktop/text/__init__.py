"""All that the program says: translation, and the solver's results as sentences."""
