"""The kinds of question, a file each."""

from desktop.worksheets.kinds.brackets import Brackets
from desktop.worksheets.kinds.join import JoinSteps
from desktop.worksheets.kinds.kind import Kind
from desktop.worksheets.kinds.missing import Missing
from desktop.worksheets.kinds.signs import Signs
from desktop.worksheets.kinds.solve import Solve
from desktop.worksheets.kinds.solve_in_order import SolveInOrder
from desktop.worksheets.request import KindName
from solver.rules import Rules

KINDS: dict[KindName, Kind] = {kind.name: kind for kind in (Solve(), Signs(), Brackets(), Missing(), JoinSteps())}
_IN_ORDER: dict[KindName, Kind] = {**KINDS, "solve": SolveInOrder()}


def kinds_under(rules: Rules) -> dict[KindName, Kind]:
    """Give the kinds as they are laid out under these rules."""
    return _IN_ORDER if rules.in_order else KINDS
