"""What a teacher does with a class, in the window."""

from PySide6.QtCore import Qt

from desktop.worksheets.classes.results import results_of

ENTER, DOWN = Qt.Key.Key_Return, Qt.Key.Key_Down


def print_named(app, path, handing="same"):
    app.click("Classes", "Print named sheets")
    app.choose(app.page.form.handing, handing)
    app.page.output_pane.save_pdf(path)
    app.settle()
    return app.page.output_pane.sheet


def mark(app, *pupils):
    """Each is the keys of the wrong answers, or None to pass over that pupil."""
    app.click("Classes", "Mark it")
    for keys in pupils:
        app.type(keys or "")
        app.press(DOWN if keys is None else ENTER)


def results(app):
    return results_of(app.store, app.store.classes.all()[0])


def scores(app):
    found = results(app)
    return [found.score(pupil, found.given[-1]) for pupil in found.pupils]
