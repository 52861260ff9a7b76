import pytest

from tests.desktop.worksheets.classes.classroom import Classroom

LIST = "Number,Name,Group\n007,Ann,Red\n008,=1+1,Red\n009,Ann,Blue\n010,Dee <b>,"


@pytest.fixture
def classroom(qapp, store):
    return Classroom(store)


@pytest.fixture
def app(start):
    """The window, with a class of four."""
    opened = start()
    opened.page = opened.go("worksheets")
    opened.click("Classes")
    opened.page.classes.names.text.setPlainText(LIST)
    opened.wait_for(opened.page.classes.names.confirm.isEnabled)
    opened.click("Make the class")
    return opened
