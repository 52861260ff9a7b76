"""A teacher's own list of hands, read as it was really saved or typed.

A line's hand is its longest run of cards, and a key is a solution written beside it. Whatever may be one more card is
a doubt, which is settled if the hand is as long as the others without it; otherwise the line is refused. A number that
is no card, target, numbering or part of a key is listed with its hand as unused.
"""
