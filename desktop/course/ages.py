"""The ages that a new player chooses from, and how each begins."""

from typing import NamedTuple


class Age(NamedTuple):
    years: str  # as shown on its picture
    preset: str
    answering: str
    first_stage: str
    is_read_to: bool = False


AGES = {  # by the youngest age of each, which is what is saved
    5: Age("5–6", "adding", "combine", "first-clicks", is_read_to=True),
    7: Age("7", "first-steps", "combine", "the-rest", is_read_to=True),
    8: Age("8", "beginner", "combine", "three-cards"),
    9: Age("9–10", "classic", "write", "keep-3"),
    11: Age("11+", "full-deck", "write", "give-up-a-try"),
}
