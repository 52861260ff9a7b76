"""The sentence for each cause of a refusal or a stop."""

from desktop.text.app_refusal import AppCause
from desktop.text.language import tr
from solver.causes import RefusalCause, StopCause


def refusal_sentences() -> dict[RefusalCause, str]:
    return {
        "not-a-number": tr("“{text}” is not a number or a card."),
        "too-many-digits": tr("“{text}” is too long. A number may have up to {limit} digits."),
        "zero-denominator": tr("“{text}” divides by 0."),
        "card-count": tr("A hand has 1 to {limit} numbers, not {count}."),
        "unknown-operator": tr("“{text}” is not an operator. Choose from + - * / ^ ! √."),
        "no-operators": tr("Choose at least one operator."),
        "too-many-operators": tr("There may be up to {limit} operators of your own."),
        "symbol-taken": tr("“{text}” already means something. Choose another sign, such as ★, △ or #."),
        "formula-too-long": tr("A formula may have up to {limit} characters."),
        "formula-shape": tr("Write “{text}” in the form a★b = a×b+a."),
        "formula-mistake": tr("In “{text}”: {because}"),
        "max-step-not-positive": tr("The largest step must be more than 0."),
        "unknown-faces": tr("J, Q and K may be worth 11-13, 10 or 1, not {text}."),
        "dealt-cards": tr("A dealt hand has {low} to {high} cards."),
        "highest-rank": tr("The highest card may be {low} to {high}."),
        "unknown-deck": tr("There is no deck called “{text}”."),
        "target-range": tr("Give the lowest target first. Both are whole numbers, no further from 0 than {limit}."),
        "large-count": tr("Large numbers are chosen only in Countdown, and there may be 0 to {limit}."),
        "none-found": tr("Hardly any hand can be solved under these rules. Try another target, or smaller numbers."),
        "no-hands": tr("No hand can be solved under these rules. Try another target, or more cards or operators."),
        "no-hands-at-level": tr("These rules have no hands at the level {level}. Try another level."),
    }


def application_sentences() -> dict[AppCause, str]:
    return {
        "too-few-hands": tr("There are only {available} different hands of this kind, not {wanted}."),
        "too-few-at-level": tr("There are only {available} different hands at the level {level}, not {wanted}."),
        "too-few-with-idea": tr(
            "Only {available} hands have this idea under these rules and levels, not {wanted}. "
            "Ask for fewer hands, or for other levels."
        ),
        "too-few-for-sets": tr("There are too few hands to make {sets} different sheets."),
        "too-few-that-suit": tr(
            "Only {available} hands make such a question under these rules and levels, not {wanted}. "
            "Ask for fewer, or for other levels."
        ),
        "none-that-suit": tr(
            "No hand makes such a question under these rules. Try another question type, deck or level."
        ),
        "too-few-found": tr(
            "Hands are rare under these rules: only {available} were found. Try another target, or ask for fewer."
        ),
        "too-few-impossible": tr("Only {available} impossible hands were found under these rules, not {wanted}."),
        "too-many-impossible": tr("This sheet has room for 0 to {limit} impossible hands, not {count}."),
        "no-other-hand": tr("There is no other hand like this one to put in its place."),
        "too-many-to-a-page": tr(
            "Only {limit} of these questions fit a page, not {count}. Plain numbers with one line take the least room."
        ),
        "cards-only-solve": tr("A game card holds a hand to solve, and no other kind of question."),
        "sheet-size": tr("A sheet has 1 to {limit} hands, not {count}."),
        "set-count": tr("A class set has 1 to {limit} sheets, and at most {hands} hands in all."),
        "title-too-long": tr("A title may have up to {limit} characters."),
        "no-chinese-font": tr("This computer has no font for Chinese. Install one, such as Noto Sans CJK."),
        "cannot-write": tr("Could not save {path}: {reason}. Any earlier file is unchanged."),
        "disk-full": tr("Could not save {path}: the disk is full. Any earlier file is unchanged."),
        "file-in-use": tr("{path} is open in another program, or read-only. Close it there, or choose another name."),
        "cannot-print": tr("The printer did not take the job. You can still save a PDF."),
        "on-line": tr("Line {line}: {because}"),
        "impossible-hand": tr("{hand} has no solution under these rules."),
        "undecided-hand": tr("No solution to {hand} was found in time."),
        "repeated-hand": tr("{hand} is the same hand as on line {first}."),
        "unclear-hand": tr("It is not clear which numbers in “{text}” are the cards."),
        "run-together": tr("“{text}” could be one number or several cards. Put spaces between cards."),
        "day-number": tr("“{text}” looks like a date that a spreadsheet saved as a number. Remove or retype it."),
        "would-overwrite-list": tr("{path} is the list of hands. Save the worksheet under another name."),
        "no-hands-listed": tr("There is no hand in this list."),
        "file-too-large": tr("The file is over {limit} MB."),
        "too-many-rows": tr("The list has over {limit} rows."),
        "line-too-long": tr("Line {line} has over {limit} characters."),
        "too-many-columns": tr("Line {line} has over {limit} columns."),
        "list-too-long": tr("The list has over {limit} characters."),
        "too-long-without-hands": tr("Up to line {line}, over {limit} characters pass without a hand."),
        "workbook-too-large": tr("The workbook holds too much. Copy the list alone into a new one."),
        "file-unreadable": tr("Could not open {path}: {reason}."),
        "file-format": tr("This is not a list that can be read. Save it as .txt, .csv, .tsv or .xlsx."),
        "unknown-encoding": tr("“{name}” is not an encoding. Try utf-8, gbk, big5 or cp1252."),
        "wrong-encoding": tr("This file is not in the encoding {name}. Choose another."),
        "name-column-unclear": tr(
            "Which column has the names? Give its heading or its place with --name-column. The columns are: {columns}"
        ),
        "unknown-column": tr("“{name}” is not the heading or the place of one column. The columns are: {columns}"),
        "no-display": tr(
            "There is no screen to open the window on. Start Make 24 from a desktop, or see make24 --help."
        ),
        "missing-library": tr(
            "The system library {library} is missing. On Debian or Ubuntu, run: sudo apt install {packages}"
        ),
        "store-unreadable": tr("The records in {path} cannot be read: {reason}."),
        "store-locked": tr("Another program is using {path}. Close it, and try again."),
        "store-newer": tr("The records in {path} belong to a newer Make 24."),
        "not-a-backup": tr("This file is damaged, or is not a backup of Make 24. Nothing was changed."),
        "backup-newer": tr("This backup is from a newer Make 24. Install that first. Nothing was changed."),
        "cannot-restore": tr("The records on this computer cannot be written just now. Nothing was changed."),
        "cannot-back-up": tr("No backup was made, because the records in {path} cannot be read just now."),
        "cannot-back-up-newer": tr(
            "No backup was made, because the records in {path} belong to a newer Make 24. Back them up with that."
        ),
        "window-not-answering": tr("Make 24 is already open, but does not answer. Close it, and try again."),
        "no-names-listed": tr("There is no name in this list."),
        "too-many-pupils": tr("A class may have up to {limit} pupils, not {count}."),
        "name-too-long": tr("A name, a number or a group may have up to {limit} characters."),
        "code-with-list": tr("A kept sheet is printed as it was, so a code cannot go with a list."),
        "unknown-code": tr("No sheet has that code."),
        "unexpected": tr("Something went wrong, and this could not be finished. Please try again."),
    }


def stopped_sentences() -> dict[StopCause, str]:
    return {
        "cancelled": tr("Stopped before the search was finished."),
        "time": tr("Time ran out before the search was finished."),
        "memory": tr("Stopped: finishing the search would take too much memory."),
        "too-many-solutions": tr("Stopped: there are too many solutions to list them all."),
    }
