"""Paste a list or open its file, choose the tab or the encoding, and see how it was read."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from desktop.lists.files import Subject, decode, is_workbook, read_file
from desktop.lists.list_text import ListText
from desktop.lists.rows import lines_of
from desktop.lists.source import ListSource, RowKey
from desktop.lists.widgets.list_box import ListBox
from desktop.lists.widgets.preview import ListPreview
from desktop.text.language import tr
from desktop.text.lists import encoding_names
from desktop.ui.dialogs import ask_for_file
from desktop.ui.parts import STRETCH, button, choose, column, combo, framed, label, offer, row
from desktop.work.jobs import Failure, Lane
from solver.refusal import Refusal

_PAUSE_MS = 150  # after a key, before the list is read again
_WIDEST_FILE_NAME = 150  # pixels


class ListForm(QWidget):
    """The form for any list. Its owner reads `source`, and fills `preview`."""

    changing = Signal()  # what the preview shows is out of date
    changed = Signal()  # `source` has another text
    ticked = Signal()
    failed = Signal(object)  # a Failure

    def __init__(self, subject: Subject, name: str, placeholder: str, can_edit_files: bool) -> None:
        """Unless it `can_edit_files`, the text box makes way for the preview while a file is open."""
        super().__init__()
        self.source = ListSource()
        self._subject, self._can_edit_files = subject, can_edit_files
        self._lane = Lane(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        kinds = name + " (*.txt *.csv *.tsv *.xlsx *.xls);;" + tr("All files") + " (*)"
        opener = button(tr("Open a file…"), lambda: ask_for_file(self, kinds, self.open_file))
        self._file_name = label(role="muted")
        self._close = button("×", self._close_file, name=tr("Close the file"))
        self.tab, self.encoding = combo(tr("Tab"), {}), combo(tr("Encoding"), encoding_names())
        self.tab.setMaximumWidth(170)
        self.tab.setSizeAdjustPolicy(self.tab.SizeAdjustPolicy.AdjustToContents)
        self._tabs = framed(row(label(tr("Tab")), self.tab))
        self._encodings = framed(row(label(tr("Encoding")), self.encoding))
        self.bar = row(opener, self._file_name, self._close, self._tabs, self._encodings, STRETCH)
        self.text, self.preview = ListBox(name, placeholder, subject.limits), ListPreview()
        self.setLayout(column(self.bar, (row((self.text, 2), (self.preview, 5)), 1)))
        self.text.refused.connect(self.failed)
        self.text.textChanged.connect(self._on_edit)
        self._pause.timeout.connect(self.changed)
        self.preview.ticked.connect(self._tick)
        self.tab.activated.connect(lambda: self._reread(self.source.encoding, self.tab.currentData()))
        self.encoding.activated.connect(lambda: self._reread(self.encoding.currentData(), ""))
        self._show_file()

    @property
    def is_changing(self) -> bool:
        return self._pause.isActive() or self._lane.busy

    def show_source(self, source: ListSource) -> None:
        """Show this list in place of the one on show. It is changed in place from now on."""
        self._pause.stop()
        self._lane.abandon()
        self.source = source
        with QSignalBlocker(self.text):
            self.text.setPlainText(source.read.text if self._can_edit_files or not source.file_name else "")
        self._show_file()
        self.changed.emit()

    def open_file(self, path: Path) -> None:
        """Read a file in the worker. If that fails, the list on show stays."""

        def load() -> tuple[ListSource, Refusal | None]:
            source = ListSource(file_name=path.name, data=read_file(path))
            try:
                return replace(source, read=self._decode(source.data, "", "")), None
            except Refusal as refusal:
                if refusal.cause != "file-format" or is_workbook(source.data) or not self.source.is_empty:
                    raise
                return source, refusal  # it stays open, since another encoding may read it

        self._lane.start(load, self._on_opened, self.failed.emit)

    def focus(self) -> None:
        (self.preview if self.text.isHidden() else self.text).setFocus()

    def close_lane(self) -> None:
        """Stop all reading, because the form is about to be deleted."""
        self._pause.stop()
        self._lane.close()

    def _on_opened(self, opened: tuple[ListSource, Refusal | None]) -> None:
        self.show_source(opened[0])
        self.focus()
        if opened[1]:
            self.failed.emit(opened[1])

    def _decode(self, data: bytes, encoding: str, tab: str) -> ListText:
        """Read a file's text, and refuse one that is too long before the text box has to hold it."""
        read = decode(data, self._subject, encoding, tab)
        return read._replace(text="\n".join(lines_of(read.text, self._subject.limits)))

    def _reread(self, encoding: str, tab: str) -> None:
        """Read the open file with another encoding or tab. If that fails, show an empty list and the reason."""
        empty = replace(self.source, read=ListText(tabs=self.source.read.tabs, tab=tab), ticks={}, encoding=encoding)

        def fail(failure: Failure) -> None:
            self.show_source(empty)
            self.failed.emit(failure)

        self.changing.emit()
        self._lane.start(lambda: replace(empty, read=self._decode(empty.data, encoding, tab)), self.show_source, fail)

    def _close_file(self) -> None:
        self.show_source(ListSource())
        self.focus()

    def _on_edit(self) -> None:
        self._lane.abandon()
        self.source.edit(self.text.toPlainText())
        self._show_file()
        self._pause.start()
        self.changing.emit()

    def _tick(self, key: RowKey, is_ticked: bool) -> None:
        self.source.ticks[key] = is_ticked
        self.ticked.emit()

    def _show_file(self) -> None:
        """Show the open file's name and its choices, if there is one."""
        source, has_file = self.source, bool(self.source.file_name)
        short = self.fontMetrics().elidedText(source.file_name, Qt.TextElideMode.ElideMiddle, _WIDEST_FILE_NAME)
        self._file_name.setText(short)
        offer(self.tab, {name: name for name in source.read.tabs})
        choose(self.tab, source.read.tab)
        choose(self.encoding, source.encoding)
        self._file_name.setVisible(has_file)
        self._close.setVisible(has_file)
        self._tabs.setVisible(len(source.read.tabs) > 1)
        self._encodings.setVisible(has_file and not is_workbook(source.data))
        self.text.setVisible(self._can_edit_files or not has_file)
