"""The ways of answering, a file each."""

from desktop.play.answering.combine import Combine
from desktop.play.answering.protocol import Answering, TileState
from desktop.play.answering.write import Write

__all__ = ["ANSWERINGS", "Answering", "TileState"]

ANSWERINGS: dict[str, Answering] = {answering.name: answering for answering in (Write(), Combine())}
