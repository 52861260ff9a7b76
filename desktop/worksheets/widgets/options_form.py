"""The options of a new sheet."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from PySide6.QtCore import QDate, Signal
from PySide6.QtWidgets import QDateEdit, QGridLayout

from desktop.rules_choice.button import RulesButton
from desktop.storage.store import Store
from desktop.text.ideas import idea_name
from desktop.text.language import current_language, languages, tr
from desktop.text.names import level_name, target_phrase
from desktop.ui.fonts import language_name
from desktop.ui.parts import button, check_box, column, framed, ignore_wheel, label, spin, styled
from desktop.worksheets import choices
from desktop.worksheets.composing.named import handing_of, handings_for
from desktop.worksheets.model import LAST_SEED, new_seed
from desktop.worksheets.paper.phrases import blank_names
from desktop.worksheets.relevance import (
    can_choose_set_count,
    can_have_sections,
    chooses_hands,
    has_hands_to_solve,
    has_labels,
    has_no_sections,
    is_dated,
    is_dealt,
    is_own_design,
    is_paper,
    may_have_impossible_hands,
    shows_hands,
)
from desktop.worksheets.request import MAX_HANDS, MAX_SETS, MAX_WAYS, Request, Section
from desktop.worksheets.templates import next_monday, week_by_pages, week_on_one_sheet
from desktop.worksheets.widgets.option_rows import OptionRows, always, show_number
from desktop.worksheets.widgets.sections_editor import SectionsEditor
from solver.hints import Idea
from solver.levels import LEVELS, Level
from solver.rules import Rules

_MIX = "mix"
_USUAL_MIX = (6, 4, 2, 0)
_MOST_MINUTES, _MOST_TO_A_PAGE = 300, 60


class OptionsForm(OptionRows):
    own_hands_requested = Signal()
    dealing_requested = Signal()
    reset_requested = Signal()

    def __init__(self, store: Store, request: Request) -> None:
        super().__init__(request)
        self.rules = RulesButton(store.named_rules, request.content.rules)
        self.rules.chosen.connect(self._use_rules)
        self._add_class(store)
        self._add_week()
        self._add_source()
        self._add_hands()
        self._add_sets()
        self._add_words()
        self._add_layout_rows()
        self._add_printing_rows()
        self.add("reset", button(tr("Start this template afresh"), self.reset_requested.emit), always, always)

    # Which questions

    def _add_class(self, store: Store) -> None:
        """Add the rows for named sheets, which stay hidden until there is a class."""
        self.school_class = self.add_list(
            "class_id",
            tr("Names"),
            lambda _: {"0": tr("No names"), **{str(each.id): each.name for each in store.classes.all()}},
            lambda request: "class_id" in self.common and store.classes.all(),
            lambda request: str(request.content.class_id),
            lambda key: {"class_id": int(key)},
        )
        self.handing = self.add_list(
            "handing",
            tr("Each pupil gets"),
            lambda request: {each: choices.handing_choices()[each] for each in handings_for(request.content)},
            lambda request: request.content.class_id,
            lambda request: handing_of(request.content),
            lambda key: {"handing": key, "prints_levels": False} if key == "groups" else {"handing": key},
        )

    def _add_week(self) -> None:
        """Add the choice between a week on one sheet and a page for each day. A class always gets one sheet."""
        self.week = self.add_list(
            "days",
            tr("Printed as"),
            lambda _: {"pages": tr("A page for each day"), "sheet": tr("One sheet for the week")},
            lambda request: "days" in self.common and not request.content.class_id,
            lambda request: "sheet" if request.content.days else "pages",
            lambda key: week_on_one_sheet(self.request) if key == "sheet" else week_by_pages(),
        )

    def _add_source(self) -> None:
        """Add the rows for the rules, the kind, level and number of questions, own hands and sections."""
        self.stage = label(role="heading", wrap=True)
        self.own = button("", self.own_hands_requested.emit)
        self.dealt = button("", self.dealing_requested.emit)
        self.add("rules", framed(column(self.stage, self.rules)), self._show_source, always)
        self.kind = self.add_list(
            "kind",
            tr("Question type"),
            lambda _: choices.kind_choices(),
            lambda request: is_paper(request) and has_no_sections(request) and is_own_design(request),
            options_for=lambda kind: {"kind": kind, "impossible": 0, "seed": new_seed()},
        )
        self.level = self.add_list(
            "levels",
            tr("Level"),
            lambda request: {
                **choices.level_choices(request.content.rules, request.content.levels),
                _MIX: tr("An exact mix"),
            },
            lambda request: chooses_hands(request) and has_no_sections(request),
            lambda request: _MIX if request.content.mix else choices.levels_key(request.content.levels),
            lambda key: (
                {"levels": LEVELS, "mix": _USUAL_MIX} if key == _MIX else {"levels": choices.levels_of(key), "mix": ()}
            ),
        )
        self.count = self.add_number(
            "count",
            tr("Hands"),
            1,
            MAX_HANDS,
            lambda request: is_dealt(request) and has_no_sections(request) and not request.content.mix,
        )
        self._add_mix()
        self._add_seed()
        self.add("own_hands", framed(column(self.own, self.dealt, spacing=6)), always, always)
        self.sections = SectionsEditor()
        self.sections.edited.connect(self._use_sections)
        self.add(
            "sections",
            self.sections,
            lambda request: self.sections.show_content(request.content),
            can_have_sections,
        )

    def _add_mix(self) -> None:
        """Add the row for an exact number of hands at each level."""

        def show(request: Request) -> None:
            for box, count in zip(self.mix, request.content.mix, strict=False):
                show_number(box, count)

        self.mix = [spin(level_name(level), 0, MAX_HANDS) for level in LEVELS]
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for at, box in enumerate(self.mix):
            box.valueChanged.connect(lambda: self.change(mix=tuple(each.value() for each in self.mix)))
            grid.addLayout(column(label(box.accessibleName(), "muted"), box, spacing=0), *divmod(at, 2))
        ignore_wheel(*self.mix)
        self.add("mix", framed(grid), show, lambda request: is_dealt(request) and request.content.mix, tr("Hands"))

    def _add_seed(self) -> None:
        """Add the button that deals again, and the row for the deal's number."""
        self.shuffle = button(tr("Deal again"), lambda: self.change(seed=new_seed()))
        self.add("deal", self.shuffle, always, is_dealt)
        self.seed = self.add_number("seed", tr("Deal number"), 0, LAST_SEED, is_dealt)
        self.seed.setToolTip(tr("The same number deals the same hands."))

    def _add_hands(self) -> None:
        """Add the rows that narrow which hands are dealt, and the switch for a worked example."""
        self.idea = self.add_list(
            "idea",
            tr("Idea"),
            lambda _: {"": tr("Any idea"), **{str(idea): idea_name(idea) for idea in Idea}},
            chooses_hands,
            lambda request: request.content.idea or "",
            self._with_idea,
        )
        self.needs = self.add_list(
            "needs", tr("Only hands that"), lambda request: choices.need_choices(request.content.rules), chooses_hands
        )
        self.ways = self.add_number(
            "ways",
            tr("Ways to find"),
            1,
            MAX_WAYS,
            lambda request: has_hands_to_solve(request) and is_own_design(request),
        )
        self.impossible = self.add_number("impossible", tr("Impossible hands"), 0, MAX_HANDS, may_have_impossible_hands)
        self.unprinted = self.add_switch("unprinted", tr("Leave out hands printed before"), is_dealt)
        self.example = self.add_switch(
            "example", tr("A worked example on top"), lambda request: is_paper(request) and is_own_design(request)
        )

    def _add_sets(self) -> None:
        """Add the rows for the number of sets and their labels."""

        def show_day(request: Request) -> None:
            if request.look.first_day:
                day = date.fromordinal(request.look.first_day)
                self.first_day.setDate(QDate(day.year, day.month, day.day))

        self.sets = self.add_number("sets", tr("Different sheets"), 1, MAX_SETS, can_choose_set_count)
        self.labels = self.add_list(
            "labels",
            tr("Labelled"),
            lambda request: choices.label_choices(bool(request.content.days)),
            has_labels,
            options_for=self._with_labels,
        )
        self.first_day = styled(QDateEdit(), "", tr("First day"))
        self.first_day.setCalendarPopup(True)
        self.first_day.setDisplayFormat("yyyy-MM-dd")
        self.first_day.setDateRange(QDate(2000, 1, 1), QDate(2999, 12, 31))
        self.first_day.dateChanged.connect(lambda day: self.change(first_day=day.toPython().toordinal()))
        ignore_wheel(self.first_day)
        self.add("first_day", self.first_day, show_day, is_dated, tr("First day"))

    # How they look

    def _add_words(self) -> None:
        """Add the rows for the title, subtitle, instruction and time limit."""
        self.title = self.add_text("title", tr("Title"))
        self.subtitle = self.add_text("subtitle", tr("Subtitle"), is_paper)
        self.instruction = self.add_text("instruction", tr("Instruction"), is_paper)
        self.instruction.setPlaceholderText(tr("In place of the rules"))
        self.minutes = self.add_number("minutes", tr("Time limit"), 0, _MOST_MINUTES, is_paper)
        self.minutes.setSpecialValueText(tr("No limit"))
        self.minutes.setSuffix(" " + tr("min"))

    def _add_layout_rows(self) -> None:
        self.show_as = self.add_list(
            "cards",
            tr("Show as"),
            lambda _: {"cards": tr("Cards"), "numbers": tr("Numbers")},
            has_hands_to_solve,
            lambda request: "cards" if request.look.cards else "numbers",
            lambda key: {"cards": key == "cards"},
        )
        self.lines = self.add_list(
            "step_lines",
            tr("Room to write"),
            lambda _: {"one": tr("One line"), "steps": tr("A line for each step")},
            has_hands_to_solve,
            lambda request: "steps" if request.look.step_lines else "one",
            lambda key: {"step_lines": key == "steps"},
        )
        self.per_page = self.add_number("per_page", tr("To a page"), 0, _MOST_TO_A_PAGE, is_paper)
        self.per_page.setSpecialValueText(tr("As many as fit"))
        self.prints_levels = self.add_switch("prints_levels", tr("Show each hand's level"), shows_hands)
        self._add_blanks()

    def _add_blanks(self) -> None:
        """Add the check boxes for the name, class, date and score lines."""

        def show(request: Request) -> None:
            for key, box in self.blanks.items():
                box.setChecked(key in request.look.blanks)

        def edit() -> None:
            self.change(blanks=tuple(key for key, box in self.blanks.items() if box.isChecked()))

        self.blanks = {key: check_box(name) for key, name in blank_names().items()}
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        for at, box in enumerate(self.blanks.values()):
            box.toggled.connect(edit)
            grid.addWidget(box, *divmod(at, 2))
        self.add("blanks", framed(grid), show, is_paper, tr("Lines for"))

    def _add_printing_rows(self) -> None:
        self.key = self.add_list(
            "key",
            tr("Answer key"),
            lambda _: {"one": tr("One solution"), "all": tr("All solutions"), "none": tr("None")},
            chosen=_answer_key_choice,
            options_for=lambda key: {"key": key != "none", "all_solutions": key == "all"},
        )
        self.paper = self.add_list("paper", tr("Paper"), lambda _: {"a4": "A4", "letter": "Letter"})
        self.language = self.add_list(
            "language",
            tr("Language"),
            lambda _: {language: language_name(language) for language in languages()},
            chosen=lambda request: request.look.language or current_language(),
            options_for=lambda language: {"language": "" if language == current_language() else language},
        )
        self.ink_saving = self.add_switch("ink_saving", tr("Save ink: black and white"))
        self.two_sided = self.add_switch("two_sided", tr("Printed on both sides"), is_paper)
        self.two_sided.setToolTip(tr("Adds blank pages, so that no key is on the back of a question page."))

    def _show_source(self, request: Request) -> None:
        """Show where the hands come from: the rules' deck, the teacher's list or a stage of the course."""
        content = request.content
        stage = content.topic if content.stage else None
        self.rules.show_rules(content.rules)
        self.stage.setText(tr("From the course: {stage}").format(stage=stage.title()) if stage else "")
        listed = tr("My own hands ({count})…").format(count=content.size)
        self.own.setText(tr("Use my own hands…") if is_dealt(request) else listed)
        self.dealt.setText(tr("Back to my own sheet") if stage else tr("Deal hands instead"))
        has_listed_targets = any(each.target is not None for each in content.own_hands or ())
        aim = target_phrase(content.rules, own_targets=has_listed_targets or content.rules.targets is not None)
        self.title.setPlaceholderText(stage.title() if stage else aim)
        self.stage.setVisible(bool(stage))
        self.rules.setVisible(not stage)
        self.own.setVisible(not stage)
        self.dealt.setVisible(not chooses_hands(request))

    # An edit must leave no option in force that the form would then hide

    def _use_rules(self, rules: Rules) -> None:
        """Change the rules, and stop requiring an operator that they lack."""
        needs = self.request.content.needs
        self.change(rules=rules, needs=needs if needs in choices.need_choices(rules) else "")

    def _use_sections(self, sections: tuple[Section, ...]) -> None:
        """Change the sections. When the last is removed, its kind, count and levels become the sheet's own."""
        options: dict[str, Any] = {"sections": sections, "mix": ()}
        before = self.request.content.sections
        if len(before) == len(sections) and [each.kind for each in before] != [each.kind for each in sections]:
            options["seed"] = new_seed()  # the same hands, asked in another way, would give the answers away
        if not sections:
            (last,) = self.request.content.sections
            options |= {"kind": last.kind, "count": last.count, "levels": last.levels}
        if not has_hands_to_solve(self.request.but(**options)):
            options["impossible"] = 0
        self.change(**options)

    def _with_labels(self, labels: str) -> Mapping[str, Any]:
        """Give the options to change for these labels: dates need a first day."""
        first_day = self.request.look.first_day or next_monday()
        return {"labels": labels, "first_day": first_day if labels.endswith("date") else 0}

    def _with_idea(self, key: str) -> Mapping[str, Any]:
        """Give the options to change for this idea. Fractions open up all levels, since no such hand is easy."""
        idea, levels = Idea(key) if key else None, self.request.content.levels
        return {"idea": idea, "levels": LEVELS if idea is Idea.FRACTION and Level.EXPERT not in levels else levels}


def _answer_key_choice(request: Request) -> str:
    if not request.look.key:
        return "none"
    return "all" if request.content.all_solutions else "one"
