"""The hints for one hand. They ask before they tell. The table and the projector both use them.

A hint asks which card to keep, then what the others must make. That tells nothing about the hand, so it is no help.
The next says whether the try can work, the next asks the same of the smaller puzzle, and the last ones show the steps.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from enum import Enum, auto
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING

from desktop.hands.guidance import Guidance
from desktop.hands.puzzle import Puzzle
from desktop.hands.questions import BOX, CardQuestion, GoalQuestion, KeepQuestion
from desktop.hands.solutions import SolutionFinder
from desktop.hands.standing import Standing
from desktop.text import coaching, tries
from desktop.text.ideas import plan_sentences
from desktop.text.language import tr
from desktop.text.names import sentences
from desktop.text.remark import NO_WORDS, Words
from solver.expression import Expression, step
from solver.hints import (
    TILES_TRIED_ALOUD,
    Idea,
    Liking,
    Plan,
    Side,
    Try,
    keeping,
    only_adds,
    tries_in_order,
)
from solver.operators import BASIC, SUBTRACT, Operator
from solver.search.sameness import Core, core_of

if TYPE_CHECKING:
    from desktop.hands.adding_questions import AddingQuestions

_FEWEST_TO_CHOOSE_FROM = 3  # tiles; two leave only one step


class Manner(Enum):
    """How much the hints leave to the player."""

    ASKS = auto()
    TELLS = auto()  # it gives the plan without asking
    POINTS = auto()  # it gives each step without asking


class Hints:
    """Each state of the dialogue is a method. It says something, and names the state that the next Hint leads to."""

    def __init__(
        self,
        puzzle: Puzzle,
        finder: SolutionFinder,
        say: Callable[[Words], None],
        play_out: Callable[[Plan], None],
        manner: Manner = Manner.ASKS,
        likes: Liking = lambda plan: True,
        known: Expression | None = None,
        found: Collection[Core] = (),
    ) -> None:
        """`known` is a solution to keep to. `found` are the player's, which the hints lead away from.

        With either, the plan is told without asking, since the player's own choice of try could lead elsewhere.
        """
        self._puzzle, self._finder, self._say, self._play_out = puzzle, finder, say, play_out
        self._manner = Manner.TELLS if (found or known) and manner is not Manner.POINTS else manner
        self._likes, self._known, self._found = likes, known, found
        self._signs = [sign for sign in puzzle.rules.operators if sign in BASIC]
        self.question: CardQuestion | None = None
        self.guidance: Guidance | None = None
        self.failed: list[Try] = []  # they stay in sight, crossed out
        self.dead_end: Sequence[Standing] | None = None  # the last that the player was told of
        self._standing: Sequence[Standing] = ()
        self.has_told = False  # something about this hand, so that the player has had help
        self._last_words = NO_WORDS
        self._next: Callable[[], None] = self._begin

    def give(self, standing: Sequence[Standing], lead: Words = NO_WORDS) -> None:
        """Give the next hint for what is on the table. If that has changed, the hints follow it."""
        self.question = None
        if standing == self._standing:
            self._next()
            return
        self._standing = standing
        self.failed = [each for each in self.failed if each.tiles == self._puzzle.tiles]
        earlier = self.guidance
        carried = earlier.carried_to(standing) if earlier and len(earlier.try_.sides) == 2 else None
        if earlier and earlier.try_.plan:
            self._follow(earlier.try_.plan, carried, lead)
        elif carried and carried.has_its_goals:
            self._judge(carried, lead)
        else:
            self._begin(lead)

    def put_question_away(self) -> None:
        """Withdraw the open question. The next hint asks it again."""
        question, then, words = self.question, self._next, self._last_words
        if question:
            self.question, self._next = None, lambda: self._speak(words, then=then, question=question)

    @property
    def _tiles(self) -> tuple[Expression, ...]:
        return tuple(each.tile for each in self._standing)

    def _speak(self, *parts: Words, then: Callable[[], None], question: CardQuestion | None = None) -> None:
        self.question, self._next = question, then
        self._last_words = lambda: sentences(*(part() for part in parts))
        self._say(self._last_words)

    # Asking

    def _begin(self, lead: Words = NO_WORDS) -> None:
        self.guidance = None
        if not (self._manner is Manner.ASKS and self._signs and len(self._standing) >= _FEWEST_TO_CHOOSE_FROM):
            self._tell_the_next_try(lead)
        elif self._adds_them_all:
            self._adding_questions().ask_for_the_total(lead)
        else:
            self._ask_what_to_keep(lead)

    def _ask_what_to_keep(self, lead: Words = NO_WORDS) -> None:
        def take(try_: Try) -> None:
            self._ask_for_the_goal(try_, coaching.what_must_they_make, self._work_on, self._ask_what_to_keep)

        question = self._keep_question(self._standing, self._puzzle.rules.target, take, self._ask_what_to_keep)
        words = coaching.which_end_to_keep if self._puzzle.rules.in_order else coaching.which_to_keep
        self._speak(lead, words, then=self._offer_the_first_try, question=question)

    def _keep_question(
        self,
        choices: Sequence[Standing],
        target: Fraction,
        take: Callable[[Try], None],
        ask_again: Callable[[Words], None],
    ) -> KeepQuestion:
        """Make the question of which tile to keep. A choice for which the rules have no number is asked again."""
        in_order = self._puzzle.rules.in_order
        places = [0, len(choices) - 1] if in_order else list(range(len(choices)))

        def choose(at: int, sign: Operator) -> None:
            leads = at == 0 if in_order else None
            try_ = keeping(tuple(each.tile for each in choices), places[at], sign, target, leads)
            goal = try_.rest.goal if try_ and try_.rest else None
            if try_ and goal is not None and not (self._puzzle.rules.whole and (goal < 0 or goal.denominator > 1)):
                take(try_)
            elif try_:
                ask_again(lambda: tr("No whole number fits {equation}.").format(equation=tries.with_box(try_, BOX)))
            else:
                ask_again(lambda: tr("A 0 cannot be kept with that sign."))

        return KeepQuestion(self._puzzle, [choices[at] for at in places], self._signs, target, choose)

    def _offer_the_first_try(self) -> None:
        """Suggest what the routine tries first. That depends only on the cards, so nothing is given away."""
        tiles, rules = self._tiles, self._puzzle.rules
        is_a_sum = sum(tile.value for tile in tiles) == rules.target
        first = next(tries_in_order(tiles, rules), None)
        if (
            first
            and tiles == self._puzzle.tiles
            and len(tiles) <= TILES_TRIED_ALOUD
            and not (is_a_sum or self.has_told)
        ):
            self._offer(first)
        else:
            self._tell_the_next_try()

    def _offer(self, try_: Try, lead: Words = NO_WORDS) -> None:
        """Put a try to the player, without saying whether it works."""
        if _has_a_whole_goal(try_):

            def words() -> str:
                return sentences(lead(), tries.keep(try_), coaching.what_must_they_make(), tr("Or pick another card."))

            self._ask_for_the_goal(replace(try_, plan=None), words, self._work_on, self._ask_what_to_keep)
        elif try_.rest:
            self._work_on(replace(try_, plan=None), lead)
        else:
            open_sides = tuple(Side(side.places, None) for side in try_.sides)
            self._work_on(replace(try_, sides=open_sides, plan=None), lead)

    def _ask_for_the_goal(
        self, try_: Try, words: Words, then: Callable[[Try], None], ask_what_to_keep: Callable[[], None]
    ) -> None:
        """Ask what the other tiles must make. A fraction is not asked for: it is reasoned out for her."""
        rest, sign = try_.rest, try_.sign
        if rest is None or rest.goal is None or sign is None or rest.goal.denominator > 1:
            then(try_)
            return
        fill_in, wanted = partial(then, try_), rest.goal

        def take(given: Fraction) -> None:
            operands = (Expression(given if side == rest else side.goal or Fraction(0)) for side in try_.sides)
            worked = step(sign, *operands)
            if given == wanted:
                fill_in()
            else:
                why_not = partial(tries.wrong_number, worked, try_.target) if worked else NO_WORDS
                self._speak(why_not, coaching.try_another_number, then=fill_in, question=question)

        def choose_again() -> CardQuestion | None:
            ask_what_to_keep()
            return self.question

        kept: Sequence[int] = ()
        if try_.tiles == self._tiles and try_.kept:
            self.guidance, kept = None, self._standing[try_.kept.places[0]].places
        question = GoalQuestion(tries.with_box(try_, BOX), wanted, take, kept, choose_again)
        self._speak(words, then=fill_in, question=question)

    def _work_on(self, try_: Try, lead: Words = NO_WORDS) -> None:
        """Draw the cards apart, and leave the smaller puzzle to the player."""
        is_taking_away = self._is_taking_away(try_)
        self.guidance = Guidance(_without_a_first_goal(try_) if is_taking_away else try_, self._standing)
        words = coaching.try_taking_away if is_taking_away else tries.question
        self._speak(lead, partial(words, try_), coaching.try_it, then=partial(self._judge, try_))

    # Asking, where there are only + and −

    @property
    def _adds_them_all(self) -> bool:
        return only_adds(self._puzzle.rules) and not self._puzzle.rules.any_cards

    def _is_taking_away(self, try_: Try) -> bool:
        """Whether this try takes one tile away in place of adding it, because adding them all is too much."""
        return self._adds_them_all and try_.sign is SUBTRACT and try_.kept == try_.sides[1]

    def _adding_questions(self) -> "AddingQuestions":
        from desktop.hands.adding_questions import AddingQuestions  # here, so that the first hand need not wait for it

        return AddingQuestions(
            self._puzzle, self._standing, self._speak, self._cross_out, self._work_on, self._tell_the_next_try
        )

    # Telling

    def _study(self, try_: Try | None, then: Callable[[list[Try], Try | None], None], *likings: Liking) -> None:
        """Follow the routine from the tiles on the table, and judge this try. From here on, the player has had help."""
        self.has_told = True
        likings = (*likings, self._likes)
        self._finder.reveal_tries(
            self._puzzle, lambda tries: then(*tries), self._tiles, try_, self._known, self._found, likings
        )

    def _judge(self, try_: Try, lead: Words = NO_WORDS) -> None:
        """Say whether the try can work. If not, cross it out and offer the routine's next."""

        def conclude(routine: list[Try], judged: Try | None) -> None:
            assert judged, "a try was given"
            if routine and _is_hard(judged) and not _is_hard(routine[-1]):
                judged = replace(judged, plan=None, has_harder_way=True)
            if routine and self._is_taking_away(judged) and not judged.plan:
                self._cross_out(_without_a_first_goal(judged))
                self._adding_questions().ask_what_to_take_away(partial(coaching.wrong_card_taken_away, judged))
            elif not judged.plan:
                if routine or self._tiles == self._puzzle.tiles:
                    self._cross_out(judged)
                self._go_on_with(routine, lambda: sentences(lead(), tries.verdict(judged) if routine else ""))
            elif routine and routine[-1] == judged:
                self._confirm(routine[-1], lead)
            elif routine and self._is_liked(routine[-1]) and not self._is_liked(judged):
                self.guidance = None
                self._go_on_with(routine[-1:], lambda: sentences(lead(), coaching.not_the_stages_way()))
            else:
                self._confirm(judged, lead)

        self._study(try_, conclude)

    def _is_liked(self, try_: Try) -> bool:
        return try_.plan is not None and self._likes(try_.plan)

    def _tell_the_next_try(self, lead: Words = NO_WORDS) -> None:
        self._study(None, lambda routine, _: self._go_on_with(routine, lead))

    def _go_on_with(self, routine: list[Try], lead: Words) -> None:
        """Offer the routine's first try that is not crossed out. A long run of failures is told at once."""
        if not routine:
            self._tell_of_a_dead_end(lead)
            return
        *failing, working = routine
        failing = [each for each in failing if not any(map(each.asks_the_same_as, self.failed))]
        is_plain = not working.is_by_adding and (working.rest or failing or self.failed) and working.sign in BASIC
        if self._manner in (Manner.TELLS, Manner.POINTS) or not is_plain:
            self._confirm(working, lead, with_its_question=True)
        elif len(failing) > 1 and len(self.failed) >= tries.FAILURES_TOLD:
            self.failed += failing
            self._offer(working, lambda: sentences(lead(), tries.untold_failures(failing)))
        else:
            self._offer(next(iter(failing), working), lead)

    def _cross_out(self, try_: Try) -> None:
        self.guidance = None
        if not any(map(try_.asks_the_same_as, self.failed)):
            self.failed.append(try_)

    def _tell_of_a_dead_end(self, lead: Words) -> None:
        tiles = self._tiles
        self.dead_end = self._standing if any(tile.operator for tile in tiles) else None
        words = partial(coaching.dead_end, tiles, self._puzzle.rules)
        self._speak(lead, words, then=partial(self._tell_of_a_dead_end, NO_WORDS))

    def _confirm(self, try_: Try, lead: Words, with_its_question: bool = False) -> None:
        """Say that a try works."""
        assert try_.plan, "only a try that works"
        if self._manner is Manner.POINTS or len(list(try_.plan.remaining.steps())) <= 1:
            self._light_a_step(try_, lead)
            return
        self.guidance = Guidance(try_, self._standing)
        leaves_a_choice = (
            try_.rest
            and len(try_.rest.places) >= _FEWEST_TO_CHOOSE_FROM
            and _has_a_whole_goal(try_)
            and not try_.is_by_adding
        )
        asks_again = leaves_a_choice and self._manner is not Manner.TELLS and not only_adds(self._puzzle.rules)
        then = partial(self._ask_of_the_rest if asks_again else self._light_a_step, try_)
        if self._known:
            self._speak(lead, partial(plan_sentences, try_.plan), then=then)
        else:
            self._speak(
                lead, partial(tries.told if with_its_question else tries.verdict, try_), coaching.try_it, then=then
            )

    def _ask_of_the_rest(self, outer: Try, lead: Words = NO_WORDS) -> None:
        """Ask the same question of the smaller puzzle."""
        rest = outer.rest
        assert rest and rest.goal is not None, "only a try that keeps a tile leaves one smaller puzzle"

        def conclude(routine: list[Try], judged: Try | None) -> None:
            assert judged and outer.plan, "a try was given, inside one that works"
            if judged.plan is None:
                self.failed.append(judged)
                self._ask_of_the_rest(outer, partial(tries.verdict, judged))
                return
            sides = zip(outer.sides, outer.plan.remaining.operands, strict=True)
            operands = tuple(judged.plan.remaining if side == rest else part for side, part in sides)
            plan = replace(outer.plan, remaining=replace(outer.plan.remaining, operands=operands))
            if self._is_liked(outer) and not self._likes(plan):
                self._light_a_step(outer, coaching.not_the_stages_way)
            else:
                self._light_a_step(replace(outer, plan=plan), partial(tries.verdict, judged))

        def take(inner: Try) -> None:
            judge = partial(self._study, then=conclude)
            self._ask_for_the_goal(inner, coaching.what_must_they_make, judge, partial(self._ask_of_the_rest, outer))

        choices = [self._standing[at] for at in rest.places]
        question = self._keep_question(choices, rest.goal, take, partial(self._ask_of_the_rest, outer))
        words = partial(coaching.smaller_puzzle, outer.tiles_of(rest), rest.goal)
        self._speak(lead, words, then=partial(self._light_a_step, outer), question=question)

    def _follow(self, plan: Plan, carried: Try | None, lead: Words) -> None:
        """Light the next step after the player has moved. The plan stays the same for as long as it can."""

        def conclude(routine: list[Try], judged: Try | None) -> None:
            keeps_the_plan = routine and routine[-1].plan and routine[-1].plan.ends_like(plan)
            if judged and judged.plan and not keeps_the_plan:
                self._light_a_step(judged, lead)
            elif routine:
                self._light_a_step(routine[-1], lead)
            else:
                self._tell_of_a_dead_end(lead)

        def is_the_same(other: Plan) -> bool:
            return core_of(other.solution) == core_of(plan.solution)

        self._study(None if self._manner is Manner.TELLS else carried, conclude, is_the_same, plan.ends_like)

    def _light_a_step(self, try_: Try, lead: Words = NO_WORDS) -> None:
        plan = try_.plan
        assert plan, "only a try that works"

        def play_out() -> None:
            self._play_out(plan)

        self.guidance = Guidance(try_, self._standing, shows_step=True)
        self._speak(lead, partial(coaching.next_step, try_), then=play_out)


def _has_a_whole_goal(try_: Try) -> bool:
    """Whether it keeps a tile and asks the rest for a whole number, which a player can work out for herself."""
    return try_.rest is not None and try_.rest.goal is not None and try_.rest.goal.denominator == 1


def _without_a_first_goal(try_: Try) -> Try:
    """Leave out what the first side must make. Under cards that are only added, it would be read as their sum."""
    return replace(try_, sides=(Side(try_.sides[0].places, None), *try_.sides[1:]))


def _is_hard(try_: Try) -> bool:
    """Whether it works only with a fraction, or with an operator other than + − × ÷."""
    steps = try_.plan.remaining.steps() if try_.plan else ()
    return any(each.operator not in BASIC for each in steps) or bool(try_.plan and try_.plan.idea is Idea.FRACTION)
