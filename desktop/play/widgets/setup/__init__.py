"""Choosing a way to play, and the options that some ask for first."""
