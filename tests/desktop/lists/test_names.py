import pytest

from desktop.lists.files import decode
from desktop.lists.pupils.class_list import NAMES, ClassList
from desktop.lists.pupils.columns import Role
from solver import Refusal
from tests.desktop.lists.cases import class_list, shown

YEAR = "Class,Name,Post\n4A,Ann,pupil\n4A,Mr Cole,staff\n4B,Ben,pupil\n4B,Ms Day,staff\n4C,Cy,pupil"


def read(text):
    return shown(class_list(text).pupils()).split("|")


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
        ("Ann, Ben, Cy", "Ann|Ben|Cy"),
        ("1\t张三\t男\t三班\n2\t李四\t女\t三班\n3\t王五\t男\t三班", "1 张三|2 李四|3 王五"),
        ("Pupil Surname,Pupil Forename\nSmith,Ann\nSmith,Bob", "Ann Smith|Bob Smith"),
        ("Student ID,Student First Name,Student Last Name,Grade\n1,Ann,Smith,4", "1 Ann Smith"),
        ("Child's first name,Child's surname\nAnn,Smith", "Ann Smith"),
        ("First,Last\nAnn,Smith\nBob,Lee", "Ann Smith|Bob Lee"),
        ("Nickname,Name\nAnnie,Ann Lee\n,Bob Wu", "Ann Lee|Bob Wu"),
        ("Preferred name,Surname,Class\nAnn,Smith,4B", "Ann Smith"),
        ("Legal Surname,Legal Forename,Reg Group,UPN\nLee,Ann,4B,A123", "A123 Ann Lee"),
        ("Smith, Ann\nSmith, Bob\nJones, Cy\nJones, Di", "Smith, Ann|Smith, Bob|Jones, Cy|Jones, Di"),
        ("班内序号,学生名字,性别,家长姓名\n1,张三,男,张大", "1 张三"),
        ("序号,学籍号,姓名,学号\n1,G1101,张三,301", "301 张三"),
        ("组别,姓名\n甲,张三\n,李四\n乙,王五\n,赵六", "张三 甲|李四|王五 乙|赵六"),
        ("Red table\nAnn\nBen\nGroup 2\nCy", "Ann|Ben|Cy"),
        ("第一组：张三、李四\n第二组：王五", "张三 第一组|李四 第一组|王五 第二组"),
        ("1\t张三\t第一组\n2\t李四\t第二组", "1 张三 第一组|2 李四 第二组"),
        ("1、张三 2、李四 3、王五", "1 张三|2 李四|3 王五"),
        ("学号 姓名 小组\n1 张三 A", "1 张三 A"),
        ("实验小学\n三年级2班\n张三\n男生,23人", "张三"),
        ("张三\t2015-03-02\n李四（男）\t2015-04-05", "张三|李四"),
        ("Number,Name\n1,Ann; Lee\n2,Ben\tKay", "1 Ann; Lee|2 Ben Kay"),
        ("座號 Seat,姓名 Name in full\n1,周小安", "1 周小安"),
        ("English Name,Chinese Name,Class No.\nCHOW ON,周安,4", "4 周安"),
        ("Students.LastName,Students.FirstName\nLee,Ann", "Ann Lee"),
        ("First name,Last name\n三,张", "张三"),
        ("Forename Surname,Year\nAnn LEE,4", "Ann LEE"),
        ("Elev,Löpnr\nAnn,1\nBen,2", "1 Ann|2 Ben"),
        ("No,Name\n1,Lee, Ann\n2,Kay, Ben", "1 Lee, Ann|2 Kay, Ben"),
        ('ID,Name\n="007",Ann', "007 Ann"),
        ("张三\t11010120160101002X\n李四\t110101201601010035", "11010120160101002X 张三|110101201601010035 李四"),
        ("Name,Test,Group\nAnn,9,Red\nBen,8,Red\nCy,7,Red\nDi,,", "Ann Red|Ben Red|Cy Red|Di"),
        ("职务,学号,姓名\n课代表,1,张三\n,2,李四", "1 张三|2 李四"),
        ("ID,Name,Preferred name,Student number\n9,Ann Lee,Annie,1", "1 Ann Lee"),
        ("姓名,性别\nName,Sex\n张三,男", "张三"),
        ("1,301,张三\n2,302,李四", "301 张三|302 李四"),
        ("• Ann\n• Ben", "Ann|Ben"),
        ("班超\n阿依古丽·买买提\n班主任：王老师", "班超|阿依古丽·买买提"),
    ],
)
def test_lists_as_schools_keep_them(text, pupils):
    assert read(text) == pupils.split("|")


@pytest.mark.parametrize(
    "text",
    [
        "Ann\tLast\nBob\tLee",
        "Ann,Lee\nBen,Lee\nCy,Lee",
        "Ann,Lee,alee,greenfrog\nBen,Kay,bkay,reddog",
        "Ann Lee,Student\nBen Kay,Student\nMs Day,Teacher",
        "ID,Username,Password\n1,alee,frog",
        "Ann,Lee,frog",
        "Ann Lee,frog1\nBen Kay,newt2",
        "Name,Pupil\nAnn,Ben",
        "First name,Efternamn\nAnn,Lee",
        "3 王五 班长\n4 赵六 请假",
    ],
)
def test_no_column_is_taken_for_names_while_another_could_be(text):
    listed = class_list(text)
    assert not listed.has_names
    assert listed.pupils() == []


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        ("名单\n学号,姓名\n1,张三\n2,\n学号,姓名", ["title", "headings", None, "no-name", "headings"]),
        ("ID,Name\n1,Ann\n,Target\n2,Ben", ["headings", None, "no-number", None]),
        ("1. Ann\n2. Ben\nMrs Cole", [None, None, "no-number"]),
        ("姓名,数学\n张三,90\n平均分,90\n及格率,100%", ["headings", None, "note", "note"]),
        ("Name,Form,Test\nTarget,,20\nAnn,4B,9\nBen,4B,\nCy,4B,7", ["headings", "no-details", None, None, None]),
    ],
)
def test_a_row_that_lacks_what_the_others_have_starts_unticked(text, reasons):
    listed = class_list(text)
    assert [each.reason for each in listed.entries] == reasons
    assert len(listed.pupils()) == reasons.count(None)


def test_rows_are_chosen_by_their_values_in_several_columns():
    listed = class_list(YEAR)
    listed.leave_out(2, "staff")
    listed.take_only(0, "4A")
    assert shown(listed.pupils()) == "Ann"
    listed.take_only(0, "4B")
    assert shown(listed.pupils()) == "Ben"
    listed.reset_ticks()
    assert len(listed.pupils()) == 5


def test_the_role_of_number_moves_to_the_column_that_is_given_it():
    listed = class_list("No.,Name,Code\n1,Ann,77")
    assert shown(ClassList(listed.table, listed.columns.with_role(2, Role.NUMBER)).pupils()) == "77 Ann"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_however_it_was_saved(encoding):
    assert read(decode("学号,姓名\r\n1,甲乙\r\n2,Ann\r\n".encode(encoding), NAMES)) == ["1 甲乙", "2 Ann"]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["Renée", "José", "Zoë"], "cp1252"),
        (["Renée", "Jürgen"], "cp1252"),
        (["François Müller"], "cp1252"),
        (["邬昊淼", "邝宸曦", "阚梓奕", "訾沐馨", "芮昊宸", "佟淼曦", "郜梓昊", "闵奕宸"], "gbk"),
    ],
)
def test_rare_characters_from_excel(names, encoding):
    assert read(decode("\r\n".join(names).encode(encoding), NAMES)) == names


@pytest.mark.parametrize(("text", "cause"), [("Ann\n" * 101, "too-many-pupils"), ("A" * 61, "name-too-long")])
def test_past_a_limit_it_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)
