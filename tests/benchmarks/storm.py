"""10,000 seeded random actions: xvfb-run -a python -m tests.benchmarks.storm [SEED]"""

import faulthandler
import gc
import sys
import traceback

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from desktop.work.jobs import Lane
from tests.benchmarks.timing import real_window, resident_mb, run_until
from tests.storm import Storm


def main(seed=24):
    faulthandler.enable()
    errors, warnings = [], []
    sys.excepthook = lambda *error: errors.append(traceback.print_exception(*error))
    with real_window() as window:
        qInstallMessageHandler(lambda kind, context, message: warnings.append(message))
        storm = Storm(window, int(seed))
        for thousand in range(1, 11):
            storm.blow(1000)
            storm.clear_away()
            run_until(lambda: not any(lane.busy for lane in window.findChildren(Lane)))
            gc.collect()
            counts = f"{len(QApplication.allWidgets())} widgets, {len(gc.get_objects())} Python objects"
            print(f"{thousand * 1000:>6} actions: {resident_mb():.0f} MB, {counts}", flush=True)
    qInstallMessageHandler(None)  # Qt may still have something to say after Python has ended
    print(f"{len(errors)} exceptions, {len(warnings)} Qt warnings", *set(warnings), sep="\n")
    sys.exit(bool(errors or warnings))


if __name__ == "__main__":
    main(*sys.argv[1:])
