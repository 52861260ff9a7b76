"""The presets, as plain data. To add a deck, add an entry here and translate its name."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Pack(NamedTuple):
    """Cards that are not four suits of 1 to the highest: how many there are of each, by its name."""

    usual: Mapping[str, int]
    special: Mapping[str, int] = {}  # such as fractions, or large numbers
    special_in_a_hand: range | None = None  # None leaves that to chance

    @property
    def cards(self) -> dict[str, int]:
        return {**self.usual, **self.special}


class Preset(NamedTuple):
    name: str  # in English
    age: int  # the youngest that it suits
    picture: str  # a hand, and after "=" its target if one is dealt
    rules: Mapping[str, Any] = {}  # the arguments of `Rules`
    pack: Pack | None = None  # its key is then the rules' `deck`
    # Where medium, hard and expert begin, so that the first hand need not wait for a sample. A test gives the values.
    cut_offs: tuple[float, ...] | None = None
    easier: str | None = None  # the key of the preset to advise if this is too hard
    harder: str | None = None


def _each(count: int, names: str | range) -> dict[str, int]:
    return dict.fromkeys(names.split() if isinstance(names, str) else map(str, names), count)


PRESET_DATA = {
    "adding": Preset(
        "Adding",
        age=5,
        picture="2 3 4 = 9",
        rules={"operators": "+-", "whole": True, "cards": 3, "highest": 7, "targets": (5, 15)},
        cut_offs=(5.097, 6.149, 6.335),
        harder="first-steps",
    ),
    "first-steps": Preset(
        "First steps",
        age=7,
        picture="2 3 4",
        rules={"whole": True, "cards": 3, "highest": 9},
        cut_offs=(7.644, 8.79),
        easier="adding",
        harder="beginner",
    ),
    "beginner": Preset(
        "Beginner",
        age=8,
        picture="A 2 3 4",
        rules={"whole": True, "max_step": 100},
        easier="first-steps",
        harder="classic",
    ),
    "classic": Preset("Classic", age=9, picture="4 4 10 10", easier="beginner", harder="full-deck"),
    "in-order": Preset(
        "Cards in order",
        age=9,
        picture="5 5 5 5",
        rules={"highest": 9, "in_order": True},
        cut_offs=(9.549, 12.089, 13.455),
        easier="beginner",
        harder="four-fours",
    ),
    "full-deck": Preset(
        "Full deck", age=10, picture="A J Q K", rules={"highest": 13}, easier="classic", harder="krypto"
    ),
    "big-numbers": Preset(
        "Big numbers",
        age=10,
        picture="84 70 2 4",
        rules={"highest": 99},
        cut_offs=(11.293, 14.928, 19.55),
        easier="full-deck",
        harder="countdown",
    ),
    "decimals": Preset(
        "Decimals",
        age=10,
        picture="0.5 1.5 4 8",
        pack=Pack(_each(4, range(1, 11)), _each(2, "0.2 0.4 0.5 0.6 0.8 1.2 1.5 2.5"), special_in_a_hand=range(1, 3)),
        cut_offs=(13.213, 15.463, 17.871),
        easier="full-deck",
        harder="fractions",
    ),
    "fractions": Preset(
        "Fractions",
        age=10,
        picture="1/2 3/4 6 8",
        pack=Pack(_each(4, range(1, 11)), _each(2, "1/2 1/3 2/3 1/4 3/4 1/5 1/6"), special_in_a_hand=range(1, 3)),
        cut_offs=(14.804, 16.337, 20.389),
        easier="decimals",
        harder="negatives",
    ),
    "krypto": Preset(
        "Krypto",
        age=10,
        picture="18 10 9 6 3 = 16",
        rules={"cards": 5, "targets": (1, 25)},
        pack=Pack(_each(3, range(1, 7)) | _each(4, range(7, 11)) | _each(2, range(11, 18)) | _each(1, range(18, 26))),
        cut_offs=(11.773, 13.903, 14.536),
        easier="full-deck",
        harder="countdown",
    ),
    "countdown": Preset(
        "Countdown",
        age=11,
        picture="75 50 9 6 2 1 = 779",
        rules={"whole": True, "any_cards": True, "cards": 6, "targets": (100, 999)},
        pack=Pack(_each(2, range(1, 11)), _each(1, "25 50 75 100")),
        cut_offs=(13.059, 16.404, 19.288),
        easier="krypto",
    ),
    "negatives": Preset(
        "Negative numbers",
        age=12,
        picture="-2 -8 7 A",
        rules={"highest": 13, "red_negative": True},
        cut_offs=(11.442, 14.303, 15.824),
        easier="full-deck",
        harder="krypto",
    ),
    "four-fours": Preset(
        "Four fours",
        age=12,
        picture="4 4 4 4 = 10",
        rules={"operators": "+-*/^√!", "join_digits": True, "targets": (1, 100)},
        pack=Pack(_each(4, "4")),
        cut_offs=(17.104, 28.693),
        easier="in-order",
    ),
}
PACKS = {key: preset.pack for key, preset in PRESET_DATA.items() if preset.pack}
