"""Decks by the names that people know them by, and which deck is easier or harder than which."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from desktop.course.contents import stages
from desktop.hands.puzzle import Puzzle, have_own_targets
from desktop.text.language import tr
from desktop.text.names import listed, preset_names, rules_line, target_phrase
from solver.presets import PRESET_DATA
from solver.rules import CLASSIC, Rules, aimed_at, deck_rules, preset_key, verdict_rules


def easier_preset(rules: Rules) -> str | None:
    """Give the key of the preset one step easier than these rules. The easiest has none, nor have a user's own."""
    key = preset_key(rules)
    return PRESET_DATA[key].easier if key else None


def harder_preset(rules: Rules) -> str | None:
    """Give the key of the preset one step harder than these rules. The hardest has none, nor have a user's own."""
    key = preset_key(rules)
    return PRESET_DATA[key].harder if key else None


def deck_name(rules: Rules, saved: Mapping[str, Rules]) -> str:
    """Name a deck as a preset, by the name it was saved under, as the course, or else as "Your own rules"."""
    deck = deck_rules(rules)
    if key := preset_key(deck):
        return preset_names()[key]
    if name := next((name for name, each in saved.items() if deck_rules(each) == deck), ""):
        return name
    if any(deck_rules(stage.rules) == deck for stage in stages().values()):
        return tr("The course")
    return tr("Your own rules")


def distinct_deck_names(decks: Iterable[Rules], saved: Mapping[str, Rules]) -> list[str]:
    """Name decks for a list to choose from. Those that share a name are told apart by their rules."""
    return _told_apart([(deck_name(deck, saved), rules_in_full(deck)) for deck in decks])


def rules_in_full(rules: Rules) -> str:
    """Describe a deck by its target and its rules."""
    return f"{target_phrase(rules, bool(rules.targets))} · {rules_line(rules)}"


def sheets_of(puzzles: Iterable[Puzzle]) -> list[list[Puzzle]]:
    """Part puzzles into the fewest sheets, the largest first. A sheet may mix targets, but has one set of rules."""
    sheets: dict[Rules, list[Puzzle]] = {}
    for puzzle in puzzles:
        sheets.setdefault(aimed_at(verdict_rules(puzzle.rules), CLASSIC.target), []).append(puzzle)
    return sorted(sheets.values(), key=len, reverse=True)


def sheet_names(sheets: Iterable[Sequence[Puzzle]], saved: Mapping[str, Rules]) -> list[str]:
    """Name each sheet by the decks of its hands. Those that share a name are told apart by their rules."""
    described = []
    for sheet in sheets:
        decks = dict.fromkeys(deck_rules(puzzle.rules) for puzzle in sheet)
        names = dict.fromkeys(deck_name(deck, saved) for deck in decks)
        aim = target_phrase(sheet[0].rules, have_own_targets(sheet))
        described.append((listed(list(names)), f"{aim} · {rules_line(sheet[0].rules, dealt=False)}"))
    return _told_apart(described)


def _told_apart(described: Sequence[tuple[str, str]]) -> list[str]:
    """Give each name of these pairs, followed by its description if another has the same name."""
    uses = Counter(name for name, _ in described)
    return [name if uses[name] == 1 else f"{name} · {description}" for name, description in described]
