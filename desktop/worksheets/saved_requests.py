"""The settings that hold the latest template, and the options that each template was last given."""

from desktop.storage.settings import Settings
from desktop.worksheets.request import Content, Look, Request, usual_paper
from desktop.worksheets.templates import PRACTICE, TEMPLATES
from solver.rules import CLASSIC, Rules

TEMPLATE_SETTING = "sheet_template"


def request_setting(template: str) -> str:
    """Name the setting that holds this template's options."""
    return "sheet_request" if template == PRACTICE else f"sheet_request {template}"


def latest_template(settings: Settings) -> str:
    saved = settings.get(TEMPLATE_SETTING, PRACTICE)
    return saved if saved in TEMPLATES else PRACTICE


def first_request(rules: Rules = CLASSIC) -> Request:
    """Make the request of someone who has never chosen an option."""
    return Request(Content(rules), Look(language="", paper=usual_paper()))


def chosen_paper(settings: Settings) -> str:
    """Give the paper size of the latest sheet, for pages that have no such option of their own."""
    return settings.get(request_setting(latest_template(settings)), first_request()).look.paper
