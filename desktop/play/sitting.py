"""A sitting at the table: which mode is being played, which hand is on show, and whether time is running."""

from dataclasses import replace
from math import ceil

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.hands.supply import Supply
from desktop.play.answering import ANSWERINGS, Answering
from desktop.play.coach import Coach
from desktop.play.modes.mode import Mode, Offer, Result, Screen, Turn
from desktop.play.round import Round
from desktop.play.stopwatch import Stopwatch
from desktop.sounds.tunes import Sound
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.remark import Remark, Tone, Words
from desktop.work.jobs import Failure
from solver.rules import Rules

_TICK_MS = 100
_SECONDS_TO_BE_UNDER_WAY = 10


class Sitting(QObject):
    """Outlives the widgets that show it. When a mode ends, the usual one takes over."""

    changed = Signal()
    dealt = Signal()  # also when the cards are turned up after a count
    ticked = Signal()
    ended = Signal(object)  # a Result
    cheered = Signal()  # a mode has ended well
    sounded = Signal(Sound)
    announced = Signal(str, float)  # news, and for how many seconds to show it

    def __init__(self, parent: QObject, store: Store, usual_mode: Mode) -> None:
        super().__init__(parent)
        self.store = store
        self.mode = self._usual_mode = usual_mode
        self.round: Round | None = None
        self.screen: Screen | None = None
        self.just_won = False
        self.paused = False
        self.count = 0  # 3, 2, 1 before a start
        self.stopwatch = Stopwatch()
        self.supply = Supply(self)
        self.coach = Coach(self, self.supply.built_solution)
        self._counting = Stopwatch()
        self._is_attended = False
        self._was_short_of_time = False
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._tick)
        self._ticker.start()
        self.coach.spoke.connect(self.changed)
        store.player_leaving.connect(self.leave)
        store.player_switched.connect(self.start)

    def sound(self, sound: Sound) -> None:
        if self.store.settings.sound:
            self.sounded.emit(sound)

    # Modes

    def start(self, mode: Mode | None = None) -> None:
        """This mode, or the usual one afresh."""
        self.leave()
        self.mode = mode or self._usual_mode
        self.count = self.mode.count_in
        self._counting = Stopwatch()
        self._next()

    def show(self, screen: Screen) -> None:
        """In place of the table, until a mode is started."""
        self.leave()
        self.supply.withdraw()
        self.screen = screen
        self.begin(None)

    def finish(self) -> None:
        """End the mode, and show its result."""
        mode = self.mode
        result = self.leave()
        if isinstance(result, Screen):
            self.show(result)
        else:
            self._next()
        if result:
            self.ended.emit(result)
        if mode.is_a_triumph(result):
            self.sound(Sound.FANFARE)
            self.cheered.emit()

    def leave(self) -> Result | None:
        """End the mode, and deal nothing."""
        mode, self.mode = self.mode, self._usual_mode
        mode.run_clock(False)
        on_table = self._timed(self.round) if self.round and not self.count else None
        if on_table and on_table.is_open and self._is_under_way(on_table):
            mode.left(on_table)
        self.round = self.screen = None
        self.paused = False
        self.count = 0
        return mode.finish(on_table)

    def _is_under_way(self, played: Round) -> bool:
        """A hand that was only looked at, or barely touched, is no round."""
        has_worked = self.answering.has_begun(played) and played.seconds >= _SECONDS_TO_BE_UNDER_WAY
        return bool(played.attempts or played.hints or has_worked)

    def offers(self, offer: Offer) -> bool:
        return offer in self.mode.offers

    @property
    def answering(self) -> Answering:
        return ANSWERINGS[self.mode.answering or self.store.preferences.answering]

    # Which hand

    @property
    def rules(self) -> Rules:
        """Those of the hand on the table, or of the one being dealt."""
        return self.round.puzzle.rules if self.round else self.store.preferences.rules

    @property
    def is_face_down(self) -> bool:
        return self.round is None or self.paused or self.count > 0

    @property
    def takes_moves(self) -> bool:
        return not self.is_face_down and self.mode.turn is Turn.OPEN

    def new_hand(self) -> None:
        if self.paused or self.count or self.screen:
            return
        if self.round and self.round.is_open:
            if self.mode.keeps_on_table(self, self._timed(self.round)):
                return
            self.mode.skipped(self._timed(self.round))
        self.round = None
        self._next()

    def begin(self, played: Round | None, greeting: Words | None = None) -> None:
        self.round = played
        self.just_won = False
        self.stopwatch = Stopwatch(played.seconds if played else 0)
        self._run_clocks()
        self.coach.forget()
        self.changed.emit()
        self.dealt.emit()
        if greeting:
            self.coach.say(greeting)
        if played and self.count:
            self.sound(Sound.COUNT)

    def resume(self, played: Round, remark: Remark) -> None:
        self.round = played
        self.coach.speak(remark)
        self.sound(Sound.WRONG if remark.tone is Tone.BAD else Sound.COUNT)

    def buzz(self, side: int) -> None:
        if self.round and not self.is_face_down:
            self.mode.buzz(self, self._timed(self.round), side)

    def cannot_deal(self, failure: Failure) -> None:
        self.leave()
        self.coach.report(failure)

    def _next(self) -> None:
        if not self.mode.has_more:
            self.finish()
            return
        self.supply.withdraw()
        self.round = None
        self.mode.deal(self)
        if self.round is None:  # it is still being dealt
            self.begin(None)

    # Time

    def attend(self, is_attended: bool) -> None:
        """Say whether the player can see the table. Time counts only then."""
        self._is_attended = is_attended
        if not is_attended and self.offers(Offer.PAUSE):
            self.pause(True)
        self._run_clocks()

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self._run_clocks()
        self.changed.emit()

    def _run_clocks(self) -> None:
        is_watched = self._is_attended and not self.paused and self.round is not None
        self._counting.run(is_watched)
        self.mode.run_clock(is_watched and not self.count)
        self.stopwatch.run(is_watched and not self.count and not (self.round and self.round.solved))

    def _timed(self, played: Round) -> Round:
        return replace(played, seconds=self.stopwatch.seconds)

    def _tick(self) -> None:
        if self.count:
            self._count_in()
        elif self.mode.is_out_of_time:
            self.finish()
        elif self.round and not self.paused:
            self.mode.tick(self, self._timed(self.round))
            self._warn_of_time()
        self.ticked.emit()

    def _count_in(self) -> None:
        count = max(0, ceil(self.mode.count_in - self._counting.seconds))
        if count != self.count:
            self.count = count
            self._run_clocks()
            self.sound(Sound.COUNT if count else Sound.MERGE)
            self.changed.emit()
            if not count:
                self.dealt.emit()

    def _warn_of_time(self) -> None:
        left = self.mode.time_left
        if left and left.is_short and not self._was_short_of_time:
            self.sound(Sound.HURRY)
            self.announced.emit(tr("{seconds} seconds left", left.seconds).format(seconds=left.seconds), 1.5)
        self._was_short_of_time = bool(left and left.is_short)
