"""The scores of two to six teams."""

from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.text.language import tr
from desktop.ui.parts import announce, button, framed, repeating, row

MOST_TEAMS = 6

_FEWEST_TEAMS = 2
_COLOURS = ("#1f6fd0", "#c8500a", "#7b3fb5", "#b3205a", "#4d7a12", "#505a68")


@dataclass
class Scoreboard:
    """How many teams are on show, and their scores. It outlasts the projector view, which one Esc too many closes."""

    count: int = 0
    scores: list[int] = field(default_factory=lambda: [0] * MOST_TEAMS)


class Teams(QWidget):
    def __init__(self, board: Scoreboard) -> None:
        super().__init__()
        self.board = board
        self.buttons = [button("", partial(self.award, team, 1), "board") for team in range(MOST_TEAMS)]
        self._boxes = []
        for team, (plus, colour) in enumerate(zip(self.buttons, _COLOURS, strict=True)):
            plus.setStyleSheet(f"background: {colour};")
            plus.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)  # six must not widen the screen
            minus = repeating(button("−", partial(self.award, team, -1), "board", name=tr("Take a point back")))
            self._boxes.append(framed(row((plus, 1), minus, spacing=2)))
        self.setLayout(row(*((box, 1) for box in self._boxes), spacing=12))
        self._show()

    def add_team(self) -> None:
        """Show one more team, starting with two. After the most, hide them all. Scores are kept, in case of a slip."""
        self.board.count = 0 if self.board.count == MOST_TEAMS else max(_FEWEST_TEAMS, self.board.count + 1)
        self._show()

    def clear(self) -> None:
        self.board.scores = [0] * MOST_TEAMS
        self._show()

    def award(self, team: int, points: int) -> None:
        if team < self.board.count:
            self.board.scores[team] = max(0, self.board.scores[team] + points)
            self._show()
            announce(self, self.buttons[team].text())

    def _show(self) -> None:
        for team, (plus, box) in enumerate(zip(self.buttons, self._boxes, strict=True)):
            plus.setText(tr("Team {number}: {score}").format(number=team + 1, score=self.board.scores[team]))
            box.setVisible(team < self.board.count)
        self.setVisible(self.board.count > 0)
