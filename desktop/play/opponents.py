"""The three characters that the computer plays in a duel: how each plays, and what each says."""

from enum import Enum, auto
from typing import NamedTuple

from desktop.text.language import tr
from desktop.text.remark import Words


class Mood(Enum):
    """An opponent's expression. Its picture has a square for each, in this order."""

    WAITING = auto()
    THINKING = auto()
    NEARLY_THERE = auto()
    PLEASED = auto()
    ADMIRING = auto()
    KIND = auto()


class Reaction(NamedTuple):
    """How an opponent looks, and what it says."""

    mood: Mood
    words: Words


class Lines(NamedTuple):
    """What an opponent says in its own manner. Nothing here depends on the cards, so none can give a hand away."""

    name: str
    strength: str
    greeting: str
    thinking: tuple[str, ...]
    nearly_there: str
    admiring: tuple[str, ...]
    after_a_miss: str
    after_losing: str
    after_winning: str


class Opponent(NamedTuple):
    picture: str  # in resources/opponents
    pace: float  # times the usual seconds of thinking
    seconds_to_answer: int  # that the player has after buzzing
    is_patient: bool = False  # it allows a second go at each hand, and waits through every pause

    def lines(self) -> Lines:
        return {"tortoise": _tortoise, "fox": _fox, "robot": _robot}[self.picture]()


# The keys are saved in `DuelSetup.opponent`.
OPPONENTS = {
    "slow": Opponent("tortoise", pace=3.0, seconds_to_answer=45, is_patient=True),
    "steady": Opponent("fox", pace=1.0, seconds_to_answer=20),
    "quick": Opponent("robot", pace=0.4, seconds_to_answer=15),
}


def _tortoise() -> Lines:
    return Lines(
        name=tr("Moss"),
        strength=tr("Slow and gentle"),
        greeting=tr("Hello! I am Moss. I like to take my time."),
        thinking=(tr("Hmm, let me see…"), tr("One card at a time…"), tr("Slowly, slowly…")),
        nearly_there=tr("Ooh, I am nearly there…"),
        admiring=(tr("Oh! You found it!"), tr("Lovely! I was still looking."), tr("I liked watching that!")),
        after_a_miss=tr("Never mind. I get stuck too."),
        after_losing=tr("You did it! Will you play with me again?"),
        after_winning=tr("Thank you for playing with me. Shall we go again?"),
    )


def _fox() -> Lines:
    return Lines(
        name=tr("Ginger"),
        strength=tr("Keen and steady"),
        greeting=tr("Hi! I am Ginger. Let us sniff out some answers!"),
        thinking=(tr("Where is it hiding…"), tr("What shall I try…"), tr("Sniff, sniff…")),
        nearly_there=tr("Aha, I am on the trail…"),
        admiring=(tr("Wow, well spotted!"), tr("So that is where it was hiding!"), tr("You got there first!")),
        after_a_miss=tr("It was worth a try."),
        after_losing=tr("Well played! You won it fair and square."),
        after_winning=tr("That was fun! Will you race me again?"),
    )


def _robot() -> Lines:
    return Lines(
        name=tr("Zip"),
        strength=tr("Very quick"),
        greeting=tr("Beep! I am Zip. I love numbers."),
        thinking=(tr("Reading the cards…"), tr("Whirr, whirr…"), tr("Trying, trying…")),
        nearly_there=tr("Beep beep! Almost done…"),
        admiring=(
            tr("Beep! Quicker than a robot!"),
            tr("My lights are flashing. Well found!"),
            tr("Checked: correct!"),
        ),
        after_a_miss=tr("That is all right. Robots slip too."),
        after_losing=tr("You beat a robot! Beep beep, hooray!"),
        after_winning=tr("Good game! My battery is ready for another."),
    )
