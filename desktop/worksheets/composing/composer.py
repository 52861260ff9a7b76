"""Choosing a sheet's hands, and making questions of them."""

import random
from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import replace
from itertools import chain, cycle, islice
from typing import NamedTuple

from desktop.course.exercises import plan_in_focus
from desktop.hands.puzzle import Puzzle
from desktop.lists.hands.model import HandList
from desktop.storage.puzzles import numbers_of
from desktop.text.app_refusal import AppRefusal
from desktop.worksheets.composing import own_hands
from desktop.worksheets.composing.candidates import candidates, impossible_hands
from desktop.worksheets.composing.question_maker import QuestionMaker
from desktop.worksheets.composing.sharing import choose_hands
from desktop.worksheets.kinds.kind import read_solution
from desktop.worksheets.question import Question, Sets
from desktop.worksheets.request import Content, Swap
from solver.cards import hand_of
from solver.dealing import Dealer
from solver.decks import Draw, draw_key
from solver.hints import Plan, plans_for
from solver.levels import LEVELS, Level
from solver.refusal import Refusal
from solver.rules import CLASSIC, Rules, aimed_at
from solver.search.sameness import core_of
from solver.solving import Solver
from solver.watch import Watch

Printed = Set[str]  # the numbers of the hands that were printed before

_LOOKED_AT_FOR_A_SWAP = 2000
_LOOKED_AT_FOR_AN_EXAMPLE = 8


class SheetExample(NamedTuple):
    """A question to show solved above the others, with the plan that leads to its solution."""

    question: Question
    plan: Plan | None


class Composer:
    """Deals hands and makes questions of them. The same request always gives the same sets, whatever came before.

    It belongs to one thread at a time.
    """

    def __init__(self, rules: Rules, watch: Watch) -> None:
        self.rules = rules
        self._watch = watch
        self._dealer = Dealer(Solver(rules, watch))

    def begin_request(self, own_hands: Iterable[Draw] | None = None) -> None:
        """Reset the solver if its work is limited, so that what it cached earlier cannot change the result."""
        has_a_large_hand = any(len(draw.hand) > CLASSIC.cards for draw in own_hands or ())
        if has_a_large_hand or not self._dealer.has_no_limits:
            self._dealer.solver.forget()
            self._dealer = Dealer(Solver(self.rules, self._watch))

    def compose(self, content: Content, printed: Printed = frozenset()) -> Sets:
        """Make the sets of questions for a whole request."""
        self.begin_request(content.own_hands)
        return self.compose_part(content, printed)

    def compose_part(self, content: Content, printed: Printed = frozenset()) -> Sets:
        """Make some of the sets of a request, after `begin_request`."""
        if content.own_hands == ():
            raise AppRefusal("no-hands-listed")
        content.check_size()
        chance = random.Random(content.seed)
        if content.own_hands:
            makers = self._section_makers(replace(content, impossible=0))
            sheets = own_hands.in_other_orders(self._own_questions(content.own_hands, makers), content.sets, chance)
        else:
            makers = self._section_makers(content)
            sheets = self._deal(makers, content.sets, chance, printed)
            swapped_out: set[object] = set()
            for swap in content.swaps:
                self._swap(sheets, swap, makers, random.Random(f"{content.seed} {swap}"), printed, swapped_out)
        return Sets(tuple(makers[each.section].with_all_answers(each) for each in sheet) for sheet in sheets)

    def example(self, content: Content, sets: Sets) -> SheetExample | None:
        """Choose an easy question like the first, if possible on a hand that no set has. Call it after `compose`."""
        first = self._section_makers(replace(content, impossible=0))[sets[0][0].section].content
        maker = QuestionMaker(replace(first, mix=(), levels=LEVELS, ways=1, all_solutions=False), self._dealer)
        chance, used = random.Random(content.seed), self._hand_keys(chain(*sets))
        found = candidates(maker, self._dealer, chance, lambda draw: draw_key(draw, self.rules) in used)
        draws = [draw for draw, _ in islice(found, _LOOKED_AT_FOR_AN_EXAMPLE)]
        draws.sort(key=lambda draw: (draw_key(draw, self.rules) in used, maker.hardness(draw)))
        question = maker.question(self._dealer.deck.lay_out(draws[0], chance)) if draws else None
        return SheetExample(question, self._plan_of(question)) if question else None

    def vet(self, listed: HandList) -> own_hands.Vetted:
        """Sort a teacher's list into usable hands, faulty lines and repeats."""
        self.begin_request(Draw(hand_of(each.cards)) for each in listed.hands)
        return own_hands.vet(listed, self._dealer)

    def level_of(self, draw: Draw) -> Level | None:
        aimed = own_hands.aimed(draw, self._dealer)
        grade = None if isinstance(aimed, str) else self._dealer.grade(aimed)
        return grade.level if grade else None

    def suits(self, draw: Draw, content: Content) -> bool:
        """Tell whether the hand has the idea that is asked for, and makes a question of the kind."""
        aimed, topic = own_hands.aimed(draw, self._dealer), content.topic
        if isinstance(aimed, str) or (topic and not plan_in_focus(topic, aimed, self._dealer.solver)):
            return False
        return QuestionMaker(content, self._dealer).suits(aimed)

    def _section_makers(self, content: Content) -> list[QuestionMaker]:
        return [QuestionMaker(section, self._dealer) for section in content.by_section()]

    def _own_questions(self, hands: Sequence[Draw], makers: Sequence[QuestionMaker]) -> list[Question]:
        """Make questions of the teacher's hands, filling the sections in order. The last takes all that are left."""
        draws = own_hands.usable(hands, self._dealer)
        questions: list[Question] = []
        section = filled = 0
        for count, draw in enumerate(draws):
            self._watch.report(count / len(draws))
            if filled == makers[section].content.count and section + 1 < len(makers):
                section, filled = section + 1, 0
            if question := makers[section].question(draw):
                questions.append(replace(question, section=section))
                filled += 1
        if not questions:
            raise AppRefusal("none-that-suit")
        return questions

    def _deal(
        self, makers: Sequence[QuestionMaker], sets: int, chance: random.Random, printed: Printed
    ) -> list[list[Question]]:
        """Deal the questions of every set, section by section."""
        sheets: list[list[Question]] = [[] for _ in range(sets)]
        taken: list[frozenset[Draw]] = [frozenset()] * sets
        for section, maker in enumerate(makers):
            is_stale = self._staleness_test(self._hand_keys(chain(*sheets)), printed)
            dealt = self._deal_solvable(maker, chance, is_stale, taken, must_differ=maker is makers[-1])
            taken = [own.union(draws) for own, draws in zip(taken, dealt, strict=True)]
            runs = self._questions(maker, dealt, chance)
            self._mix_in_impossible(maker, runs, chance, is_stale)
            for sheet, run in zip(sheets, runs, strict=True):
                sheet += [replace(question, section=section) for question in run] if section else run
        return sheets

    def _deal_solvable(
        self,
        maker: QuestionMaker,
        chance: random.Random,
        is_stale: Callable[[Draw], bool],
        taken: Sequence[frozenset[Draw]],
        must_differ: bool,
    ) -> list[list[Draw]]:
        """Choose one section's solvable hands for each set. `taken` is what each set has already."""
        content = replace(maker.content, count=maker.content.count - maker.content.impossible, impossible=0)
        if not content.size:
            return [[] for _ in taken]
        # A small deck is left to be refused below, where the refusal can say how many hands it has.
        if not self._dealer.deck.is_listed or content.rules.cards > CLASSIC.cards:
            self._dealer.require_levels(content.needed_levels)
        found = candidates(maker, self._dealer, chance, is_stale)
        try:
            return choose_hands(found, content, maker.hardness, chance, taken, must_differ)
        except Refusal as refusal:
            if self._dealer.built is None:
                raise
            # The deck was not looked through, so no one knows how many hands it has.
            raise AppRefusal("too-few-found", available=refusal.details.get("available", 0)) from refusal

    def _questions(self, maker: QuestionMaker, dealt: list[list[Draw]], chance: random.Random) -> list[list[Question]]:
        """Make a question of each hand of each set, reporting progress."""
        runs: list[list[Question]] = [[] for _ in dealt]
        for number, draws in enumerate(dealt):
            for place, draw in enumerate(draws):
                self._watch.report((number + place / len(draws)) / len(dealt))
                runs[number].append(self._question(maker, draw, chance))
        return runs

    def _question(self, maker: QuestionMaker, draw: Draw, chance: random.Random) -> Question:
        question = maker.question(self._dealer.deck.lay_out(draw, chance))
        assert question, "only hands that suit are dealt"
        return question

    def _mix_in_impossible(
        self, maker: QuestionMaker, runs: list[list[Question]], chance: random.Random, is_stale: Callable[[Draw], bool]
    ) -> None:
        """Insert the section's impossible hands, at the same places in every set."""
        count = maker.content.impossible
        if count:
            hands = cycle(impossible_hands(self._dealer, chance, count, count * len(runs), is_stale))
            places = sorted(chance.sample(range(len(runs[0]) + count), count))
            for run in runs:
                for place in places:
                    run.insert(place, maker.impossible(self._dealer.deck.lay_out(next(hands), chance)))

    def _swap(
        self,
        sheets: list[list[Question]],
        swap: Swap,
        makers: Sequence[QuestionMaker],
        chance: random.Random,
        printed: Printed,
        swapped_out: set[object],
    ) -> None:
        """Give one question another hand of the same level, which needs a fraction only if the old one does."""
        sheet = sheets[swap.set_number]
        old, deck = sheet[swap.place], self._dealer.deck
        maker = makers[old.section]
        swapped_out |= self._hand_keys([old])
        on_the_sheet = self._hand_keys(sheet)
        is_stale = self._staleness_test(self._hand_keys(chain(*sheets)) | swapped_out, printed)
        if old.solutions:
            found = islice(candidates(maker, self._dealer, chance, is_stale), _LOOKED_AT_FOR_A_SWAP)
            alike = (
                draw for draw, grade in found if (grade.level, grade.needs_fraction) == (old.level, old.needs_fraction)
            )
        else:
            alike = (draw for draw in impossible_hands(self._dealer, chance, 1, len(sheet) + 1, is_stale))
        draw = next((each for each in alike if draw_key(each, self.rules) not in on_the_sheet), None)
        if draw is None:
            raise AppRefusal("no-other-hand")
        new = self._question(maker, draw, chance) if old.solutions else maker.impossible(deck.lay_out(draw, chance))
        sheet[swap.place] = replace(new, section=old.section)

    def _hand_keys(self, questions: Iterable[Question]) -> set[object]:
        return {draw_key(question.draw, self.rules) for question in questions}

    def _staleness_test(self, used: Set[object], printed: Printed) -> Callable[[Draw], bool]:
        """Make a function that tells whether a hand is already used or was printed before."""

        def is_stale(draw: Draw) -> bool:
            if used and draw_key(draw, self.rules) in used:
                return True
            return bool(printed) and was_printed(draw, self.rules, printed)

        return is_stale

    def _plan_of(self, question: Question) -> Plan | None:
        """Find the plan that leads to the question's first solution."""
        puzzle = Puzzle(question.hand, aimed_at(self.rules, question.target))
        solution = read_solution(question.solutions[0], puzzle)
        plans = plans_for(puzzle.tiles, self._dealer.solver.aimed_at(question.target))
        return next((plan for plan in plans if solution and core_of(plan.solution) == core_of(solution)), None)


def was_printed(draw: Draw, rules: Rules, printed: Printed) -> bool:
    return numbers_of(Puzzle(draw.hand, aimed_at(rules, draw.target))) in printed


def shares_hands(sets: Sets, rules: Rules) -> bool:
    """Tell whether any hand occurs more than once in these sets."""
    keys = [draw_key(question.draw, rules) for questions in sets for question in questions]
    return len(set(keys)) < len(keys)
