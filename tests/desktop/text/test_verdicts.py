import ast
from string import Formatter
from typing import get_args

import pytest

from desktop.storage.troubles import Notice, Trouble
from desktop.text import refusals, verdicts
from desktop.text.app_refusal import AppCause
from desktop.text.language import speaking
from desktop.ui.notices import notice_sentence
from solver.causes import Objection, RefusalCause, StopCause, VerdictCause
from tests.stores import ROOT

ALWAYS_GIVEN = {"digits", "most"}


@pytest.mark.parametrize(
    ("causes", "sentences"),
    [
        (VerdictCause, verdicts.answer_sentences),
        (Objection, verdicts.move_sentences),
        (RefusalCause, refusals.refusal_sentences),
        (AppCause, refusals.application_sentences),
        (StopCause, refusals.stopped_sentences),
    ],
)
def test_every_cause_is_worded_in_both_languages(causes, sentences):
    """mypy proves that no cause outside these sets is ever given."""
    english = sentences()
    with speaking("zh"):
        chinese = sentences()
    assert set(english) == set(get_args(causes))
    assert [cause for cause in english if english[cause] == chinese[cause]] == []


def test_no_cause_has_two_meanings():
    causes = [cause for kind in (VerdictCause, RefusalCause, AppCause) for cause in get_args(kind)]
    assert len(causes) == len(set(causes))


def test_each_refusal_brings_the_details_that_its_sentence_needs():
    checked = 0
    for path in (*ROOT.glob("desktop/**/*.py"), *ROOT.glob("solver/**/*.py")):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("Refusal", "AppRefusal", "Mistake"):
                given = {keyword.arg for keyword in call.keywords}
                if isinstance(call.args[0], ast.Constant) and None not in given:
                    sentence = verdicts.usual_sentences()[call.args[0].value]
                    needed = {name for _, name, _, _ in Formatter().parse(sentence) if name}
                    assert needed <= given | ALWAYS_GIVEN, f"{path}:{call.lineno}"
                    checked += 1
    assert checked > 50


def test_every_trouble_of_the_store_has_its_own_sentence():
    assert len({notice_sentence(Notice(trouble, ROOT)) for trouble in Trouble}) == len(Trouble)
