from desktop.storage.store import Store


def opened(menu):
    menu.aboutToShow.emit()
    return {action.text(): action for action in menu.actions()}


def ticked(menu):
    return [text for text, action in opened(menu).items() if action.isChecked()]


def sums_menu(app):
    return opened(app.window.bar.more.menu())["Who does the sums in Combine"].menu()


def test_a_new_player_does_the_sums_and_sees_no_running_value(start):
    app = start()
    assert ticked(sums_menu(app)) == ["I do"]
    assert "Show the value as I write" not in ticked(app.window.bar.more.menu())


def test_who_does_the_sums_is_saved(start, home):
    app = start()
    for text, saved in (
        ("The computer does", "never"),
        ("I do, but only in the course", "in-course"),
        ("I do", "always"),
    ):
        opened(sums_menu(app))[text].trigger()
        assert Store(home).preferences.own_sums == saved


def test_who_does_the_sums_follows_the_player(start):
    app = start()
    elder = app.store.player
    opened(sums_menu(app))["The computer does"].trigger()
    app.store.switch_to(app.store.players.add("Ben"))
    assert ticked(sums_menu(app)) == ["I do"]
    app.store.switch_to(elder)
    assert ticked(sums_menu(app)) == ["The computer does"]
