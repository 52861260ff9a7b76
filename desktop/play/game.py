"""The game: which mode is being played, which round is on the table, and what an answer leads to."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.hands.no_solution import says_no_solution
from desktop.hands.puzzle import Puzzle
from desktop.hands.supply import Supply
from desktop.play.answering import ANSWERINGS, Answering
from desktop.play.answering.combine import Combine
from desktop.play.coach import Coach
from desktop.play.milestones import Milestones
from desktop.play.modes.mode import Ending, Mode, Offer, Screen
from desktop.play.recorder import record, record_leaving, record_win
from desktop.play.referee import NotAsAsked, NotYet, OtherNumber, Right, SameWay, Wrong, judge
from desktop.play.round import Round
from desktop.play.timekeeper import Timekeeper
from desktop.sounds.tunes import Sound
from desktop.storage.attempt import SAID_IMPOSSIBLE, SHOWN, SKIPPED
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.remark import NO_WORDS, Remark, Tone, Words
from desktop.text.verdicts import explain
from desktop.work.jobs import Failure
from solver.checking import Reason, Verdict
from solver.expression import Expression
from solver.rules import Rules

_TICK_MS = 100
_SECONDS_OF_NEWS, _SECONDS_OF_PRAISE, _SECONDS_OF_WARNING = 3.0, 1.5, 1.5


class Game(QObject):
    """The state of play: the mode, the round and the clocks. It outlives the widgets that show it.

    When a mode ends, the usual one takes over.
    """

    changed = Signal()
    dealt = Signal()  # also when the cards are turned up after a count
    merged = Signal(int)  # the place of the new tile
    won = Signal()
    cheered = Signal()  # a mode has ended well
    ticked = Signal()
    sounded = Signal(Sound)
    announced = Signal(str, float)  # news, and for how many seconds to show it

    def __init__(self, parent: QObject, usual_mode: Mode) -> None:
        super().__init__(parent)
        self.store: Store = usual_mode.store
        self.mode = self.usual_mode = usual_mode
        self.round: Round | None = None
        self.screen: Screen | None = None
        self.just_won = False
        self.time, self.supply = Timekeeper(), Supply(self)
        self.coach = Coach(self, self._note_seen, self.supply.built_solution)
        self._put_back: dict[int, Round] = {}  # by id: rounds that were skipped, and are to come again
        self._was_short_of_time = False
        ticker = QTimer(self, interval=_TICK_MS)
        ticker.timeout.connect(self._tick)
        ticker.start()
        self.coach.spoke.connect(self.changed)
        self.coach.spoke.connect(self._note_a_solution_on_show)
        self.coach.helped.connect(self._count_help)
        self.store.player_leaving.connect(self.leave)
        self.store.player_switched.connect(self.start)

    def offers(self, offer: Offer) -> bool:
        return offer in self.mode.offers

    def sound(self, sound: Sound) -> None:
        if self.store.settings.sound:
            self.sounded.emit(sound)

    @property
    def answering(self) -> Answering:
        return ANSWERINGS[self._only_answering or self.store.preferences.answering]

    @property
    def has_a_choice_of_answering(self) -> bool:
        return not self._only_answering

    @property
    def _only_answering(self) -> str:
        return self.mode.answering or (Combine.name if self.store.preferences.has_simple_table else "")

    @property
    def invites_more_ways(self) -> bool:
        """Whether the player is asked for another solution to a hand that is solved."""
        return self.offers(Offer.MORE_WAYS) and not self.store.preferences.has_simple_table

    @property
    def rules(self) -> Rules:
        """The rules of the hand on the table, or of the one being dealt."""
        return self.round.puzzle.rules if self.round else self.store.preferences.rules

    @property
    def is_face_down(self) -> bool:
        return self.round is None or self.time.is_paused or self.time.count > 0

    @property
    def round_to_answer(self) -> Round | None:
        """The round on the table, if a move may be made in it now."""
        return None if self.is_face_down or (self.round and self.round.is_locked) else self.round

    @property
    def wants_next(self) -> bool:
        """Whether the hand is done with, and no further solution has been begun."""
        played = self.round
        if played is None or not (played.solved or played.is_locked):
            return False
        return not played.is_open and (played.is_locked or self.just_won or not self.answering.has_begun(played))

    # Starting and ending modes

    def start(self, mode: Mode | None = None) -> None:
        """Leave the present mode, and start this one or the usual one."""
        is_staying = mode is None and self.mode is self.usual_mode
        screen = self.leave()
        if screen and is_staying:  # the hand that was left was the last of its set
            self.show(screen)
            return
        self.mode = mode or self.usual_mode
        self.time.start_mode(self.mode.stopwatch, self.mode.count_in)
        self._deal()

    def show(self, screen: Screen) -> None:
        """Leave the present mode, and put a screen in the table's place until another is started."""
        self.leave()
        self.supply.withdraw()
        self.screen = screen
        self.begin(None)

    def finish(self) -> None:
        """End the mode, and show how it went."""
        screen = self.leave()
        if screen:
            self.show(screen)
        else:
            self._deal()
        if isinstance(screen, Ending) and screen.is_a_triumph:
            self.sound(Sound.FANFARE)
            self.cheered.emit()

    def leave(self) -> Screen | None:
        """End the mode and deal nothing. Every round that it leaves unsolved is settled here."""
        mode, answering = self.mode, self.answering
        on_table = [self.timed(self.round)] if self.round and self.round.is_open and not self.time.count else []
        unsolved, self._put_back = [*self._put_back.values(), *on_table], {}
        self.mode, self.round, self.screen = self.usual_mode, None, None
        self.time.start_mode(self.mode.stopwatch, count=0)
        for played in unsolved:
            record_leaving(mode, played, answering)
        return mode.finish()

    # What a mode may do: see `GameTable`

    def begin(self, played: Round | None, greeting: Words | None = None) -> None:
        """Lay a round on the table, or clear the table if given None."""
        self.round, self.just_won = played, False
        self.time.start_hand(played.seconds if played else None)
        self.coach.forget()
        self.changed.emit()
        self.dealt.emit()
        if greeting:
            self.coach.say(greeting)
        if played:
            self._put_back.pop(played.id, None)
            if played.demands.is_guided or played.demands.opens_with_a_question:
                self.hint_unasked(played)
            if self.time.count:
                self.sound(Sound.COUNT)

    def resume(self, played: Round, remark: Remark) -> None:
        self.round = played
        self.coach.speak(remark)
        self.sound(Sound.WRONG if remark.tone is Tone.BAD else Sound.COUNT)

    def record_miss(self, played: Round) -> Round:
        return record(self.mode, played, SKIPPED, str(played.near_miss or ""))

    def give_up(self, played: Round) -> None:
        self.mode.close(self.record_miss(played))
        self._deal()

    def put_back(self, played: Round) -> None:
        self._put_back[played.id] = played
        self._deal()

    def cannot_deal(self, failure: Failure) -> None:
        self.leave()
        self.coach.report(failure)

    def _deal(self) -> None:
        self.round = None
        if not self.mode.has_more:
            self.finish()
            return
        self.supply.withdraw()
        self.mode.deal(self)
        if self.round is None:  # it is still being dealt
            self.begin(None)

    # What the player may do

    def new_hand(self) -> None:
        """Skip the hand or, if it is done with, deal the next."""
        if self.time.is_paused or self.time.count or self.screen:
            return
        if self.round and self.round.is_open:
            self.mode.skip(self, self.timed(self.round))
        else:
            self._deal()

    def answer_by(self, answering: Answering) -> None:
        """Switch to another way of answering, carrying the work so far over."""
        if self.round:
            self.round = answering.take_over(self.round)
        self.coach.put_question_away()
        self.coach.replay = None
        self.store.preferences.answering = answering.name
        self.changed.emit()

    def enter(self) -> None:
        """Deal the next hand if this one is done with, and otherwise check the answer."""
        if self.wants_next:
            self.new_hand()
        else:
            self.check()

    def check(self) -> None:
        if (played := self.round_to_answer) is None or self.coach.question:
            return
        typed = self.answering.answer(played)
        if says_no_solution(typed):
            self.claim_impossible()
            return
        match judge(played, self.answering, self.coach.guidance):
            case NotYet() if not typed and self.coach.remark and self.coach.remark.lasting:
                pass  # a stray Enter must not wipe out what she has been asked to do
            case NotYet(after, remark):
                self.round = after
                self.coach.speak(remark)
            case NotAsAsked(words):
                self.round = played.start_again()
                self.sound(Sound.RIGHT)
                self.coach.ask_again(words)
            case OtherNumber(verdict):
                self.coach.refuse(played, self.answering.refuse(_without_advice_on_brackets(verdict)))
            case SameWay(answer, earlier):
                self.just_won = played.solved
                self.coach.show_sameness(answer, earlier)
            case Right(answer):
                self._accept(replace(self.timed(played), answers=(*played.answers, answer)), typed)
            case Wrong(verdict):
                self._reject(self.timed(played), typed, verdict)

    def claim_impossible(self) -> None:
        """Judge the player's claim that the hand has no solution."""

        def settle(solution_count: int, is_complete: bool) -> None:
            if self.round and solution_count:
                self.round = record(self.mode, self.timed(self.round), SAID_IMPOSSIBLE)
                self.sound(Sound.WRONG)
                self.coach.say(lambda: tr("This one can be done. Keep trying, or ask for a hint."), Tone.BAD)
            elif self.round:
                self._win(self.timed(self.round), "", None)
                self.coach.praise_no_solution(self.round.puzzle)

        if not self.offers(Offer.NO_SOLUTION):  # it has no button here, but can still be typed
            self.coach.say(lambda: tr("Every hand here has a solution. Keep trying, or skip this one."))
        elif self.round:
            self.coach.count_solutions(self.round.puzzle, settle)

    def hint_unasked(self, played: Round) -> None:
        self.coach.hint(played, played.standing, lambda: self.mode.display().instruction)

    def show_solutions(self) -> None:
        if self.round and self.round.is_open:
            self.round = record(self.mode, replace(self.timed(self.round).helped(), shown=True), SHOWN)
            self.mode.close(self.round)
        if self.round:
            self.coach.show_solutions(self.round)

    def attend(self, is_in_sight: bool) -> None:
        """Say whether the player can see the table. Time counts only then."""
        self.time.set_in_sight(is_in_sight)
        if not is_in_sight and self.offers(Offer.PAUSE):
            self.pause(True)

    def pause(self, is_paused: bool) -> None:
        self.time.pause(is_paused)
        self.mode.pause(self, is_paused)
        self.changed.emit()

    # What follows from an answer

    def _accept(self, played: Round, typed: str) -> None:
        """Act on a right answer: hand it in, ask for a second way, or win the round."""
        answer = played.answers[-1]
        if played.demands.is_handed_in:
            self._hand_in(record_win(self.mode, played, typed, answer))
        elif len(played.answers) < played.demands.ways:
            self.round = played.wiped()
            self.coach.ask_for_another(played)
        elif self.offers(Offer.LINGER):
            solved, news = self._win(played, typed, answer)
            self.coach.praise(solved, news, self.invites_more_ways)
        else:
            praise = self.coach.choose_praise(self._win(played, typed, answer)[0])
            self._deal()
            self.announced.emit("✓ " + praise.done.words(), _SECONDS_OF_PRAISE)

    def _reject(self, played: Round, typed: str, verdict: Verdict) -> None:
        """Record a wrong answer and say why it is wrong, unless verdicts are kept until the end."""
        self.round = played = record(self.mode, played, str(verdict.reason), typed)
        was_read = verdict.reason is not Reason.SYNTAX
        if played.demands.is_handed_in and was_read:
            self._hand_in(played)
            return
        self.sound(Sound.WRONG)
        if verdict.cause == "needs-brackets" and self.answering.is_written and self.offers(Offer.SOLUTIONS):
            self._note_seen(played.puzzle)  # the verdict shows where they go
            self.round = played.helped()
        else:
            verdict = _without_advice_on_brackets(verdict)
        self.coach.refuse(played, self.answering.refuse(verdict))
        if was_read:
            self.mode.slipped(self, played, partial(explain, verdict))

    def _hand_in(self, played: Round) -> None:
        self.mode.close(played)
        self.sound(Sound.CARD)
        self._deal()

    def _win(self, played: Round, typed: str, answer: Expression | None) -> tuple[Round, Words]:
        """Record a win and celebrate it. Give the solved round, and what to add to the praise."""
        milestones = Milestones(self.store, played) if played.is_open and self.offers(Offer.NEWS) else None
        solved = self.round = record_win(self.mode, played, typed, answer)
        self.just_won = True
        self.time.stop_hand()
        comment = self.mode.close(solved) if played.is_open else None
        self.won.emit()
        passed = milestones.passed() if milestones else []
        self.sound(Sound.FANFARE if passed else Sound.RIGHT)
        if passed:
            self.announced.emit("   ".join(passed), _SECONDS_OF_NEWS)
        return solved, comment or (milestones.book_news() if milestones else NO_WORDS)

    def _count_help(self) -> None:
        if self.round and not self.round.demands.is_guided:
            self.round = self.round.helped()

    def _note_seen(self, puzzle: Puzzle, is_a_hint: bool = True) -> None:
        for player in self.mode.viewers:
            self.store.seen.add(player, [puzzle], is_a_hint)

    def _note_a_solution_on_show(self) -> None:
        if self.round and (self.coach.replay or self.round.shown):
            self._note_seen(self.round.puzzle, is_a_hint=False)

    # Time

    def timed(self, played: Round) -> Round:
        """Return the round with its seconds brought up to date."""
        return replace(played, seconds=self.time.hand.seconds)

    def _tick(self) -> None:
        if self.time.count:
            self._count_down()
        elif self.round and not self.time.is_paused:
            self.mode.tick(self, self.timed(self.round))
            self._warn_of_time()
        self.ticked.emit()

    def _count_down(self) -> None:
        if self.time.count_down(self.mode.count_in):
            self.sound(Sound.COUNT if self.time.count else Sound.MERGE)
            self.changed.emit()
            if not self.time.count:
                self.dealt.emit()

    def _warn_of_time(self) -> None:
        left = self.mode.display().time_left
        if left and left.is_short and not self._was_short_of_time:
            self.sound(Sound.HURRY)
            words = tr("{seconds} seconds left", left.seconds).format(seconds=left.seconds)
            self.announced.emit(words, _SECONDS_OF_WARNING)
        self._was_short_of_time = bool(left and left.is_short)


def _without_advice_on_brackets(verdict: Verdict) -> Verdict:
    """Turn a verdict that shows where brackets would go, and so gives the hand away, into a plain wrong value."""
    return replace(verdict, cause="wrong-value") if verdict.cause == "needs-brackets" else verdict
