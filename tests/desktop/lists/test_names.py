from io import BytesIO

import pytest
from openpyxl import Workbook

from desktop.lists.pupils import NAMES, read_names
from solver import Refusal
from tests.desktop.lists.cases import decode


def read(text):
    return [" ".join(filter(None, (number, name, group))) for name, number, group in read_names(text).pupils]


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("张三\n\n李四光\n张三\n", "张三|李四光|张三"),
        ("Ann Lee\nBen O'Neil\nPupil 3\n=1+1", "Ann Lee|Ben O'Neil|Pupil 3|=1+1"),
        ("学号,姓名\r\n007,张三\r\n008,李四", "007 张三|008 李四"),
        ("三年级2班学生名单,,,\n序号,学号,姓名,性别\n1,301,张三,男\n2,302,李四,女\n合计,2,,", "301 张三|302 李四"),
        ("姓 名\t学号\t小组\n张　三\t1\t甲\n李四\t2\t乙", "1 张三 甲|2 李四 乙"),
        ("学号 姓名 性别\n1 张三 男\n2 Ann Lee\n3 李 四 女", "1 张三|2 Ann Lee|3 李四"),
        ("学号,姓名,学号,姓名\n1,张三,3,王五\n2,李四,,", "1 张三|2 李四|3 王五"),
        ("Last name,First name,Group\nLee,Ann,Red\nKay,Ben,Blue", "Ann Lee Red|Ben Kay Blue"),
        ("No.;Name\n1;Lee, Ann\n2;Kay, Ben", "1 Lee, Ann|2 Kay, Ben"),
        ("Name\nLee, Ann\nKay, Ben", "Lee, Ann|Kay, Ben"),
        ("Lee, Ann\nKay, Ben", "Lee, Ann|Kay, Ben"),
        ("Class 3B\n1. Ann Lee\n2) Ben\n03 Cy", "1 Ann Lee|2 Ben|03 Cy"),
        ("1、张三\n2.李四\n03王五\n4号 赵六", "1 张三|2 李四|03 王五|4 赵六"),
        ("张三 01\n李四 02", "01 张三|02 李四"),
        ("张三、李四、王五", "张三|李四|王五"),
        ("张三 李四 王五\n赵六 孙七", "张三|李四|王五|赵六|孙七"),
        ("Ann, Ben, Cy", "Ann|Ben|Cy"),
        ("1\t张三\t男\t三班\n2\t李四\t女\t三班\n3\t王五\t男\t三班", "1 张三|2 李四|3 王五"),
        ("Pupil Surname,Pupil Forename\nSmith,Ann\nSmith,Bob", "Ann Smith|Bob Smith"),
        ("Student ID,Student First Name,Student Last Name,Grade\n1,Ann,Smith,4", "1 Ann Smith"),
        ("Child's first name,Child's surname\nAnn,Smith", "Ann Smith"),
        ("First,Last\nAnn,Smith\nBob,Lee", "Ann Smith|Bob Lee"),
        ("Ann\tLast\nBob\tLee", "Ann Last|Bob Lee"),
        ("Nickname,Name\nAnnie,Ann Lee\n,Bob Wu", "Ann Lee|Bob Wu"),
        ("Ann Lee\tRed\nBob Wu\tBlue\nCy Ho\tGreen", "Ann Lee|Bob Wu|Cy Ho"),
        ("Ann Lee, Bob Wu\nCy Ho, Di Li", "Ann Lee|Bob Wu|Cy Ho|Di Li"),
        ("Preferred name,Surname,Class\nAnn,Smith,4B", "Ann Smith"),
        ("Legal Surname,Legal Forename,Reg Group,UPN\nLee,Ann,4B,A123", "A123 Ann Lee"),
        ("Smith, Ann\nSmith, Bob\nJones, Cy\nJones, Di", "Smith, Ann|Smith, Bob|Jones, Cy|Jones, Di"),
        ("班内序号,学生名字,性别,家长姓名\n1,张三,男,张大", "1 张三"),
        ("序号,学籍号,姓名,学号\n1,G1101,张三,301", "301 张三"),
        ("组别,姓名\n甲,张三\n,李四\n乙,王五\n,赵六", "张三 甲|李四 甲|王五 乙|赵六 乙"),
        ("3 王五 班长\n4 赵六 请假", "3 王五|4 赵六"),
        ("张三\tZhang San\n李四\tLi Si", "张三|李四"),
        ("Red table\nAnn\nBen\nGroup 2\nCy", "Ann Red table|Ben Red table|Cy Group 2"),
        ("第一组\t第二组\n张三\t李四\n王五\t", "张三 第一组|李四 第二组|王五 第一组"),
        ("第一组：张三、李四\n第二组：王五", "张三 第一组|李四 第一组|王五 第二组"),
        ("1\t张三\t第一组\n2\t李四\t第二组", "1 张三 第一组|2 李四 第二组"),
        ("1、张三 2、李四 3、王五", "1 张三|2 李四|3 王五"),
        ("学号 姓名 小组\n1 张三 A", "1 张三 A"),
        ("实验小学\n三年级2班\n张三\n男生,23人", "张三"),
        ("张三\t2015-03-02\n李四（男）\t2015-04-05", "张三|李四"),
        ("Number,Name\n1,Ann; Lee\n2,Ben\tKay", "1 Ann; Lee|2 Ben Kay"),
        ("• Ann\n• Ben", "Ann|Ben"),
        ("班超\n阿依古丽·买买提\n班主任：王老师", "班超|阿依古丽·买买提"),
    ],
)
def test_lists_as_schools_keep_them(text, pupils):
    assert read(text) == pupils.split("|")


def test_several_bare_names_on_a_line_are_a_guess_that_is_said():
    assert read_names("张三,张大\n李四").crowded == [1]


def test_every_line_that_gave_no_pupil_is_named():
    assert [each.line for each in read_names("名单\n学号,姓名\n1,张三\n2,\n").skipped] == [1, 2, 4]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_however_it_was_saved(encoding):
    assert read(decode("学号,姓名\r\n1,甲乙\r\n2,Ann\r\n".encode(encoding), NAMES)) == ["1 甲乙", "2 Ann"]


@pytest.mark.parametrize("names", [["Renée", "José", "Zoë"], ["Renée", "Jürgen"], ["François Müller"]])
def test_western_names_from_excel(names):
    assert read(decode("\r\n".join(names).encode("cp1252"), NAMES)) == names


def test_a_workbook_keeps_the_zeros_that_it_shows():
    book, data = Workbook(), BytesIO()
    for row in (["学号", "姓名"], [7, "张三"], ["008", "李四"]):
        book.active.append(row)
    book.active["A2"].number_format = "000"
    book.save(data)
    assert read(decode(data.getvalue(), NAMES)) == ["007 张三", "008 李四"]


@pytest.mark.parametrize(("text", "cause"), [("Ann\n" * 101, "too-many-pupils"), ("A" * 61, "name-too-long")])
def test_past_a_limit_it_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_names(text)
