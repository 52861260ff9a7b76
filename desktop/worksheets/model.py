"""The model of the sheet being made: its request, and the worksheet that was composed for it."""

import random
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from desktop.course.stage import Stage
from desktop.hands.puzzle import Puzzle, have_own_targets
from desktop.storage.puzzles import numbers_of
from desktop.storage.store import Store
from desktop.text.language import tr
from desktop.text.remark import Remark, Tone, Words
from desktop.text.verdicts import explain
from desktop.work.jobs import Failure, Lane
from desktop.work.saving import Saver
from desktop.worksheets.classes.draft import ListDraft
from desktop.worksheets.classes.needs import FollowUp, Pupils, pupils_for, usual_handing
from desktop.worksheets.composing.assembly import assemble
from desktop.worksheets.composing.composer import Composer, Printed, SheetExample, shares_hands, was_printed
from desktop.worksheets.composing.named import compose_named, handing_of
from desktop.worksheets.paper.layout import lay_out_pages, shortfall
from desktop.worksheets.question import Sets
from desktop.worksheets.request import Content, Request, Swap
from desktop.worksheets.saved_requests import TEMPLATE_SETTING, first_request, latest_template, request_setting
from desktop.worksheets.templates import CONTEST, PRACTICE, TEMPLATES, next_monday
from desktop.worksheets.worksheet import NameList, Worksheet
from solver.decks import Draw
from solver.levels import LEVELS
from solver.refusal import Refusal
from solver.rules import Rules, deck_rules

LAST_SEED = 999_999

_OWN_LIST, _HANDING = "own_list", "sheet_handing"  # settings
_HANDS_OF_A_STAGE = 8  # with its example, they fill a page
_HANDS_OF_A_FOLLOW_UP = 12
_MOST_LEFT_OUT = 400  # hands; the classic deck has 566


class OwnList(NamedTuple):
    """A teacher's list as it was typed, so that it can be edited again."""

    text: str = ""
    numbered: bool | None = None  # None leaves it to the reader's guess


class _Composed(NamedTuple):
    """What the worker gives back for a request."""

    sets: Sets
    example: SheetExample | None
    name_list: NameList | None
    caveat: Words | None  # how it falls short of the request


def new_seed() -> int:
    return random.randint(1, LAST_SEED)


class SheetModel(QObject):
    """Holds the request, and composes its sheet in a worker whenever the questions must change.

    It outlives the widgets that show it. Each template keeps the options that it was last given.
    """

    request_changed = Signal()  # the request has changed
    sheet_changed = Signal()  # the sheet has
    show_requested = Signal()

    def __init__(self, parent: QObject, store: Store) -> None:
        super().__init__(parent)
        self.lane = Lane(self)
        self.saver, self.results_saver = Saver(self), Saver(self)
        self.list_draft = ListDraft()
        self.tab = 0  # of the page, which is made again for each language
        self._store, self._settings = store, store.settings
        store.classes_changed.connect(self._on_classes_changed)
        store.results_changed.connect(self._on_classes_changed)
        store.restored.connect(self._load_settings)
        self._load_settings()

    def _load_settings(self) -> None:
        """Start from the saved template and request, and compose its sheet."""
        self.template = latest_template(self._settings)
        self._requests: dict[str, Request] = {}  # of the templates that have been used since the start
        self._deck = self._store.preferences.rules
        self.request = self._saved_request(self.template, first_request(self._deck))
        self._put_aside: Content | None = None  # the teacher's own options, while the hands bring their own rules
        self._own_title: str | None = None  # put aside with them, while a follow-up has its own
        self._composer = Composer(self.request.content.rules, self.lane.watch)
        self._composed: _Composed | None = None
        self._failure: Failure | None = None
        self._change_remark: Words | None = None  # of the last change
        self._printed: dict[str, Printed] = {}  # by template, as of its last deal
        self._must_be_new_to_its_class = False  # once it has been composed
        self._compose()

    @property
    def own_list(self) -> OwnList:
        return self._settings.get(_OWN_LIST, OwnList())

    @own_list.setter
    def own_list(self, typed: OwnList) -> None:
        self._settings.put(_OWN_LIST, typed)

    @property
    def sheet(self) -> Worksheet | None:
        """The worksheet for the request. None while it is being composed, or if it cannot be."""
        made = self._composed
        return assemble(self.request, made.sets, made.example, made.name_list) if made else None

    @property
    def remark(self) -> Remark | None:
        """Why there is no sheet, or how it falls short of the request."""
        if failure := self._failure:
            return Remark(lambda: explain(failure), Tone.BAD if isinstance(failure, Refusal) else Tone.PLAIN)
        words = self._change_remark or self._per_page_warning() or (self._composed.caveat if self._composed else None)
        return Remark(words, Tone.HINT) if words else None

    def _per_page_warning(self) -> Words | None:
        """Word a warning if fewer questions fit a page than the teacher, not the template, asked for."""
        sheet, request = self.sheet, self.request
        usual = TEMPLATES[self.template].request(request.content.rules, request.look).look
        too_many = shortfall(sheet) if sheet and request.look.per_page != usual.per_page else None
        return partial(explain, too_many) if too_many else None

    def ask(self, request: Request) -> None:
        """Change to this request. Swaps in sections that are dealt anew are dropped."""
        before, request = self.request.content, self._without_deleted_class(request)
        request = TEMPLATES[self.template].for_its_class(request)
        self._change_remark, self._must_be_new_to_its_class = None, False
        if request.content.swaps == before.swaps:
            request = request.but(swaps=before.swaps_kept_by(request.content))
            if request.content.swaps != before.swaps and request.content.seed == before.seed:
                self._change_remark = lambda: tr("That change deals new hands, so the swaps are gone.")
        if request.content.deal != before.deal:  # and only then, or printing a sheet would change its own hands
            self._printed.pop(self.template, None)
        self._set_request(request)

    def use_template(self, template: str) -> None:
        """Switch to this template, with the options that it last had."""
        self._requests[self.template] = self._take_back_own_request()
        request = self._requests.get(template) or self._saved_request(template, self._requests[self.template])
        self.template, self._change_remark = template, None
        self._settings.put(TEMPLATE_SETTING, template)
        self._set_request(self._without_deleted_class(request))

    def _set_request(self, request: Request) -> None:
        """Adopt and save the request, and compose again if its questions differ."""
        has_other_questions = request.content.unlabelled != self.request.content.unlabelled
        self.request = request
        self._save_request()
        if has_other_questions or self._failure:
            self._compose()
        self.request_changed.emit()

    def follow_deck(self) -> None:
        """Change to the player's deck, if she has chosen another and no option of the sheet has been changed."""

        def usual_request(rules: Rules) -> Request:
            return TEMPLATES[self.template].request(rules, self.request.look).but(seed=self.request.content.seed)

        before, self._deck = self._deck, self._store.preferences.rules
        if self._deck != before and self.request == usual_request(before):
            self.request = usual_request(self._deck)
            self._compose()
            self.request_changed.emit()

    def reset_template(self) -> None:
        """Go back to the template's own options, with new hands."""
        self._take_back_own_request()
        fresh = TEMPLATES[self.template].request(self.request.content.rules, self.request.look)
        self.ask(fresh.but(seed=new_seed()))

    @property
    def can_swap(self) -> bool:
        """Whether the teacher may have a question's hand replaced by another."""
        content = self.request.content
        return content.own_hands is None and (not content.class_id or handing_of(content) in ("same", "different"))

    def swap(self, set_number: int, place: int) -> None:
        """Give the question at this place in this set another hand."""
        if self._composed and self._composed.name_list:
            set_number = self._composed.name_list.recipients[set_number].version
        self.ask(self.request.but(swaps=(*self.request.content.swaps, Swap(set_number, place))))

    def swap_back(self) -> None:
        """Undo the latest swap."""
        self.ask(self.request.but(swaps=self.request.content.swaps[:-1]))

    def use_own_hands(self, hands: Sequence[Draw], rules: Rules) -> None:
        self.ask(self.request.but(own_hands=tuple(hands), rules=rules, idea=None, needs=""))

    def edit(self, request: Request) -> None:
        """Take a change from the form. A class gets its usual handing, and another that is chosen is remembered."""
        before, after = self.request.content, request.content
        if (after.class_id, after.handing) != (before.class_id, before.handing) and before.pupil_ids:
            request = self._take_back_own_request().but(class_id=after.class_id, handing=after.handing)
        if after.class_id != before.class_id:
            request = self._for_class(request, after.class_id)
        elif after.handing != before.handing:
            is_usual = after.handing == usual_handing(self._store, after.class_id)
            self._settings.put(f"{_HANDING} {self.template}", "" if is_usual else after.handing)
        self.ask(request)

    def use_class(self, class_id: int) -> None:
        """Put this class's names on the sheet. Its questions stay, unless the class has had them."""
        if "class_id" not in TEMPLATES[self.template].common:
            self.use_template(PRACTICE)
        if self._put_aside:
            self.deal_instead()
        self.ask(self._for_class(self.request, class_id))
        self._must_be_new_to_its_class = True
        if self._composed:
            self._deal_again_if_had()
        self.show_requested.emit()

    def _for_class(self, request: Request, class_id: int) -> Request:
        """Give the request for this class, with the handing that the teacher chose or else the usual one."""
        if not class_id:
            return request.but(class_id=0)
        chosen = self._settings.get(f"{_HANDING} {self.template}", "")
        handing = chosen if chosen in ("same", "different", "groups") else usual_handing(self._store, class_id)
        named = request.but(class_id=class_id, handing=handing)
        return named.but(prints_levels=False) if handing_of(named.content) == "groups" else named

    def _deal_again_if_had(self) -> None:
        """Deal new questions if the class has had all of these, and say so. If another class has, say that."""
        self._must_be_new_to_its_class = False
        sheet, content = self.sheet, self.request.content
        if sheet is None or content.own_hands is not None:
            return
        hands = {numbers_of(sheet.puzzle_of(each)) for questions in sheet.different_sets for each in questions}
        if hands <= self._store.sheets.numbers_given(content.class_id):
            self.ask(self.request.but(seed=new_seed()))
            self._change_remark = lambda: tr("This class has had the last questions, so these are new ones.")
        elif hands <= self._store.sheets.numbers_given():
            self._change_remark = lambda: tr("These are the questions that another class had. Deal again for new ones.")
            self.sheet_changed.emit()

    def use_follow_up(self, follow_up: FollowUp) -> None:
        """Make a sheet for each of these pupils, of a few hands that she missed and fresh ones like them."""
        sheet = follow_up.sheet
        kinds = {each.kind for each in sheet.sets[0]}
        content = Content(
            sheet.rules,
            _HANDS_OF_A_FOLLOW_UP,
            seed=new_seed(),
            kind=kinds.pop() if len(kinds) == 1 else "solve",
            class_id=follow_up.class_id,
            handing="mistakes",
            pupil_ids=follow_up.pupil_ids,
            follows=sheet.code if follow_up.is_of_that_sheet_alone else "",
            unprinted=True,
        )
        self._use_temporarily(content)
        self._own_title = self.request.look.title
        self.ask(self.request.but(title=tr("Follow-up")))

    def use_puzzles(self, puzzles: Sequence[Puzzle]) -> None:
        """Make one sheet of these puzzles, under the rules that they share."""
        own_targets = have_own_targets(puzzles)
        hands = tuple(Draw(puzzle.hand, puzzle.rules.target if own_targets else None) for puzzle in puzzles)
        self._use_temporarily(Content(deck_rules(puzzles[0].rules), own_hands=hands, handing="same"))

    def use_stage(self, stage: Stage) -> None:
        """Make a sheet that practises the same thing as this stage of the course."""
        levels = (stage.level,) if stage.level else LEVELS
        content = Content(stage.rules, levels=levels, ways=stage.ways, seed=new_seed())
        if stage.key:
            self._use_temporarily(replace(content, stage=stage.key, count=_HANDS_OF_A_STAGE))
        else:  # the form can show all that this asks for
            self.use_template(PRACTICE)
            self._ask_for_content(replace(content, idea=stage.focus.idea))
            self.show_requested.emit()

    def deal_instead(self) -> None:
        """Stop using given hands or a stage, and go back to dealing with the teacher's own options."""
        was_put_aside, own = self._put_aside is not None, self._take_back_own_request()
        self.ask(own if was_put_aside else own.but(own_hands=None))

    @property
    def _own_request(self) -> Request:
        """The request with whatever has been put aside in its place."""
        request = Request(self._put_aside or self.request.content, self.request.look)
        return request if self._own_title is None else request.but(title=self._own_title)

    def _take_back_own_request(self) -> Request:
        own = self._own_request
        self._put_aside = self._own_title = None
        return own

    def _use_temporarily(self, content: Content) -> None:
        """Show a sheet of this content, putting the teacher's own options aside until `deal_instead`."""
        self.use_template(PRACTICE)
        own = self._put_aside = self.request.content
        self._ask_for_content(replace(content, all_solutions=own.all_solutions))
        self.show_requested.emit()

    def _ask_for_content(self, content: Content) -> None:
        self.ask(Request(content, self.request.look))

    def _saved_request(self, template: str, present: Request) -> Request:
        """Load the template's saved request, or else its usual one, with a new seed and no past date."""
        fresh = TEMPLATES[template].request(present.content.rules, present.look)
        saved = self._settings.get(request_setting(template), fresh).but(seed=new_seed())
        if 0 < saved.look.first_day < date.today().toordinal():
            saved = saved.but(first_day=next_monday())
        return self._without_deleted_class(saved)

    def _without_deleted_class(self, request: Request) -> Request:
        class_id = request.content.class_id
        return request.but(class_id=0, swaps=()) if class_id and not self._store.classes.find(class_id) else request

    def _on_classes_changed(self) -> None:
        """Compose a named sheet again, since its pupils or their results may have changed."""
        if self.request.content.class_id:
            self.request = self._without_deleted_class(self.request)
            self._compose()
        self.request_changed.emit()

    def _save_request(self) -> None:
        """Save the request without its seed and swaps, so that the next start brings new hands."""
        self._settings.put(request_setting(self.template), self._own_request.but(seed=0, swaps=()))

    def _printed_before(self) -> Printed:
        """Give the hands that the request wants left out, as they were when it was last dealt.

        A contest may go to any class, so it leaves out what any has had. Past so many hands that few would be left,
        only those of the sheet's own class are left out.
        """
        content, sheets = self.request.content, self._store.sheets
        if not (content.unprinted or self.template == CONTEST):
            return frozenset()
        if self.template not in self._printed:
            had = sheets.printed_numbers() if content.unprinted else sheets.numbers_given()
            is_too_many = content.class_id and len(had) > _MOST_LEFT_OUT
            self._printed[self.template] = sheets.numbers_given(content.class_id) if is_too_many else had
        return self._printed[self.template]

    def _compose(self) -> None:
        """Start composing the request's sheet in the worker."""
        request, printed = self.request, self._printed_before()
        if self._composer.rules != request.content.rules:
            self._composer = Composer(request.content.rules, self.lane.watch)
        composer, pupils = self._composer, pupils_for(self._store, request.content)
        self._composed = self._failure = None
        self.lane.start(lambda: _compose_sheet(request, composer, printed, pupils), self._on_composed, self._on_failure)

    def _on_composed(self, made: _Composed) -> None:
        self._composed = made
        if self._must_be_new_to_its_class:
            self._deal_again_if_had()
        self.sheet_changed.emit()

    def _on_failure(self, failure: Failure) -> None:
        """Report why there is no sheet. If only a swap failed, undo it and say so."""
        if str(failure.cause) == "no-other-hand":
            self.swap_back()
            self._change_remark = partial(explain, failure)
        else:
            self._failure = failure
            self.sheet_changed.emit()


def _compose_sheet(request: Request, composer: Composer, printed: Printed, pupils: Pupils | None) -> _Composed:
    """Compose the sets and the example, for these pupils if there are any. Runs in the worker."""
    content, name_list = request.content, None
    if pupils:
        sets, recipients = compose_named(composer, content, pupils.needs, printed)
        name_list = NameList(recipients, pupils.school_class.id, pupils.school_class.name)
    else:
        sets = composer.compose(content, printed)
    example = composer.example(content, sets) if content.example and not content.stage else None
    sheet = assemble(request, sets, example, name_list)
    lay_out_pages(sheet, code=sheet.code)  # what needs a look at every question is now known to the sets
    return _Composed(sets, example, name_list, _caveat(content, sheet.different_sets, printed))


def _caveat(content: Content, sets: Sets, printed: Printed) -> Words | None:
    """Word how the composed sets fall short of the request, if they do."""
    if len(sets[0]) < content.size:
        return lambda: tr("Repeats, and hands that make no such question under these rules, were left out.")
    if content.own_hands and len(sets.sections) < len(content.sections):
        return lambda: tr("Your hands fill the sections in their order, and are too few for the later ones.")
    if content.own_hands and len(sets) > 1:
        return lambda: tr("Each sheet has all of your hands, in another order.")
    if content.own_hands is not None or (content.class_id and handing_of(content) in ("groups", "mistakes")):
        return None
    if shares_hands(sets, content.rules):
        return lambda: tr("There are too few hands to go round, so the sheets share some.")
    stale = sum(was_printed(each.draw, content.rules, printed) for one in sets for each in one) if printed else 0
    if stale:
        return lambda: tr("New hands have run out. Hands that were printed before: {count}.").format(count=stale)
    return None
