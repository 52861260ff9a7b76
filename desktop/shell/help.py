"""How to play, the shortcuts, and About."""

from importlib.resources import files

from PySide6.QtCore import qVersion
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QPlainTextEdit, QWidget

from desktop import __version__
from desktop.cards.button import card_piece
from desktop.cards.table import CardTable
from desktop.storage.settings import Settings
from desktop.text.language import tr
from desktop.ui import keys
from desktop.ui.dialogs import Dialog
from desktop.ui.fonts import font
from desktop.ui.parts import column, combo, framed, key_name, label, row
from solver.cards import hand_of
from solver.rules import CLASSIC

_FIRST_LICENCE = "NOTICES.txt"


def show_how_to_play(parent: QWidget, settings: Settings) -> None:
    table = CardTable(settings, playable=False)
    table.show_pieces([card_piece(card, CLASSIC) for card in hand_of("A234")])
    example = framed(row((table, 1), label("(1+2+3)×4 = 24", "target"), margin=14), "felt")
    example.setFixedHeight(130)
    topics = {
        tr("The aim"): tr("Use every card once, with + − × ÷ and brackets, to make 24. An A is worth 1."),
        tr("Write"): tr("Type your answer, or click the cards and keys. Steps work too: 1+2=3, 3+3=6, 6×4=24."),
        tr("Combine"): tr("Pick a card, a sign and another card, and give the result. Go on until only 24 is left."),
        tr("Stuck?"): tr(
            "Keep one card, and ask what the others must make: a 3 needs an 8. Hint takes you through it."
        ),
        tr("Learn"): tr("The Learn page teaches these ideas one at a time, from the very first click."),
    }
    dialog = Dialog(parent, tr("How to play"))
    dialog.setMinimumWidth(680)
    dialog.present(column(example, _two_columns(topics), spacing=14))


def show_shortcuts(parent: QWidget, pages: int, has_voice: bool) -> None:
    standard = QKeySequence.StandardKey
    shortcuts = {
        key_name("Enter"): tr("Check; after a right answer, the next hand"),
        key_name("Shift+Enter"): tr("A new line in the answer"),
        key_name(keys.NEW_HAND): tr("New hand"),
        key_name(keys.HINT): tr("Hint"),
        key_name(keys.SOLUTIONS): tr("Show solutions"),
        key_name(keys.SWITCH_ANSWERING): tr("Switch between Write and Combine"),
        **({key_name(keys.READ_ALOUD): tr("Read aloud, or stop reading")} if has_voice else {}),
        "1–9, + − * /, ← →": tr("Combine: pick cards and signs (Space picks the card in the ring)"),
        ", ".join(keys.BUZZERS): tr("Duel: buzz, on the left and on the right"),
        key_name(standard.Undo): tr("Undo"),
        f"{key_name(keys.page(1))} … {key_name(keys.page(pages))}": tr("Go to a page"),
        f"{key_name(standard.Print)}, {key_name(standard.Save)}": tr("Print or save a worksheet"),
        key_name(keys.PROJECTOR): tr("Projector view"),
        key_name(keys.HELP): tr("How to play"),
    }
    dialog = Dialog(parent, tr("Keyboard shortcuts"))
    dialog.setMinimumWidth(680)
    dialog.present(_two_columns(shortcuts, spacing=6))


def show_about(parent: QWidget) -> None:
    notice = tr(
        "Make 24 is free software under the MIT licence. It uses Qt {qt} and PySide6, © The Qt Company and others, "
        "under the GNU LGPL version 3. You may replace those libraries with your own build; their source is at "
        "download.qt.io. The levels were fitted to solve times measured by 4nums.com."
    )
    dialog = Dialog(parent, tr("Make 24, version {version}").format(version=__version__))
    dialog.resize(660, 520)
    dialog.present(column(label(notice.format(qt=qVersion()), wrap=True), (_licences(), 1)))


def _licences() -> QBoxLayout:
    """Build a chooser and a viewer for the licence files, which are too long to show at once. A build may add more."""
    folder = files("resources") / "licences"
    names = sorted(file.name for file in folder.iterdir() if file.name.endswith(".txt"))
    names.sort(key=lambda name: name != _FIRST_LICENCE)
    titles = {name: name.removesuffix(".txt").replace("_", " ") for name in names}
    chooser = combo(tr("Licences"), titles)
    text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
    text.setAccessibleName(tr("Licences"))
    text.setFont(font(12))

    def show(index: int) -> None:
        text.setPlainText((folder / names[index]).read_text("utf-8"))

    chooser.currentIndexChanged.connect(show)
    show(0)
    return column(row(label(tr("Licences"), "heading"), (chooser, 1)), (text, 1))


def _two_columns(entries: dict[str, str], spacing: int = 12) -> QGridLayout:
    """Lay out each key as a heading, with its text beside it."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(20)
    grid.setVerticalSpacing(spacing)
    for at, (name, text) in enumerate(entries.items()):
        grid.addWidget(label(name, "heading"), at, 0)
        grid.addWidget(label(text, wrap=True), at, 1)
    grid.setColumnStretch(1, 1)
    return grid
