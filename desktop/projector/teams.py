"""The scores of two to six teams."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.text.language import tr
from desktop.ui.parts import announce, button, framed, repeating, row

MOST_TEAMS = 6

_FEWEST_TEAMS = 2
_COLOURS = ("#1f6fd0", "#c8500a", "#7b3fb5", "#b3205a", "#4d7a12", "#505a68")


class Teams(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.scores = [0] * MOST_TEAMS
        self.count = 0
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
        self.count = 0 if self.count == MOST_TEAMS else max(_FEWEST_TEAMS, self.count + 1)
        self._show()

    def clear(self) -> None:
        self.scores = [0] * MOST_TEAMS
        self._show()

    def award(self, team: int, points: int) -> None:
        if team < self.count:
            self.scores[team] = max(0, self.scores[team] + points)
            self._show()
            announce(self, self.buttons[team].text())

    def _show(self) -> None:
        for team, (plus, box) in enumerate(zip(self.buttons, self._boxes, strict=True)):
            plus.setText(tr("Team {number}: {score}").format(number=team + 1, score=self.scores[team]))
            box.setVisible(team < self.count)
        self.setVisible(self.count > 0)
