"""Card art, the icon, the style sheet and translations, read with importlib.resources."""
