"""Ten classes of 60, each with a year of daily sheets, all marked: how soon do a class's results open?"""

import random
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from desktop.storage.classes import ListedPupil
from desktop.storage.store import Store
from desktop.window import Window
from desktop.worksheets.classes.marking import Marking
from desktop.worksheets.sending import SheetSender
from tests.benchmarks.timing import report, run_until, seconds

CLASSES, PUPILS, DAYS = 10, 60, 200


def mark_one_sheet(window, class_id):
    store, model, chance = window.store, window.open("worksheets")._model, random.Random(class_id)
    model.use_class(class_id)
    run_until(lambda: not model.lane.busy)
    SheetSender(store, model.saver).keep(model.sheet)
    marking = Marking(store, model.sheet)
    runs = [seconds(lambda row=row: marking.turn(row, chance.randrange(12))) for row in range(PUPILS)]
    return model.sheet.code, runs


def repeat_for_a_year(connection, code):
    """Under other codes. The sheets' own text, which results do not read, is left out."""
    for day in range(1, DAYS):
        codes = f"{code}{day}", code
        connection.execute("INSERT INTO sheets SELECT ?, time, title, '' FROM sheets WHERE code = ?", codes)
        connection.execute(
            "INSERT INTO assignments SELECT class, ?, part, label, total FROM assignments WHERE sheet = ?", codes
        )
        connection.execute(
            """INSERT INTO handouts (class, sheet, part, player, sheet_set, score, marks, ideas, numbers)
                SELECT class, ?, part, player, sheet_set, score, marks, ideas, numbers FROM handouts
                WHERE class IN (SELECT id FROM classes) AND sheet = ?""",
            codes,
        )
        connection.execute(
            """INSERT INTO attempts (player, time, day, hand, rules, level, answer, verdict, hints, first, round, mode,
                    sheet, sheet_set, question, numbers)
                SELECT player, time, day - ?, hand, rules, level, answer, verdict, hints, first, round, mode,
                    ?, sheet_set, question, numbers FROM attempts WHERE sheet = ?""",
            (day, *codes),
        )


def main():
    _application = QApplication([])
    with tempfile.TemporaryDirectory() as home:
        store = Store(Path(home))
        window = Window(store)
        window.show()
        for number in range(CLASSES):
            school_class = store.classes.new(f"Class {number}")
            store.classes.enrol(school_class, [ListedPupil(f"Pupil {at}", str(at)) for at in range(PUPILS)])
            code, marks = mark_one_sheet(window, school_class.id)
            store.database.write(lambda connection, code=code: repeat_for_a_year(connection, code))
        report("a mark is saved", marks, "ms", f"worst {1000 * max(marks):.0f} ms")
        page = window.open("worksheets")
        page.tabs.choose(2)
        view = page.classes
        runs = [seconds(lambda at=at: (view.chooser.setCurrentIndex(at), window.repaint())) for at in range(1, CLASSES)]
        report("a class's results open", runs, "ms", f"worst {1000 * max(runs):.0f} ms")
        report("its ideas", [seconds(lambda: (view.results.views.choose(1), window.repaint()))], "ms")
        print(f"{store.database.read('SELECT count(*) FROM attempts')[0][0]:,} marks")
        report("a class is deleted", [seconds(lambda: store.delete_class(school_class.id))], "ms")
        window.close_without_asking()


if __name__ == "__main__":
    main()
