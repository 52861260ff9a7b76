import os
import sys

import pytest
from PySide6.QtCore import QSaveFile

from desktop.text.verdicts import explain
from desktop.work.files import write_whole
from solver import Refusal


def test_a_file_that_cannot_be_replaced_is_said_to_be_open_elsewhere(tmp_path, monkeypatch):
    class Thwarted(QSaveFile):
        def commit(self):
            (tmp_path / "a.pdf" / "in the way").mkdir(parents=True)  # stands for a viewer's hold on Windows
            return super().commit()

    monkeypatch.setattr("desktop.work.files.QSaveFile", Thwarted)
    with pytest.raises(Refusal) as caught:
        write_whole(tmp_path / "a.pdf", b"new")
    assert "Close it" in explain(caught.value)
    assert [each.name for each in tmp_path.iterdir()] == ["a.pdf"]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such files")
def test_a_pipe_is_not_replaced_by_a_file(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Refusal, match="cannot-write"):
        write_whole(tmp_path / "pipe", b"new")
    assert (tmp_path / "pipe").is_fifo()
