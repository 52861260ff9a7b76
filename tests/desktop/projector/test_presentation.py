"""What the projector shows, with no window."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject

from desktop.hands.puzzle import Puzzle
from desktop.hands.questions import DONE
from desktop.hands.slide import Slide
from desktop.hands.supply import Order
from desktop.projector.presentation import MOST_WAYS, Presentation, View
from desktop.work.jobs import Lane, close_lanes
from desktop.worksheets.composing.composer import Composer
from desktop.worksheets.request import Content, Look
from desktop.worksheets.slides import slide_of
from desktop.worksheets.worksheet import Worksheet
from solver import Rules, check
from solver.cards import hand_of
from solver.levels import Level
from solver.notation import write_equation
from solver.rules import CLASSIC
from solver.search.sameness import core_of
from solver.watch import Watch
from tests.waiting import wait_until


def slide(cards="2346", keyed=""):
    return Slide(Puzzle(hand_of(cards), CLASSIC), solution=check(keyed, list(cards)).expression if keyed else None)


def view_of(presentation):
    """What is on show once the workers have finished."""
    wait_until(lambda: not any(lane.busy for lane in presentation.findChildren(Lane)))
    return presentation.view


@pytest.fixture
def present(qapp, store):
    owner = QObject()

    def begin(*slides, order=None):
        presentation = Presentation(owner, store, slides, order)
        presentation.go_to(0)
        return presentation

    yield begin
    close_lanes(owner)
    owner.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert store.database.read("SELECT count(*) FROM attempts") == [(0,)], "what a class does is in nobody's record"


def test_without_an_order_it_stops_at_both_ends(present):
    shown = present(slide(), slide("3388"))
    assert shown.has_an_end
    shown.go_to(-1)
    assert shown.slide == slide()
    shown.go_to(5)
    assert shown.slide is None
    shown.go_to(shown.at - 1)
    assert shown.slide == slide("3388")


def test_past_the_end_there_is_nothing_to_show_or_judge(present):
    shown = present()
    for ask in (shown.hint, shown.step, shown.reveal, shown.show_ways, lambda: shown.judge("4*6")):
        ask()
        assert view_of(shown) == View()


def test_with_an_order_it_deals_and_an_earlier_hand_comes_back(present):
    shown = present(slide(), order=Order(CLASSIC, Level.HARD))
    assert not shown.has_an_end
    shown.reveal()
    view_of(shown)
    shown.go_to(1)
    assert shown.view.caption == "Dealing…"
    assert view_of(shown) == View()
    dealt = shown.slide
    assert dealt != slide()
    assert dealt.puzzle.level is Level.HARD
    shown.go_to(0)
    assert shown.slide == slide()
    assert shown.view == View()
    shown.go_to(1)
    assert shown.slide == dealt


def test_a_hand_that_cannot_be_dealt_gets_a_reason(present):
    shown = present(order=Order(Rules(1000, operators="+"), None))
    assert "No hand" in view_of(shown).caption
    assert shown.slide is None


def test_an_answer_that_was_still_being_sought_is_not_shown_on_the_next_hand(present):
    shown = present(slide(), slide("3388"))
    shown.reveal()
    shown.go_to(1)
    for lane in shown.findChildren(Lane):
        lane.wait()
    QCoreApplication.processEvents()
    assert shown.view == View()


def test_steps_go_to_the_solution_and_back_to_the_hand(present):
    shown = present(slide())
    shown.step()
    first = view_of(shown)
    assert first.gives_it_away
    shown.step()
    assert view_of(shown).caption != first.caption
    shown.step(-1)
    assert view_of(shown).caption == first.caption
    shown.step(99)
    assert view_of(shown).caption.endswith("= 24")
    shown.step(-99)
    assert view_of(shown) == View()


def test_the_ways_are_counted_and_as_many_as_fit_are_listed(present):
    shown = present(slide())
    shown.show_ways()
    view = view_of(shown)
    assert view.caption == "9 different solutions"
    assert view.gives_it_away
    assert len(view.ways) == MOST_WAYS
    assert len(set(map(core_of, view.ways))) == MOST_WAYS


def test_a_way_that_is_played_is_the_one_revealed(present):
    shown = present(slide())
    shown.show_ways()
    other = view_of(shown).ways[1]
    shown.play(other)
    shown.reveal()
    assert view_of(shown).caption == write_equation(other)


def test_the_solution_on_a_sheets_key_is_revealed_and_is_listed_first_and_once(present):
    keyed = slide(keyed="4*6*(3-2)")
    shown = present(keyed)
    shown.reveal()
    assert view_of(shown).caption == "4×6×(3−2) = 24"
    shown.show_ways()
    first, *others = view_of(shown).ways
    assert first == keyed.solution
    assert core_of(first) not in map(core_of, others)


@pytest.mark.parametrize("ask", [Presentation.step, Presentation.reveal, Presentation.show_ways])
def test_an_impossible_hand_is_said_to_have_no_solution(present, ask):
    shown = present(slide("1111"))
    ask(shown)
    assert view_of(shown).caption == "No solution"
    assert shown.view.gives_it_away


@pytest.mark.parametrize(
    ("cards", "answer", "is_right"),
    [
        ("2346", "4*6*(3-2)", True),
        ("2346", "2+3+4+6", False),
        ("2346", "4*6", False),
        ("2346", "no solution", False),
        ("1111", "no solution", True),
    ],
)
def test_an_answer_gets_its_verdict(present, cards, answer, is_right):
    shown = present(slide(cards))
    shown.judge(answer)
    assert view_of(shown).verdict is is_right


def test_a_wrong_claim_of_no_solution_gives_none_away(present):
    shown = present(slide())
    shown.judge("no solution")
    assert view_of(shown).caption == "This hand does have a solution."
    assert not shown.view.gives_it_away


def test_a_right_answer_becomes_the_way_that_is_shown(present):
    shown = present(slide(keyed="2*6+3*4"))
    shown.judge("4*6*(3-2)")
    assert view_of(shown).caption == "4×6×(3−2) = 24"
    shown.reveal()
    assert view_of(shown).caption == "4×6×(3−2) = 24"


def test_a_sheets_question_is_judged_as_its_kind_asks(present):
    sheet = Worksheet(CLASSIC, Look(), Composer(CLASSIC, Watch()).compose(Content(count=1, kind="missing")))
    shown = present(slide_of(sheet, 0, 0))
    shown.judge("99")
    assert view_of(shown).verdict is False
    assert shown.view.caption == "That is not the missing number."


def hints_to_the_end(shown):
    """The caption of each hint, until the whole solution is on show."""
    captions = []
    while not (shown.view.gives_it_away and not shown.view.frame.lit):
        assert len(captions) < 25
        shown.hint()
        captions.append(view_of(shown).caption)
    return captions


@pytest.mark.parametrize("cards", ["2346", "3692", "3377", "3388", "1579", "6666", "1277", "38", "349", "12345"])
def test_hints_alone_lead_to_a_whole_solution(present, cards):
    written, _ = hints_to_the_end(present(slide(cards)))[-1].split(" = ")
    assert check(written, list(cards)).correct


@pytest.mark.parametrize("hints_after_it", [0, 1, 2, 3])
def test_what_is_revealed_follows_the_classs_suggestion(present, hints_after_it):
    shown = present(slide())
    shown.hint()
    for key in ("2", "×", "1", "2", DONE):
        shown.press(key)
    for _ in range(hints_after_it):
        shown.hint()
        view_of(shown)
    shown.reveal()
    revealed = view_of(shown).caption
    assert revealed.startswith("2×")
    shown.step(99)
    assert view_of(shown).caption == revealed


def test_a_suggestion_that_fails_is_not_what_is_revealed(present):
    shown = present(slide("3692"))
    shown.hint()
    for key in ("3", "×", "8", DONE):
        shown.press(key)
    shown.reveal()
    assert view_of(shown).caption.startswith("6×")


def test_a_sheets_hand_takes_suggestions(present):
    shown = present(slide(keyed="2*6+3*4"))
    shown.hint()
    assert shown.question is not None


def test_hints_keep_to_the_key_of_a_question_that_is_posed_and_ask_nothing(present):
    shown = present(slide(keyed="2*6+3*4")._replace(posed="2 ○ 6 ○ 3 ○ 4 = 24"))
    shown.hint()
    assert shown.question is None
    assert hints_to_the_end(shown)[-1] == "2×6+3×4 = 24"


def test_hints_begin_afresh_on_a_pupils_right_answer(present):
    shown = present(slide())
    for _ in range(4):
        shown.hint()
        view_of(shown)
    shown.judge("2*6+3*4")
    captions = hints_to_the_end(shown)
    assert captions[0] == "Make 12 from 2 and 6. Make 12 from 3 and 4. Then 12 + 12 = 24."
    assert captions[-1] == "2×6+3×4 = 24"
