"""A teacher's own list of hands, read as it was really saved or typed.

The hand in a line is its longest run of cards. Whatever stands so near the run that it may be one more card is a
doubt. The lines are judged together: a doubt is settled if the hand is as long as the others without it, and
otherwise the line is refused by its number. A key is a solution written beside the hand.
"""
