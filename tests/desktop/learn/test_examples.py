"""A stage's worked example, on the cards."""

from desktop.course.contents import stages


def test_every_example_that_the_routine_works_shows_a_try_failing(start):
    app = start()
    example = app.go("learn").example
    without_a_failure = []
    for stage in stages().values():
        example.show_stage(stage)
        if stage.example.tries and not any(frame.has_failed for frame in example.replay.frames):
            without_a_failure.append(stage.key)
    assert without_a_failure == []


def test_the_sentences_follow_the_cards_the_failing_try_and_the_one_that_works(start):
    app = start()
    learn = app.go("learn")
    app.click(learn.path.trail.buttons["keep-3"])
    example, seen = learn.example, []
    for _ in range(6):
        current = [bool(line.property("current")) for line in example.sentences].index(True)
        seen.append((current, example.replay.failed.texts))
        app.click(example.replay.on)
    assert seen == [(0, []), (1, []), (1, ["3+6+8+10"]), *[(2, ["3+6+8+10"])] * 3]
