"""Tests of a request that decide which options the form shows."""

from desktop.worksheets.composing.named import handing_of
from desktop.worksheets.request import Request


def is_paper(request: Request) -> bool:
    """Tell whether it is a sheet to write on, not game cards."""
    return not request.look.cut_out


def is_dealt(request: Request) -> bool:
    """Tell whether its hands are dealt, not listed by the teacher."""
    return request.content.own_hands is None


def is_own_design(request: Request) -> bool:
    """Tell whether the teacher designs the sheet, not a stage of the course."""
    return not request.content.stage


def chooses_hands(request: Request) -> bool:
    """Tell whether the options, not a list or a stage, decide which hands it has."""
    return is_dealt(request) and is_own_design(request)


def may_have_impossible_hands(request: Request) -> bool:
    is_from_mistakes = request.content.class_id and handing_of(request.content) == "mistakes"
    return has_hands_to_solve(request) and chooses_hands(request) and not is_from_mistakes


def has_no_sections(request: Request) -> bool:
    return not request.content.sections


def can_have_sections(request: Request) -> bool:
    """Tell whether the teacher can divide it into sections. A week on one sheet is divided into days."""
    return is_paper(request) and is_own_design(request) and not request.content.days


def has_hands_to_solve(request: Request) -> bool:
    content = request.content
    return is_paper(request) and "solve" in ([each.kind for each in content.sections] or [content.kind])


def can_choose_set_count(request: Request) -> bool:
    """Tell whether the number of sets can be chosen. With names, that is only if pupils get the same sheet."""
    return not request.content.class_id or handing_of(request.content) == "same"


def has_labels(request: Request) -> bool:
    """Tell whether its sets or days carry labels such as "Set 1" or a date."""
    return is_paper(request) and bool(request.content.days or not request.content.class_id)


def shows_hands(request: Request) -> bool:
    """Tell whether it prints whole hands, beside which their levels could stand."""
    return is_own_design(request) and (request.look.cut_out or has_hands_to_solve(request))


def is_dated(request: Request) -> bool:
    return has_labels(request) and request.look.labels in ("date", "school-date")
