"""Dealing solvable hands of a chosen level."""

from solver.dealing.dealer import Deal, Dealer

__all__ = ["Deal", "Dealer"]
