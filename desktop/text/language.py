"""Translation. Each language is one catalogue in resources/translations/, named after the language's code.

Each thread may speak its own language: a worksheet's need not be the window's.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from gettext import c2py
from importlib.resources import files

ENGLISH = "en"  # the language of the source, which is used where no other can be
CATALOGUES = files("resources") / "translations"

_override: ContextVar[str | None] = ContextVar("language", default=None)
_chosen: str | Callable[[], str] = ENGLISH
_compiled_rule = cache(c2py)


@dataclass(frozen=True)
class Catalogue:
    """All that the program knows of one language. The translations are keyed by their English."""

    name: str  # in the language itself
    english_name: str
    locale: str  # for dates, and for Qt's own texts
    plural_rule: str  # as gettext writes it: which form to use for the number n
    textbook_brackets: bool  # whether paper nests brackets as [( )]
    texts: dict[str, str | list[str]]  # a text with a count has a list of forms
    data: dict[str, str]


@cache
def languages() -> list[str]:
    """List the code of each language that has a catalogue."""
    return sorted(file.name.removesuffix(".json") for file in CATALOGUES.iterdir() if file.name.endswith(".json"))


@cache
def catalogue(language: str) -> Catalogue:
    """Load the catalogue of the language with this code."""
    return Catalogue(**json.loads((CATALOGUES / f"{language}.json").read_bytes()))


def system_language() -> str:
    """Give the computer's language if there is a catalogue for it, or else English."""
    from PySide6.QtCore import QLocale  # a command that says nothing in words need not wait for Qt

    preferred = next(iter(QLocale.system().uiLanguages()), "").partition("-")[0]
    return preferred if preferred in languages() else ENGLISH


def current_language() -> str:
    """Give the code of this thread's language: that set by `speaking`, or else that chosen for all threads."""
    if callable(_chosen):
        choose_language(_chosen())
    return _override.get() or str(_chosen)


def choose_language(language: str | Callable[[], str]) -> None:
    """Set the language of all threads. If it is given as a function, that is called when it is first needed."""
    global _chosen
    _chosen = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use this language for a while, on this thread only."""
    token = _override.set(language)
    try:
        yield
    finally:
        _override.reset(token)


def tr(english: str, count: int = 0) -> str:
    """Translate a text, in the plural form for `count` if it has several. Give it a literal, so that it is found."""
    words = catalogue(current_language())
    text = words.texts.get(english) or english
    return text if isinstance(text, str) else text[_compiled_rule(words.plural_rule)(count)]


def tr_data(english: str) -> str:
    """Translate a text that is data: one of resources/course.toml, or a preset's name."""
    return catalogue(current_language()).data.get(english) or english
