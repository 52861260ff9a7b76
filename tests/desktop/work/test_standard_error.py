import os
import sys

import pytest

from desktop.work.standard_error import standard_error_muted


@pytest.mark.skipif(sys.platform != "linux", reason="it is muted only on Linux")
def test_it_comes_back_when_the_last_of_two_overlapping_callers_has_finished(capfd):
    first, second = standard_error_muted(), standard_error_muted()
    first.__enter__()
    with second:
        first.__exit__(None, None, None)
        os.write(2, b"lost")
    os.write(2, b"seen")
    assert capfd.readouterr().err == "seen"
