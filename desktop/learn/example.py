"""A stage's worked example: played on the cards, with its few sentences."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.cards.frames import Phase
from desktop.cards.replay import Replay
from desktop.course.stage import Stage, WorkedExample
from desktop.speech.loudspeaker import Loudspeaker
from desktop.speech.voice import Voice
from desktop.storage.settings import Settings
from desktop.text.language import tr
from desktop.text.names import target_phrase
from desktop.ui.parts import (
    STRETCH,
    button,
    column,
    framed,
    label,
    let_enter_press_buttons,
    restyle,
    row,
    shortcut,
    three_across,
)
from solver.hints import Try, adding_all
from solver.operators import ADD

_SENTENCES = 3


class ExampleView(QWidget):
    stage_chosen = Signal(object)
    play_requested = Signal(Stage)
    print_requested = Signal(Stage)

    def __init__(self, settings: Settings, voice: Voice) -> None:
        super().__init__()
        self.back = button("‹ " + tr("The path"), partial(self.stage_chosen.emit, None), "chip", keys="Esc")
        self.title, self._target = label(role="on-felt"), label(role="target")
        self.print = button(tr("Print this stage"), lambda: self.print_requested.emit(self._stage), "chip")
        top = three_across(row(self.back, self.title, STRETCH, spacing=12), self._target, row(STRETCH, self.print))
        self.replay = Replay(settings)
        self.replay.moved.connect(self._highlight_sentence)
        self.sentences = [label(role="sentence", wrap=True) for _ in range(_SENTENCES)]
        self.loudspeaker = Loudspeaker(voice)
        self.start = button(tr("Your turn") + " ▶", lambda: self.play_requested.emit(self._stage), "big")
        felt = framed(column(top, (self.replay, 1), spacing=2, margin=10), "felt")
        below = row(self.loudspeaker, (column(*self.sentences, spacing=2), 1), self.start, spacing=16)
        below.setContentsMargins(6, 0, 6, 0)
        self.setLayout(column((felt, 1), below, spacing=10))
        shortcut(self, "Left", self.replay.back.click)
        shortcut(self, "Right", self.replay.on.click)
        let_enter_press_buttons(self)

    def show_stage(self, stage: Stage) -> None:
        assert stage.example, "only a stage of the course is introduced"
        self._stage = stage
        puzzle, solution, sentences, _ = stage.example
        self.title.setText(stage.title())
        self._target.setText(target_phrase(puzzle.rules))
        for line, words in zip(self.sentences, sentences, strict=True):
            line.setText(words())
        text = " ".join(words() for words in sentences)
        self.loudspeaker.offer(text)
        self.start.setAccessibleDescription(text)  # it has the focus, so a screen reader gives the example with it
        self.replay.start(puzzle, solution, _tries_to_show(stage.example), from_the_deal=True)
        self.start.setFocus()

    def _highlight_sentence(self) -> None:
        """Highlight the sentence for the frame on show: the cards as dealt, the tries that fail, or the one that works.

        Where no try fails, the second sentence goes with all that comes before the last step.
        """
        at, frames = self.replay.at, self.replay.frames
        is_early = frames[at].phase is Phase.FAILING_TRIES if frames[-1].failed else at < len(frames) - 2
        current = 0 if at == 0 else 1 if is_early else 2
        for number, line in enumerate(self.sentences):
            restyle(line, "current", number == current)


def _tries_to_show(example: WorkedExample) -> tuple[Try, ...]:
    """Give an example's tries. If the very first works, a glance at the sum of the cards fails before it."""
    rules = example.puzzle.rules
    glance = adding_all(example.puzzle.tiles, rules.target)
    needs_a_failure = len(example.tries) == 1 and ADD in rules.operators and glance.sides[0].goal != rules.target
    return (glance, *example.tries) if needs_a_failure else example.tries
