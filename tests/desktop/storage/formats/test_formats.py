import sqlite3
from contextlib import closing
from datetime import date, datetime

import pytest

from desktop.storage import formats
from desktop.storage.attempt import CORRECT, Attempt
from desktop.storage.export import ATTEMPTS_QUERY, attempts_csv
from desktop.storage.file import FILE_NAME
from desktop.storage.history import history_of
from desktop.storage.players import Player
from desktop.storage.puzzles import numbers_of, read_puzzle
from desktop.storage.records import Mark, SheetSet
from desktop.storage.settings import Preferences
from desktop.storage.store import Store
from desktop.worksheets.classes.marking import Marking
from desktop.worksheets.classes.ranking import PRIZE_BANDS, PrizeBands
from desktop.worksheets.classes.results import results_of
from desktop.worksheets.paper.layout import lay_out_pages
from desktop.worksheets.request import Content, Look, Request
from desktop.worksheets.worksheet import Worksheet
from solver import Rules, define
from tests.driver import pdf_pages
from tests.stores import ATTEMPT, FIXTURES, attempts, lay_store, no_file_may_grow_past, on_disk, troubles

EXPORTED = (FIXTURES / "format_1_played.csv").read_bytes()  # by the release that made it
STARS = ["+-*/", define("a★b = a×b+a")]


def book(store, player):
    return [" ".join(card.name for card in entry.puzzle.hand) for entry in store.books.entries(player)]


def test_format_1_opens_whole(home):
    lay_store(home, "format_1")
    store = Store(home)
    stars, preferences = Rules(36, STARS, whole=True), store.preferences
    assert store.player.name == "小明"
    assert attempts(store) == 3
    assert book(store, store.player) == ["A 5 5 5"]
    assert preferences.rules == stars
    assert preferences.level == "hard"
    assert store.named_rules.all() == {"Stars": stars}
    assert store.settings.language == "zh"
    assert list(history_of(store.database, store.player).best_contests.values()) == [(18, 20, 754.0)]
    assert store.settings.get("sheet_request", Request(Content(), Look())).look.title == "Week 1"
    (kept,) = store.sheets.all()
    sheet = store.sheets.load(kept.code, Worksheet.from_json)
    assert sheet.code == "65JS6S"
    assert len(lay_out_pages(sheet)) == 2
    assert troubles(store) == []


@pytest.mark.parametrize("fixture", ["format_1_played", "format_2", "format_3", "format_4", "format_5"])
def test_a_store_that_was_played_in_opens_whole(home, fixture):
    lay_store(home, fixture)
    store = Store(home)
    first, second = store.players.all()
    assert book(store, first) == ["A 8 6 4", "A 3 8 2"]
    assert book(store, second) == ["A 4 2 4", "6 K 6 Q", "3 3 8 8", "7 5 8 3", "8 5 2 4"]
    assert attempts_csv(store.database.read(ATTEMPTS_QUERY)).data.split() == EXPORTED.split()
    for player in (first, second):
        store.switch_to(player)
        chosen = store.preferences
        assert chosen.rules == Rules(operators=STARS, highest=13)
        assert chosen.level == "automatic"
        assert chosen.answering == "combine"
        assert chosen.mix_in_impossible is True
    assert store.settings.timed_round == (3, 5)
    assert len(store.sheets.load("WQY4DR", Worksheet.from_json).sets) == 2
    assert troubles(store) == []


def test_migration_finds_rounds_and_marked_questions(home):
    lay_store(home, "format_1_played")
    store = Store(home)
    rounds = [round_id for (round_id,) in store.database.read("SELECT round FROM attempts WHERE id <= 11 ORDER BY id")]
    assert rounds == [1, 2, 2, 4, 5, 6, 7, 8, 9, 7, 9]
    marks = store.records.marks(store.player, SheetSet("WQY4DR", 1))
    assert marks == {0: Mark(right=True), 1: Mark(right=False), 2: Mark(right=True)}


def test_migration_counts_slips_and_known_hands_as_the_game_does(home):
    lay_store(home, "format_2")
    store = Store(home)
    rows = store.database.read("SELECT json, hand, level, numbers FROM attempts JOIN rules ON rules = rules.id")
    assert [numbers_of(read_puzzle(*row[:3])) for row in rows] == [row[3] for row in rows]
    assert store.database.read("SELECT id FROM attempts WHERE slips AND verdict = 'correct'") == [(3,), (10,)]


def test_format_3_keeps_stars_and_a_stages_sheet(home):
    lay_store(home, "format_3")
    store = Store(home)
    sheet = store.sheets.load(store.sheets.all()[0].code, Worksheet.from_json)
    assert store.stars.of(store.player) == {"brackets": 2}
    assert sheet.introduction.title == "Where brackets go"
    assert all(question.given for question in sheet.sets[0])


def test_hands_of_three_cards_that_were_solved_before_are_in_the_album(home):
    solved = (
        "UPDATE attempts SET player = 1, numbers = '2 3 4 = 9', answer = '2+3+4', hints = 0 WHERE verdict = 'correct'"
    )
    lay_store(home, "format_8", solved)
    store = Store(home)
    assert store.albums.answers(store.players.all()[0])["2 3 4 = 9"] == ["2+3+4"]


def test_what_was_solved_before_is_in_the_album(home):
    lay_store(home, "format_3")
    store = Store(home)
    assert store.albums.answers(store.players.all()[0])["1 6 8 10 = 24"] == ["(10−6−1)×8"]


def test_format_4_keeps_days_and_timed_rounds_hand_by_hand(home):
    lay_store(home, "format_4")
    store = Store(home)
    latest, earlier = store.contests.latest(store.player)
    assert latest.hands[0].answer == "3+3+8+8"
    assert latest.marks_at_the_end is True
    assert earlier.hands == ()
    assert store.days.solved(store.player) == {date(2026, 12, 1): {2: "first_time"}}


def test_sheets_kept_by_format_1_are_described_and_their_hands_count_as_printed(home):
    lay_store(home, "format_1_played")
    store = Store(home)
    sheet = store.sheets.load("WQY4DR", Worksheet.from_json)
    assert store.sheets.all()[0].contents == (2, 3, "2 8 8 2")
    assert store.sheets.printed_numbers() == {numbers_of(each) for at in (0, 1) for each in sheet.puzzles(at)}


def test_format_5_keeps_a_contest_paper_and_a_teachers_own_hands(home):
    lay_store(home, "format_5")
    store = Store(home)
    kept = store.sheets.all()[0]
    sheet = store.sheets.load(kept.code, Worksheet.from_json)
    assert kept.title == "Final"
    assert sheet.total_points == 10
    assert sheet.look.minutes == 20
    assert [(each.kind, bool(each.solutions)) for each in sheet.sets[0]] == [("solve", False), ("signs", True)]
    assert len(store.settings.get("sheet_request", Request(Content(), Look())).content.own_hands) == 1


def test_format_6_keeps_a_class_with_its_marks(home):
    lay_store(home, "format_6")
    store = Store(home)
    results = results_of(store, store.classes.all()[0])
    assert [(each.label, each.group, results.score(each, results.given[0])) for each in results.pupils] == [
        ("007  张三", "A", 1),
        ("Ann", "", None),
    ]
    sheet = store.sheets.load(results.given[0].assignment.code, Worksheet.from_json)
    assert sheet.name_list.recipients[1].name == "Ann"
    assert store.classes.group_levels(sheet.name_list.class_id) == {"A": ("hard",)}


def test_migration_removes_the_name_of_a_pupil_who_was_deleted_before(home):
    file = lay_store(home, "format_6", "PRAGMA secure_delete = OFF", "DELETE FROM players WHERE name = 'Ann'")
    sheet = Store(home).sheets.load("4DBKBZ", Worksheet.from_json)
    assert [each.name for each in sheet.name_list.recipients] == ["张三", ""]
    assert b"Ann" not in file.read_bytes()


@pytest.mark.parametrize("loss", ["DELETE FROM sheets WHERE code = '4DBKBZ'", "UPDATE handouts SET marks = NULL"])
def test_migration_parts_attempts_from_a_sheet_that_was_deleted(home, loss):
    lay_store(home, "format_6", loss)
    before = on_disk(home, "SELECT count(*) FROM attempts")[0][0]
    store = Store(home)
    assert store.database.read("SELECT DISTINCT sheet FROM attempts WHERE sheet NOT NULL") == [("WQY4DR",)]
    assert attempts(store) == before


@pytest.mark.parametrize("fixture", ["format_6", "format_7", "format_8", "format_9", "format_10"])
def test_marks_and_names_are_as_they_were_left(home, fixture):
    lay_store(home, fixture)
    store = Store(home)
    marking = Marking(store, store.sheets.load("4DBKBZ", Worksheet.from_json))
    assert marking.sheet.name_list.recipients[0].name == "张三"
    assert marking.score(0) == 1


def papers_a_and_b(*marked):
    """Statements that make a sheet without names into papers A and B, marked for these pupils, each with her paper."""
    return (
        "UPDATE sheets SET json = json_set(json, '$.look.labels', 'letter') WHERE code = 'WQY4DR'",
        "INSERT INTO assignments SELECT classes.id, 'WQY4DR', value, 'Paper', 3 FROM classes, json_each('[0, 1]')",
        """INSERT INTO handouts (class, sheet, part, player, sheet_set)
            SELECT class, 'WQY4DR', value, player, value FROM pupils, json_each('[0, 1]')""",
        *(
            f"""UPDATE handouts SET (score, marks, ideas, numbers) = ({paper + 1}, 'rww', ',,', ',,')
                WHERE sheet = 'WQY4DR' AND part = {paper} AND player = (SELECT id FROM players WHERE name = '{name}')"""
            for name, paper in marked
        ),
    )


def test_migration_makes_one_column_of_papers_that_were_sat_by_turns(home):
    lay_store(home, "format_6", *papers_a_and_b(("张三", 1), ("Ann", 0)))
    store = Store(home)
    results = results_of(store, store.classes.all()[0])
    (given,) = [each for each in results.given if each.assignment.code == "WQY4DR"]
    assert [results.handout(pupil, given).set_number for pupil in results.pupils] == [1, 0]
    assert [results.score(pupil, given) for pupil in results.pupils] == [2, 1]


def test_migration_keeps_both_scores_of_a_pupil_who_sat_both_papers(home):
    lay_store(home, "format_6", *papers_a_and_b(("Ann", 0), ("Ann", 1)))
    store = Store(home)
    results = results_of(store, store.classes.all()[0])
    assert [score for _, score in results.scores(results.pupils[1])] == [1, 2]


def test_format_10_keeps_an_absence_the_prizes_and_a_week_on_one_sheet(home):
    lay_store(home, "format_10")
    store = Store(home)
    results = results_of(store, store.classes.all()[0])
    assert [results.was_absent(pupil, results.given[0]) for pupil in results.pupils] == [False, True]
    assert store.settings.get(PRIZE_BANDS, PrizeBands()) == ((1, 2, 3), False)
    assert store.sheets.load(store.sheets.all()[0].code, Worksheet.from_json).by_day


def test_format_10_keeps_the_rules_of_order_joining_and_large_numbers(home):
    lay_store(home, "format_10")
    saved = Store(home).named_rules.all()
    assert saved["Year puzzle"].in_order
    assert saved["Year puzzle"].join_digits
    assert saved["Two large"].large == 2


def who_does_the_sums(store):
    """Each player's `own_sums` and `show_value`, by name."""
    everyone = store.database.read_as(Player, "SELECT id, name FROM players")
    chosen = {player.name: Preferences(store.database, player) for player in everyone}
    return {name: (each.own_sums, each.show_value) for name, each in chosen.items()}


def test_migration_keeps_the_computers_arithmetic_only_for_those_who_played_on_screen(home):
    lay_store(
        home,
        "format_7",
        "INSERT INTO preferences VALUES (2, 'show_value', 'false')",
        "INSERT INTO players VALUES (3, 'Only stars'), (4, 'Never played')",
        "INSERT INTO stars VALUES (3, 'brackets', 1)",
    )
    assert who_does_the_sums(Store(home)) == {
        "": ("in-course", True),
        "小明": ("in-course", False),
        "Only stars": ("in-course", True),
        "Never played": ("always", False),
        "张三": ("always", False),  # only marked on paper
    }


@pytest.mark.parametrize("fixture", ["format_1_played", "format_7"])
def test_migration_knows_who_did_the_sums_only_on_paper(home, fixture):
    lay_store(home, fixture)
    rows = Store(home).database.read("SELECT DISTINCT mode, did_the_sums FROM attempts")
    assert set(rows) == {(None, None), ("marked", 1)}


def test_format_8_keeps_who_does_and_who_did_the_sums(home):
    lay_store(home, "format_8")
    store = Store(home)
    assert who_does_the_sums(store) == {"": ("in-course", True), "小明": ("never", True), "张三": ("always", False)}
    assert store.database.read("SELECT did_the_sums FROM attempts WHERE id > 21 ORDER BY id") == [(1,), (0,)]
    assert troubles(store) == []


def test_format_9_keeps_heights_the_days_hands_and_the_age(home):
    lay_store(home, "format_9")
    store = Store(home)
    assert store.database.read("SELECT height FROM attempts WHERE height NOT NULL") == [(3.75,)]
    assert store.days.hands(store.player, date(2026, 12, 29))[2].answer == "5×(5−1÷5)"
    assert store.preferences.age == 9
    assert store.preferences.read_aloud is True
    assert troubles(store) == []


def test_migrated_keys_are_those_that_the_game_makes(home):
    lay_store(home, "format_1_played")
    store = Store(home)
    rules_rows = store.database.read("SELECT * FROM rules")
    later = datetime(2100, 1, 1).astimezone()
    store.record(*(Attempt(entry.puzzle, CORRECT, time=later) for entry in store.books.entries(store.player)))
    assert book(store, store.player) == []
    assert store.database.read("SELECT * FROM rules") == rules_rows


def test_a_code_already_printed_reprints_and_is_marked_again(start, home, tmp_path, chinese_font):
    lay_store(home, "format_1_played")
    app = start()
    page = app.go("worksheets")
    app.click("Printed sheets")
    page.kept.code.setText("wqy4dr-2")
    app.click("Save PDF")
    app.choose_file(tmp_path / "again.pdf")
    assert "WQY4DR-2" in pdf_pages(tmp_path / "again.pdf")[0]
    app.click("Mark Set 2")
    assert app.dialog.marking.score(1) == 2
    app.type("1")
    app.click("Close")
    assert [kept.code for kept in app.store.sheets.all()] == ["WQY4DR"]
    assert app.store.database.read("SELECT count(*) FROM attempts WHERE mode = 'marked'") == [(3,)]


def test_export_reads_format_1_and_leaves_it_as_it_is(home, make24):
    file = lay_store(home, "format_1_played")
    before = file.read_bytes()
    code, output, error = make24("export")
    assert code == 0
    assert output.encode().split() == EXPORTED.split()
    assert error == ""
    assert [each.read_bytes() for each in home.iterdir()] == [before]


def test_the_file_is_copied_before_it_is_migrated(home):
    before = lay_store(home, "format_1").read_bytes()
    for _ in range(2):
        Store(home).database.close()
    assert [copy.read_bytes() for copy in home.glob("make24-format-1-*.sqlite")] == [before]
    assert on_disk(home, "PRAGMA user_version") == [(formats.latest_format(),)]


@pytest.mark.parametrize("slip", [lambda db: db.execute("ALTER TABLE playres ADD colour"), lambda db: {}["slip"]])
def test_a_failing_migration_leaves_the_file_as_it_was(start, home, monkeypatch, slip):
    def migration(connection):
        connection.execute("DELETE FROM attempts")
        if connection.execute("SELECT 1 FROM players WHERE id = 2").fetchone():
            slip(connection)

    file = lay_store(home, "format_1_played")
    before = file.read_bytes()
    monkeypatch.setattr(formats, "MIGRATIONS", [*formats.MIGRATIONS, migration])
    app = start()
    app.solve_hand()
    assert "could not be brought up to date" in app.window.unsaved.text
    app.quit()
    assert file.read_bytes() == before
    assert list(home.glob("*damaged*")) == []


def test_a_migration_that_can_never_work_still_leaves_the_file_alone(home, monkeypatch):
    file = lay_store(home, "format_1")
    before = file.read_bytes()
    monkeypatch.setattr(formats, "MIGRATIONS", [*formats.MIGRATIONS, lambda db: db.execute("SELEKT")])
    with pytest.raises(sqlite3.OperationalError, match="SELEKT"):
        Store(home)
    assert file.read_bytes() == before
    assert list(home.glob("*damaged*")) == []


def test_no_file_is_migrated_without_its_copy(home, qapp):
    file = lay_store(home, "format_1")
    before = file.read_bytes()
    with no_file_may_grow_past(len(before) // 2):
        store = Store(home)
        store.record(ATTEMPT)
    assert attempts(store) == 4
    assert file.read_bytes() == before
    store.database.close()
    assert on_disk(home, "SELECT count(*) FROM attempts") == [(4,)]
    assert len(list(home.glob("*format-1*"))) == 1


def test_a_later_format_is_reached_by_migration(home, monkeypatch):
    lay_store(home, "format_1")
    later = [*formats.MIGRATIONS, lambda connection: connection.execute("ALTER TABLE sheets ADD colour TEXT")]
    monkeypatch.setattr(formats, "MIGRATIONS", later)
    store = Store(home)
    assert attempts(store) == 3
    assert store.database.read("SELECT DISTINCT colour FROM sheets") == [(None,)]


def test_a_newer_file_is_left_untouched(start, home, make24):
    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.execute(f"PRAGMA user_version = {formats.latest_format() + 1}")
    before = (home / FILE_NAME).read_bytes()
    app = start()
    app.solve_hand()
    assert "newer Make 24" in app.window.unsaved.text
    app.quit()
    assert make24("export")[0] == 2
    assert (home / FILE_NAME).read_bytes() == before
