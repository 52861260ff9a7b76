"""Dialogs that open without blocking and call back with the outcome."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QLayout, QWidget

from desktop.text.language import tr
from desktop.ui.parts import STRETCH, Action, button, column, label, line_edit, row
from desktop.ui.screen import room_for

_LONGEST_NAME = 30
_last_folder = ""


class Dialog(QDialog):
    """A dialog with a title, a body and buttons. It deletes itself when it closes."""

    def __init__(self, parent: QWidget | None, title: str, confirm: str = "", cancel: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.confirm = button(confirm or tr("Close"), self.accept, "primary")
        self.confirm.setDefault(True)
        self._buttons = [button(cancel or tr("Cancel"), self.reject), self.confirm] if confirm else [self.confirm]

    def present(self, body: QWidget | QLayout, *side_buttons: QWidget) -> None:
        """Lay out the dialog around this body, fit it to the screen, and open it without blocking."""
        self.title_label = label(self.windowTitle(), "title", wrap=True)
        self.setLayout(
            column(self.title_label, (body, 1), row(*side_buttons, STRETCH, *self._buttons), spacing=12, margin=18)
        )
        self.resize(self._wanted_size().boundedTo(room_for(self).size()))
        self.open()

    def _wanted_size(self) -> QSize:
        """Work out a size that shows all the wrapped text. Qt's own choice stops at two thirds of the screen."""
        if self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            return self.size()
        self.ensurePolished()
        width = max(self.minimumWidth(), self.sizeHint().width())
        return QSize(width, self.heightForWidth(width))


def tell(parent: QWidget | None, title: str, text: str, confirm: str = "") -> Dialog:
    """Open a dialog with a message. It has a Close button or, given `confirm`, that button and Cancel."""
    dialog = Dialog(parent, title, confirm)
    message = label(text, wrap=True)
    message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    message.setMinimumWidth(400)
    dialog.present(message)
    return dialog


def ask_to_confirm(parent: QWidget, title: str, text: str, confirm: str, on_confirmed: Action) -> Dialog:
    """Open a dialog that asks before something is done, and call `on_confirmed` if the user agrees."""
    dialog = tell(parent, title, text, confirm)
    dialog.confirm.setDefault(False)  # Enter must not do what cannot be undone
    dialog.accepted.connect(on_confirmed)
    return dialog


def ask_for_name(
    parent: QWidget,
    title: str,
    name: str,
    is_free: Callable[[str], bool],
    on_named: Callable[[str], object],
    longest: int = _LONGEST_NAME,
) -> None:
    """Open a dialog that asks for a name that is not empty or taken, and pass it to `on_named`."""
    dialog = Dialog(parent, title, tr("Save"))
    field = line_edit(title, name)
    field.setMaxLength(longest)
    field.setMinimumWidth(320)
    problem = label(role="muted")

    def check_name() -> None:
        typed = field.text().strip()
        taken = typed != name and not is_free(typed)
        problem.setText(tr("That name is taken.") if taken else "")
        dialog.confirm.setEnabled(bool(typed) and not taken)

    field.textChanged.connect(check_name)
    check_name()
    dialog.accepted.connect(lambda: on_named(field.text().strip()))
    dialog.present(column(field, problem))
    field.selectAll()
    field.setFocus()


def ask_for_file(parent: QWidget, kinds: str, on_chosen: Callable[[Path], object], save_as: str = "") -> None:
    """Ask for a file to open or, given a name to suggest in `save_as`, to save. Pass its path to `on_chosen`."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = _last_folder or (documents if Path(documents).is_dir() else str(Path.home()))
    dialog = QFileDialog(parent, "", folder, kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(save_as.rpartition(".")[2])
        dialog.selectFile("".join(" " if character in '\\/:*?"<>|' else character for character in save_as))
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)

    def chosen() -> None:
        global _last_folder
        path = Path(dialog.selectedFiles()[0])
        _last_folder = str(path.parent)
        on_chosen(path)

    dialog.accepted.connect(chosen)
    dialog.open()


def end_game(parent: QWidget, cost: str, then: Action) -> None:
    """Call `then` to leave a game. If there is a `cost`, a sentence on what would be lost, ask first."""
    if cost:
        ask_to_confirm(parent, tr("End this game?"), cost, tr("Finish now"), then)
    else:
        then()
