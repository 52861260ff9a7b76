"""Asking where to save a workbook, and saving it."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from desktop.text.names import saved_as
from desktop.text.remark import Words
from desktop.ui.dialogs import ask_for_file
from desktop.work.files import write_whole
from desktop.work.saving import Saver
from desktop.worksheets.classes.spreadsheet import Tables, workbook_of


def ask_to_save_workbook(parent: QWidget, saver: Saver, tables: Tables, name: str) -> None:
    def save(path: Path) -> Words:
        write_whole(path, workbook_of(tables))
        return partial(saved_as, path)

    ask_for_file(parent, "Excel (*.xlsx)", lambda path: saver.save(partial(save, path)), f"{name}.xlsx")
