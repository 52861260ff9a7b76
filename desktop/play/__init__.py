"""The Play page: a round as a plain model, the game that moves it on, and the widgets that show it."""
