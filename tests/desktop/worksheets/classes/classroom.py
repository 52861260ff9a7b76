"""A class of four and its sheets, with no window."""

from desktop.storage.classes import ListedPupil
from desktop.worksheets.classes.handing_out import keep_sheet
from desktop.worksheets.classes.marking import Marking
from desktop.worksheets.classes.needs import pupils_for
from desktop.worksheets.classes.results import results_of
from desktop.worksheets.composing.assembly import assemble
from desktop.worksheets.composing.composer import Composer
from desktop.worksheets.composing.named import compose_named
from desktop.worksheets.request import Content, Look, Request
from desktop.worksheets.worksheet import NameList
from solver.rules import CLASSIC
from solver.watch import Watch

_COMPOSER = Composer(CLASSIC, Watch())  # shared, so that no hand is graded twice


class Classroom:
    def __init__(self, store, name="3B", pupils=("Ann", "Bo", "Cy", "Dee")):
        self.store = store
        self.school_class = store.classes.new(name)
        for pupil in pupils:
            self.enrol(pupil)

    @property
    def pupils(self):
        return self.store.classes.pupils(self.school_class.id)

    @property
    def results(self):
        return results_of(self.store, self.school_class)

    @property
    def scores(self):
        """On the latest sheet."""
        results = self.results
        return [results.score(pupil, results.given[-1]) for pupil in results.pupils]

    def enrol(self, name, number="", group=""):
        self.store.classes.enrol(self.school_class, [ListedPupil(name, number, group)])

    def print_named(self, handing="same", **options):
        content = Content(class_id=self.school_class.id, handing=handing, **options)
        sets, recipients = compose_named(_COMPOSER, content, pupils_for(self.store, content).needs)
        return self._keep(content, sets, NameList(recipients, self.school_class.id, self.school_class.name))

    def print_unnamed(self, labels="number", **options):
        content = Content(**options)
        return self._keep(content, _COMPOSER.compose(content), labels=labels)

    def mark(self, sheet, *pupils):
        """Each is the places of the wrong answers, or None to pass over that pupil."""
        marking = Marking(self.store, sheet)
        for row, places in enumerate(pupils):
            if places is not None:
                marking.confirm(row)
                for place in places:
                    marking.turn(row, place)
        return marking

    def _keep(self, content, sets, name_list=None, labels="number"):
        sheet = assemble(Request(content, Look(labels=labels)), sets, name_list=name_list)
        keep_sheet(self.store, sheet)
        return sheet
