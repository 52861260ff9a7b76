"""The Progress page's sentences and names, for a parent."""

from collections.abc import Mapping
from datetime import date

from PySide6.QtCore import QDate, QLocale

from desktop.course.contents import stages
from desktop.hands.puzzle import Puzzle
from desktop.progress.findings import Slip
from desktop.progress.growth import FEWEST_HANDS, Change, Fit, Growth
from desktop.progress.summary import Summary
from desktop.storage.contests import ContestScore
from desktop.text.language import catalogue, current_language, tr
from desktop.text.names import clock, draw_text, level_name, sentences
from solver.decks import Draw
from solver.levels import Level
from solver.rules import CLASSIC


def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"


def puzzle_text(puzzle: Puzzle) -> str:
    """Write a hand, with its target unless that is always 24."""
    rules = puzzle.rules
    shows_target = rules.targets or rules.target != CLASSIC.target
    gap = ", " if any("/" in str(card) for card in puzzle.tiles) else "  "  # 6 3/4 would be read as one number
    return draw_text(Draw(puzzle.hand, rules.target if shows_target else None), rules, gap)


def headline(growth: Growth, name: str, deck: str, stars: Mapping[str, int], today: date) -> str:
    """Say which hands of a deck a player can solve, and how that has changed, if there are enough hands to tell."""
    if growth.level is None:
        return _too_early(growth, name, deck, stars)
    if growth.fit is Fit.TOO_HARD:
        return tr("Even the easiest hands of “{deck}” are still hard for {name}.").format(deck=deck, name=name)
    if growth.fit is Fit.TOO_EASY:
        return tr("{name} has outgrown “{deck}”, and solves most of its hardest hands.").format(deck=deck, name=name)
    standing = tr("{name} now solves about three in four {level} hands unaided.")
    return sentences(standing.format(name=name, level=level_name(growth.level)), _comparison(growth, today))


def _too_early(growth: Growth, name: str, deck: str, stars: Mapping[str, int]) -> str:
    """Say how many more hands a level takes, after how far the player is in the course if they have begun it."""
    count = FEWEST_HANDS - growth.hands
    wait = tr("{count} more “{deck}” hands on Play will show which level suits {name}.", count)
    wait = wait.format(count=count, deck=deck, name=name)
    if not stars:
        return wait
    course = tr("{name} has finished {done} of the course's {stages} stages.")
    return sentences(course.format(name=name, done=len(stars), stages=len(stages())), wait)


def _comparison(growth: Growth, today: date) -> str:
    """Compare the player's rating with an earlier one, or say nothing if that shows nothing."""
    if growth.earlier is None:
        return ""
    day, earlier = growth.earlier
    change, level = growth.change_since(earlier), earlier.level(growth.rules)
    if change is None:
        return ""
    if change is Change.STEADY:
        words = tr("That is much the same as {when}.")
    elif level is not growth.level:
        words = tr("It was {level} {when}.")
    else:
        words = tr("That is better than {when}.") if change is Change.UP else tr("It went better {when}.")
    return words.format(level=level_name(level), when=_time_ago((today - day).days))


def _time_ago(days: int) -> str:
    if days < 2:
        return tr("yesterday")
    if days < 14:
        return tr("{count} days ago", days).format(count=days)
    if days < 28:
        return tr("{count} weeks ago", days // 7).format(count=days // 7)
    months = round(days / 30.4)
    return tr("a month ago") if months == 1 else tr("{count} months ago", months).format(count=months)


def day_name(day: date, with_year: bool) -> str:
    """Write a date briefly, as the window's language does: "3 Dec"."""
    pattern = tr("d MMM yyyy") if with_year else tr("d MMM")
    return QLocale(catalogue(current_language()).locale).toString(QDate(day.year, day.month, day.day), pattern)


def bests_line(summary: Summary, contests: Mapping[Level | None, ContestScore]) -> str:
    """Give a player's best day, their longest run of days, and their best timed round at each level."""
    if not summary.most_in_a_day:
        return ""
    bests = [
        tr("{count} hands in a day", summary.most_in_a_day).format(count=summary.most_in_a_day),
        tr("{count} days in a row", summary.longest_run).format(count=summary.longest_run),
    ]
    for level, score in contests.items():
        name = level_name(level) if level else tr("Any level")
        words = tr("timed round ({level}) {solved}/{hands} in {time}")
        bests.append(words.format(level=name, solved=score.solved, hands=score.hands, time=clock(score.seconds)))
    return tr("Best: {bests}").format(bests=" · ".join(bests))


def slip_name(slip: Slip) -> str:
    return {
        Slip.BRACKETS: tr("Missing brackets"),
        Slip.TIMES_TABLES: tr("Times tables"),
        Slip.ADDING: tr("Adding and taking away"),
        Slip.CARDS_LEFT_OUT: tr("Cards left out"),
        Slip.WRONG_CARDS: tr("Cards used twice, or not there"),
        Slip.EQUALS_SIGN: tr("Steps run together with “=”"),
        Slip.AGAINST_THE_RULES: tr("A step against the rules"),
        Slip.OTHER_NUMBER: tr("Made another number"),
    }[slip]
