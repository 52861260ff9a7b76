"""What the application refuses, beyond what the solver does."""

from typing import Literal, cast

from solver.causes import RefusalCause
from solver.refusal import Refusal

# Listed apart from their sentences because mypy can check a cause against a Literal, but not against a dict's keys.
AppCause = Literal[
    "too-few-hands",
    "too-few-at-level",
    "too-few-with-idea",
    "too-few-for-sets",
    "too-few-that-suit",
    "none-that-suit",
    "too-few-found",
    "too-few-impossible",
    "too-many-impossible",
    "no-other-hand",
    "too-many-to-a-page",
    "cards-only-solve",
    "sheet-size",
    "set-count",
    "title-too-long",
    "no-chinese-font",
    "cannot-write",
    "disk-full",
    "file-in-use",
    "cannot-print",
    "on-line",
    "impossible-hand",
    "undecided-hand",
    "repeated-hand",
    "unclear-hand",
    "run-together",
    "day-number",
    "would-overwrite-list",
    "no-hands-listed",
    "file-too-large",
    "too-many-rows",
    "line-too-long",
    "too-many-columns",
    "list-too-long",
    "too-long-without-hands",
    "workbook-too-large",
    "file-unreadable",
    "file-format",
    "unknown-encoding",
    "wrong-encoding",
    "name-column-unclear",
    "unknown-column",
    "no-display",
    "missing-library",
    "store-unreadable",
    "store-locked",
    "store-newer",
    "not-a-backup",
    "backup-newer",
    "cannot-restore",
    "cannot-back-up",
    "cannot-back-up-newer",
    "window-not-answering",
    "no-names-listed",
    "too-many-pupils",
    "name-too-long",
    "unknown-code",
    "code-with-list",
    "unexpected",
]


class AppRefusal(Refusal):
    """A refusal with one of the application's own causes. Its details fill in the cause's sentence."""

    def __init__(self, cause: AppCause, **details: object) -> None:
        super().__init__(cast(RefusalCause, cause), **details)
