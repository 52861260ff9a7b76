"""How much work each act of a search counts for, so that a limit on work falls in the same place everywhere.

The weights follow measured times: `python -m tests.benchmarks.work` shows how well. Changing one changes the hands that
a seed gives under slow rules.
"""

SECOND = 3_000_000  # about as much as is done in a second on the computer that was measured

NEED = 1  # one result of undoing an operator
PAIR = 6  # applying an operator to two values
OWN_PAIR = 64  # the same, for an operator that has no shortcuts
DECK_VALUE = 2  # more for a try at building, for each different card of the deck
WAY = 12  # one way of making a solution, or a part of one
SPLIT = 20  # looking at one split of a pile
GOAL = 100  # asking whether or how a pile makes a value, for the first time
HAND = 160  # one question about a whole hand
BUILDING = 160  # one try at building a hand
SOLUTION = 400  # writing out a solution and weighing it
