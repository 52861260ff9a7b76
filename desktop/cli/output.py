"""What the commands give back: exit codes, JSON and warnings."""

import json
import sys
from collections.abc import Mapping
from enum import IntEnum


class Exit(IntEnum):
    """An exit code. NO means that the answer is wrong or the hand impossible."""

    DONE = 0
    NO = 1
    REFUSED = 2
    STOPPED = 3


def print_json(record: Mapping[str, object]) -> None:
    print(json.dumps(record, ensure_ascii=False))


def warn(*sentences: str) -> None:
    """Print one line on standard error, after the command's name."""
    print("make24:", *sentences, file=sys.stderr)
