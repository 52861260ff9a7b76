"""Strips that say what is wrong with the store."""

from collections.abc import Callable

from desktop.storage.database import Database
from desktop.storage.troubles import Notice, Trouble
from desktop.text.language import tr
from desktop.text.remark import Tone
from desktop.ui.parts import button
from desktop.ui.remark_box import RemarkBox


def notice_sentence(notice: Notice) -> str:
    return {
        Trouble.LOCKED: tr(
            "Not saved yet: another program is using {path}. Keep Make 24 open, and it will save when that lets go."
        ),
        Trouble.FULL: tr("Not saved yet: the disk is full. Keep Make 24 open, and it will save once there is room."),
        Trouble.UNWRITABLE: tr("Nothing is being saved: {path} cannot be written."),
        Trouble.DAMAGED: tr("The saved progress was damaged. All that could be read was kept. The old file is {path}"),
        Trouble.BAD_ROWS: tr("Some saved records are damaged, and are left out. The rest are safe."),
        Trouble.NEWER: tr("Nothing is being saved: {path} belongs to a newer Make 24, and was left as it is."),
        Trouble.NOT_MIGRATED: tr(
            "Nothing is being saved: {path} could not be brought up to date, and was left as it is ({reason})."
        ),
    }[notice.trouble].format(path=notice.path, reason=notice.reason)


class UnsavedWarning(RemarkBox):
    """A strip that says why nothing is being saved, for as long as that is so. It cannot be closed."""

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        database.obstacle_changed.connect(self._show_obstacle)
        self._show_obstacle()

    def _show_obstacle(self) -> None:
        """Show what keeps the database from saving, or hide if nothing does."""
        obstacle = self._database.obstacle
        self.say(notice_sentence(obstacle) if obstacle else "", Tone.BAD)
        if self.parentWidget() or not obstacle:  # shown before it has its place, it would open as a window
            self.setVisible(obstacle is not None)


class NoticeStrip(RemarkBox):
    """A strip that says what the user should know but need not act on, until it is closed."""

    def __init__(self, on_dismissed: Callable[[], None]) -> None:
        super().__init__()
        self.line.addWidget(button(tr("Close"), on_dismissed))

    def show_sentences(self, sentences: list[str]) -> None:
        self.say("\n".join(sentences), Tone.HINT)
        self.setVisible(bool(sentences))
