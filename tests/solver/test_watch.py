import pytest

from solver.watch import Stopped, Watch


def test_work_is_left_once_it_passes_its_limit():
    watch = Watch()
    with watch.giving_up_after_work(25):
        for _ in range(100):
            watch.check(10)
    assert watch.work_done == 30


def test_an_outer_limit_on_work_ends_the_outer_work_too():
    watch, reached = Watch(), []
    with watch.giving_up_after_work(5):
        with watch.giving_up_after_work(100):
            watch.check(10)
        reached.append("after the inner work")
    assert reached == []


def test_a_timeout_is_raised_and_not_taken_for_the_limit_on_work():
    watch = Watch(timeout=-1)
    with pytest.raises(Stopped, match="time"), watch.giving_up_after_work(100):
        watch.check()
