"""The game: it moves the round on, judges each answer and records it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from desktop.hands.no_solution import says_no_solution
from desktop.play.album import add_to_album
from desktop.play.answering import Answering
from desktop.play.coach import Solutions
from desktop.play.milestones import Milestones
from desktop.play.modes.mode import Offer, Turn
from desktop.play.round import IllegalMove, Round
from desktop.play.sitting import Sitting
from desktop.sounds.tunes import Sound
from desktop.storage.attempt import CORRECT, GAVE_UP, SHOWN, is_slip
from desktop.text.coaching import Rung, book_news, no_solution, start_again
from desktop.text.language import tr
from desktop.text.names import sentences
from desktop.text.remark import Remark, Tone, Words
from desktop.text.verdicts import explain, move_sentence
from solver.checking import Reason, Verdict, check
from solver.expression import Expression

_SECONDS_OF_NEWS, _SECONDS_OF_PRAISE = 3.0, 0.8


class Game(Sitting):
    won = Signal()
    merged = Signal(int)  # the place of the new tile

    def begin(self, played: Round | None, greeting: Words | None = None) -> None:
        super().begin(played, greeting)
        if played and played.guided:
            self._guide(played)

    # Moves

    def answer_by(self, answering: Answering) -> None:
        if self.round:
            self.round = answering.take_over(self.round)
        self.coach.remark = self.coach.replay = None
        self.store.preferences.answering = answering.name
        self.changed.emit()

    def write(self, text: str) -> None:
        if self.round and self.takes_moves and text != self.round.text:
            self._moved(self.round, replace(self.round, text=text))

    def move(self, make: Callable[[Round], Round]) -> None:
        """Make a move on the table. One that completes the answer is checked at once."""
        before = self.round
        if before is None or not self.takes_moves:
            return
        try:
            after = make(before)
        except IllegalMove as illegal:
            self._refuse(illegal, before)
            return
        self._moved(before, after)
        has_merged = len(after.moves) > len(before.moves)
        self.sound(Sound.MERGE if has_merged else Sound.CARD)
        if has_merged and after.is_combined_in_full:
            self.check()
        elif has_merged:
            self.merged.emit(after.moves[-1].places[-1])
        if after.moves != before.moves and after.guided and self.mode.points and not self.just_won:
            self._guide(after)

    def _moved(self, before: Round, after: Round) -> None:
        remark = self.coach.remark
        is_on_course = after.moves == before.moves and not after.draft.mistake
        self.coach.replay = None
        if not (remark and remark.lasting and is_on_course):
            self.coach.remark = None
        self.round = after
        self.just_won = False
        self.changed.emit()

    def _refuse(self, illegal: IllegalMove, played: Round) -> None:
        self.sound(Sound.WRONG)
        self.coach.say(lambda: move_sentence(illegal.objection, illegal.step, played.puzzle.rules), Tone.BAD)

    # Answers

    @property
    def wants_next(self) -> bool:
        """Whether the hand is done with, and no further solution has been begun."""
        if self.round and self.mode.turn is Turn.OVER:
            return True
        if self.round is None or not self.round.solved:
            return False
        return self.just_won or not self.answering.has_begun(self.round)

    @property
    def warning(self) -> Remark | None:
        """What is already wrong, before any check."""
        return self.answering.warning(self.round) if self.round and not self.mode.marks_at_the_end else None

    def enter(self) -> None:
        if self.wants_next:
            self.new_hand()
        else:
            self.check()

    def check(self) -> None:
        played = self.round
        if played is None or not self.takes_moves:
            return
        answer = self.answering.answer(played)
        if says_no_solution(answer):
            self.claim_impossible()
            return
        verdict = check(answer, played.puzzle.tiles, played.puzzle.rules)
        if self.mode.marks_at_the_end and verdict.reason is not Reason.SYNTAX:
            self._hand_in(played, answer, verdict)
        elif going_on := self.answering.going_on(played, verdict):
            self.round = going_on
            self.coach.say(lambda: tr("Good so far. Now write the next step."), Tone.HINT)
        elif verdict.correct and verdict.expression:
            self._accept(played, answer, verdict.expression)
        else:
            self._reject(played, answer, verdict)

    def _hand_in(self, played: Round, answer: str, verdict: Verdict) -> None:
        if not verdict.correct and (going_on := self.answering.going_on_unjudged(played)):
            self.round = going_on
            self.coach.say(lambda: tr("Now write the next step."), Tone.HINT)
            return
        if verdict.correct:
            self.mode.won(self._solved(played, answer, verdict.expression), verdict.expression)
        else:
            self.mode.gave_up(self._recorded(played, str(verdict.reason), answer))
        self.sound(Sound.CARD)
        self.round = None
        self._next()

    def _reject(self, played: Round, answer: str, verdict: Verdict) -> None:
        if verdict.cause != "empty":
            self.round = played = self._recorded(played, str(verdict.reason), answer)
            self.sound(Sound.WRONG)
        if verdict.cause == "needs-brackets":
            if self.answering.is_written and self.offers(Offer.SOLUTIONS):
                self.round = self._helped(played)  # it shows where they go
            else:
                verdict = replace(verdict, cause="wrong-value")
        refusal, mode = self.answering.refuse(verdict), self.mode
        self.coach.speak(replace(refusal, words=lambda: sentences(refusal.words(), mode.after_slip(played))))
        if verdict.reason is not Reason.SYNTAX:
            mode.slipped(self, played, partial(explain, verdict))

    def claim_impossible(self) -> None:
        def judge(solutions: Solutions) -> None:
            played = self.round
            if played is None:
                return
            if solutions.found:
                self.round = self._recorded(played, GAVE_UP)
                self.sound(Sound.WRONG)
                self.coach.say(lambda: tr("This one can be done. Keep trying, or ask for a hint."), Tone.BAD)
            else:
                self._win(played, "", None)
                self.coach.say(lambda: sentences(tr("That is right!"), no_solution(played.puzzle.rules)), Tone.GOOD)

        if not self.offers(Offer.NO_SOLUTION):  # it has no button here, but can still be typed
            self.coach.say(lambda: tr("Every hand here has a solution. Keep trying, or skip this one."))
        elif self.round:
            self.coach.with_solutions(self.round.puzzle, judge)

    def _accept(self, played: Round, answer: str, expression: Expression) -> None:
        if not played.solved and (objection := self.mode.objection(played, answer, expression)):
            self.coach.say(objection, Tone.HINT)
        elif earlier := played.same_as(expression):
            self.just_won = played.solved
            self.coach.show_sameness(expression, earlier)
        elif len(played.answers) + 1 < self.mode.ways_wanted:
            self.round = replace(played.start_again(), answers=(*played.answers, expression), text="")
            self.coach.ask_for_another(expression)
        else:
            self._win_with(replace(played, answers=(*played.answers, expression)), answer, expression)

    def _win_with(self, played: Round, answer: str, expression: Expression) -> None:
        is_clean = played.is_open and not (played.guided or played.slips or played.hints)
        was_in_book = is_clean and self.offers(Offer.NEWS) and self.store.books.holds(self.store.player, played.puzzle)
        solved = self._win(played, answer, expression)
        if self.offers(Offer.LINGER):
            news = self._book_news(solved) if was_in_book else self.mode.after_win
            self.coach.praise(solved, expression, news, invites_more=self.offers(Offer.MORE_WAYS))
        else:
            self._next()
            self.announced.emit("✓ " + tr("That is right!"), _SECONDS_OF_PRAISE)

    def _win(self, played: Round, answer: str, expression: Expression | None) -> Round:
        milestones = Milestones(self.store) if played.is_open and self.offers(Offer.NEWS) else None
        solved = self.round = self._solved(played, answer, expression)
        self.just_won = True
        self._run_clocks()
        if played.is_open:
            self.mode.won(solved, expression)
        self.won.emit()
        news = milestones.passed() if milestones else []
        self.sound(Sound.FANFARE if news else Sound.RIGHT)
        if news:
            self.announced.emit("   ".join(news), _SECONDS_OF_NEWS)
        return solved

    def _solved(self, played: Round, answer: str, expression: Expression | None) -> Round:
        """The round after this right answer, which is recorded."""
        if not played.hints and self.store.has_looked_up(played.puzzle):
            played = played.helped()
        if expression and self.mode.player and not (played.hints or played.guided):
            add_to_album(self.store.albums, self.mode.player, played.puzzle, expression)
        return replace(self._recorded(played, CORRECT, answer), solved=True)

    def _book_news(self, solved: Round) -> Words:
        books, player = self.store.books, self.store.player
        return partial(book_news, not books.holds(player, solved.puzzle), *books.size(player))

    def _recorded(self, played: Round, verdict: str, answer: str = "") -> Round:
        """The round after this attempt. Looking for further solutions is play, so it is not recorded."""
        if played.solved:
            return played
        played = self._timed(played)
        self.mode.record(played, verdict, answer)
        slips = played.slips + is_slip(verdict)
        return replace(played, attempts=played.attempts + 1, slips=slips, last_answer=answer or played.last_answer)

    # Help

    @property
    def may_be_impossible(self) -> bool:
        """As far as the player can tell."""
        is_ungraded = self.round is not None and self.round.puzzle.level is None
        return is_ungraded or self.store.preferences.mix_in_impossible

    def hint(self) -> None:
        if self.round is None:
            return
        played = self._helped(self.round)
        standing = self.answering.standing(played)
        # One who has been told of this dead end needs more than to be told again.
        backs_out = standing == self.coach.dead_end
        if backs_out or self.just_won:
            played = self.answering.backed_out(played)
            standing = played.start_again().standing
        self.round = played
        self.coach.hint(played, standing, self.mode.likes, lead=start_again if backs_out else str)

    def _helped(self, played: Round) -> Round:
        """The help still counts if the hand comes again today."""
        self.store.note_looked_up(played.puzzle)
        return played.helped()

    def _guide(self, played: Round) -> None:
        rung = Rung.STEP if self.mode.points else Rung.PLAN
        self.coach.hint(played, self.answering.standing(played), self.mode.likes, rung, lead=self.mode.task)

    def show_solutions(self) -> None:
        if self.round is None:
            return
        if self.round.is_open:
            self.round = self._recorded(replace(self._helped(self.round), shown=True), SHOWN)
            self.mode.gave_up(self.round)
        self.coach.show_solutions(self.round)
