"""Playing cards, as they look on the screen and on the page."""
