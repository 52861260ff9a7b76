from PySide6.QtCore import Qt

from desktop.play.album import HANDS_ON_A_PAGE, add_to_album, album_of
from desktop.sounds.tunes import Sound
from desktop.storage.album import AlbumLayout
from desktop.storage.puzzles import numbers_of
from solver import solve
from solver.rules import PRESETS
from solver.watch import Watch
from tests.child import win
from tests.stores import lay_store

ENTER = Qt.Key.Key_Return


def collect(app, count, deck="classic"):
    """Put the deck's hardest hands in the album, as ordinary play would."""
    for slot in album_of(deck, {}, AlbumLayout(), Watch()).slots[-count:]:
        answer = solve([card.name for card in slot.puzzle.hand], slot.puzzle.rules)
        add_to_album(app.store.albums, app.store.player, slot.puzzle, answer)


def open_album(app):
    app.choose_game("Album")
    return app.play.screens.album


def win_and_go_back(app):
    app.solve_hand()
    app.press(ENTER)


def coloured(view):
    return [at for at, slot in enumerate(view.page.slots) if slot.found]


def test_the_album_fills_as_hands_are_solved_and_counts_their_ways(start):
    app = start("4 3 2 1")
    for answer in ("1*2*3*4", "4*3*2/1", "(1+3)*(2+4)"):
        app.answer(answer)
    view = open_album(app)
    assert view.page.buttons[0].accessibleName() == "1 2 3 4: 2 of 3 ways found"
    assert view.page.buttons[1].accessibleName() == "1 1 1 8: not collected yet"
    assert view.total.text().startswith("1 of 566")
    app.press(ENTER)  # the first gap
    win_and_go_back(app)
    app.press(ENTER)
    app.get_help()
    win_and_go_back(app)
    assert coloured(view) == [0, 1]
    app.choose(view.decks, "full-deck")
    assert view.total.text().startswith("2 of 1,362")


def test_the_thing_that_was_chosen_is_the_one_that_is_coloured_even_after_a_restart(start):
    app = start()
    view = open_album(app)
    app.click(view.later, view.page.buttons[9])
    win_and_go_back(app)
    assert coloured(view) == [9]
    app.quit()
    view = open_album(start())
    assert view.page_number == 1
    assert coloured(view) == [9]


def test_a_filled_page_is_celebrated_once(start):
    app = start()
    collect(app, HANDS_ON_A_PAGE + 1)
    app.store.settings.sound = True
    sounds = []
    app.game.sounded.connect(sounds.append)
    view = open_album(app)
    assert view.heading.text() == "★ The pond: complete! · Page 1 of 24"
    app.press(Qt.Key.Key_PageDown)
    assert coloured(view) == [0]
    app.press(Qt.Key.Key_PageUp)
    app.click(app.play.screens.back)
    open_album(app)
    assert sounds.count(Sound.FANFARE) == 1


def test_things_move_only_while_they_are_on_show_and_animation_is_wanted(start):
    app = start()
    collect(app, 2)
    app.store.settings.animate = False
    page = open_album(app).page
    assert not page.frames.isActive()
    app.store.settings.animate = True
    assert page.frames.isActive()
    app.go("solve")
    assert not page.frames.isActive()


def test_the_arrows_reach_every_thing_and_turn_to_a_short_last_page(start):
    app = start()
    app.store.preferences.rules = PRESETS["first-steps"]
    view = open_album(app)
    reached, to_leave = {0}, [0]
    while to_leave:
        origin = to_leave.pop()
        for key in (Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Right):
            app.press(Qt.Key.Key_PageUp)
            view.page.go_to(origin)
            app.press(key)
            if view.page.current not in reached:
                reached.add(view.page.current)
                to_leave.append(view.page.current)
    assert len(reached) == HANDS_ON_A_PAGE
    app.press(Qt.Key.Key_PageUp)
    view.page.go_to(HANDS_ON_A_PAGE - 1)  # the last page has no such thing
    app.press(Qt.Key.Key_PageDown)
    assert app.window.focusWidget() is view.page.buttons[0]
    assert not view.later.isEnabled()


def test_what_the_youngest_solve_is_in_the_album_that_opens_for_them(start):
    app = start()
    app.store.preferences.rules = PRESETS["adding"]
    app.game.start()
    app.settle()
    solved = numbers_of(app.game.round.puzzle)
    win(app)
    view = open_album(app)
    assert view.total.text().startswith("1 of 155")
    assert view.page.buttons[0].accessibleName().startswith(solved)


def test_a_place_that_was_stored_for_the_numbered_boxes_opens_at_the_same_hand(start, home):
    places = "REPLACE INTO preferences SELECT id, 'album_place', '[1, 0, 2]' FROM players"
    lay_store(home, "format_8", "DELETE FROM album", "DELETE FROM attempts", "DELETE FROM preferences", places)
    app = start()
    app.store.settings.language = "en"
    app.wait_for(lambda: app.play.felt.games.text() == "Games")
    view = open_album(app)
    assert view.album.deck == "full-deck"
    assert view.page.current == 2
