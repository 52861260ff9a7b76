"""The command's flags for lists."""

import json

import pytest

from tests.desktop.lists.cases import workbook

LOGINS = "1,Ann,Lee,frog\n2,Ben,Kay,newt"


@pytest.fixture
def run(make24, tmp_path):
    def with_list(content, *flags):
        path = tmp_path / "list"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        sheet = "worksheet", "--out", tmp_path / "a.pdf", "--count", "1", "--json"
        code, out, error = make24(*sheet, "--name", path, *flags)  # a short form that was released
        pupils = [f"{each['number']} {each['name']}".strip() for each in map(json.loads, out.splitlines())]
        return code, pupils, error

    return with_list


def test_in_doubt_it_lists_the_columns_and_names_the_flag(run):
    code, _, error = run(LOGINS)
    assert code == 2
    assert "--name-column" in error
    assert "2 “Ann”, 3 “Lee”" in error


@pytest.mark.parametrize(
    ("text", "flags", "pupils"),
    [
        (LOGINS, "--name-column 3 --name-column 2", ["Lee Ann", "Kay Ben"]),
        (LOGINS, "--name-column 2 --number-column 1", ["1 Ann", "2 Ben"]),
        ("Term 2\nWho,Code\nAnn,x7", "--name-column who --number-column Code", ["x7 Ann"]),
        ("ID,Name,Known as\n5,Ann Lee,Annie", "--name-column 3", ["5 Annie"]),
        ("ID,Name,Seat\n5,Ann,12", "--number-column Seat", ["12 Ann"]),
    ],
)
def test_columns_are_chosen_by_heading_or_place(run, text, flags, pupils):
    assert run(text, *flags.split())[1] == pupils


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--name-column 9", "The columns are: 1 “1”"),
        ("--name-column Pupil", "“Pupil” is not the heading"),
        ("--encoding nonsense", "is not an encoding"),
        ("--encoding base64", "is not an encoding"),
        ("--encoding utf-32", "not in the encoding utf-32"),
    ],
)
def test_a_wrong_flag_is_explained(run, flags, said):
    code, _, error = run(LOGINS, *flags.split())
    assert code == 2
    assert said in error


def test_a_row_that_is_left_out_is_named(run):
    _, pupils, error = run("ID,Name\n1,Ann\n2,Ben\n,Ms Day")
    assert pupils == ["1 Ann", "2 Ben"]
    assert "Line 4 left out (No number): Ms Day" in error


def test_a_class_list_may_be_in_any_encoding(run):
    assert run("Имя,ID\nАнна,1".encode("koi8-r"), "--encoding", "koi8-r", "--name-column", "Имя")[1] == ["1 Анна"]


def test_a_list_of_hands_may_be_in_any_encoding(make24, tmp_path):
    (tmp_path / "list").write_bytes("3 3 8 8".encode("utf-16-le"))
    assert make24("solve", "--file", tmp_path / "list", "--encoding", "utf-16-le")[0] == 0


def test_hidden_hands_are_left_out_and_counted(make24, tmp_path):
    (tmp_path / "list").write_bytes(workbook("xls", {"Hands": [[3, 3, 8, 8], [1, 5, 5, 5]]}, hidden=[1]))
    _, out, error = make24("solve", "--file", tmp_path / "list", "--json")
    assert json.loads(out)["cards"] == ["1", "5", "5", "5"]
    assert "Hidden rows left out: 1" in error
