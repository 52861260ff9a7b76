import gc
import threading
import weakref

import pytest
from PySide6.QtCore import QObject

from desktop.work import jobs, memory, smoothness
from desktop.work.jobs import Lane
from solver import Refusal
from tests.loops import until_deadline


@pytest.fixture
def lane(qapp):
    owner = QObject()
    made = Lane(owner)
    yield made
    made.close()


@pytest.fixture
def heard():
    return []


def endless(lane):
    for _ in until_deadline():
        lane.watch.check()


def refuse():
    raise Refusal("no-hands")


def test_work_runs_in_a_worker_and_its_result_comes_on_the_gui_thread(lane, heard, qtbot):
    lane.start(threading.get_ident, lambda worker: heard.extend([worker, threading.get_ident()]), heard.append)
    qtbot.waitUntil(lambda: not lane.busy)
    assert heard[0] != heard[1] == threading.get_ident()


def test_a_newer_job_replaces_an_older_one(lane, heard, qtbot):
    for work in (lambda: endless(lane), lambda: "second", lambda: "third"):
        lane.start(work, heard.append, heard.append)
    qtbot.waitUntil(lambda: not lane.busy)
    assert heard == ["third"]


def test_a_cancelled_job_is_heard_of_and_an_abandoned_one_is_not(lane, heard, qtbot):
    lane.start(lambda: endless(lane), heard.append, heard.append)
    lane.abandon()
    lane.start(lambda: endless(lane), heard.append, heard.append)
    lane.cancel()
    qtbot.waitUntil(lambda: not lane.busy)
    assert [failure.cause for failure in heard] == ["cancelled"]


def test_parts_arrive_in_order_before_the_result(lane, heard, qtbot):
    lane.parts_arrived.connect(heard.extend)
    lane.start(lambda: len([lane.send(part) for part in "abc"]), heard.append, heard.append)
    qtbot.waitUntil(lambda: not lane.busy)
    assert heard == ["a", "b", "c", 3]


@pytest.mark.parametrize(
    ("work", "cause", "logged"), [(refuse, "no-hands", []), ({}.popitem, "unexpected", [KeyError])]
)
def test_whatever_is_raised_reaches_the_owner(lane, heard, qtbot, work, cause, logged):
    with qtbot.captureExceptions() as errors:
        lane.start(work, heard.append, heard.append)
        qtbot.waitUntil(lambda: not lane.busy)
    assert [failure.cause for failure in heard] == [cause]
    assert [kind for kind, *_ in errors] == logged


def test_closing_can_report_a_job_that_was_all_but_done(lane, heard):
    lane.start(lambda: "done", heard.append, heard.append)
    lane.close_and_report()
    assert heard == ["done"]


@pytest.mark.parametrize("is_old", [False, True])
def test_garbage_is_collected_while_a_job_runs(lane, qtbot, monkeypatch, is_old):
    class Ring:
        pass

    if is_old:
        monkeypatch.setattr(smoothness, "_REST", 0)
        monkeypatch.setattr(smoothness, "LARGE_HEAP", 10**9)
    lane.start(lambda: endless(lane), print, print)
    ring = Ring()
    ring.itself, watcher = ring, weakref.ref(ring)
    if is_old:
        gc.collect()
    del ring
    qtbot.waitUntil(lambda: watcher() is None)
    assert lane.busy


@pytest.mark.parametrize("work", [lambda: "done", refuse])
def test_memory_is_released_on_the_gui_thread_after_a_long_jobs_callback(work, lane, heard, qtbot, monkeypatch):
    monkeypatch.setattr(memory, "_WORK_BETWEEN_RELEASES", -1)
    monkeypatch.setattr(jobs, "release_freed_memory", lambda: heard.append(threading.get_ident()))
    lane.start(work, heard.append, heard.append)
    qtbot.waitUntil(lambda: len(heard) == 2)
    assert heard[1] == threading.get_ident()


def test_short_jobs_add_up_to_a_release_of_memory(monkeypatch):
    monkeypatch.setattr(memory, "_work_since_release", 0.0)
    assert [memory.is_release_due(0.2) for _ in range(6)] == [False, False, True, False, False, True]
