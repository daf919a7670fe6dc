"""Ways in which a player was once stranded, or lost something."""

import pytest

from playbyear import load_game
from playbyear.dialogue.menus import start
from rigs.matches import begin
from rigs.stepped import Stepped


@pytest.mark.parametrize("typo", ["pikc", "nxet", "explroe", "folow", "go donw", "clsoe"])
def test_an_offered_command_cannot_pick_itself(typo):
    game = Stepped.playing("bumparena")
    question = game.question.text
    assert "Did you mean" in game.type(typo)
    game.type("next", "pick")
    assert (game.question.text, game.moves) == (question, [])


@pytest.mark.parametrize(("answer", "runs"), [("yes", False), ("no", True)])
def test_a_question_that_is_asked_in_a_pause_takes_its_answers(answer, runs):
    game = Stepped.playing("snowstorm")
    reply = game.say("pause", "quit", answer)
    assert (game.session.running, "Paused" in reply) == (runs, runs)


def test_a_typed_move_ends_a_pause_and_a_key_leaves_it_and_says_so():
    game = Stepped.playing("snowstorm")
    game.type("pause")
    assert game.press("louder").endswith("Paused. Say resume to go on.")
    game.say("roll")
    game.type("roll")
    game.say("seven")
    assert game.moves == ["roll", "flip 7"]


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("mode", "text"),
        ("mode", "keyboard"),
        ("mode", "screen reader"),
        ("listening", "off"),
        ("listening", "push to talk"),
    ],
)
def test_a_change_that_cuts_a_speaking_player_off_asks_first_and_says_the_way_back(setting, value):
    game = Stepped()
    before = (game.settings, game.storage.settings)
    for answer in ("no", "you pick", "cancel"):
        assert f"type: settings. Then {setting}." in game.say("settings", setting, value)
        game.wait(600)
        game.say(answer)
        assert (game.settings, game.storage.settings) == before
    game.say("settings", setting, value, "yes")
    assert game.storage.settings != before[1]


def test_a_typing_player_is_asked_only_before_losing_the_narrator():
    game = Stepped()
    assert "Which setting?" in game.type("settings", "listening", "off")
    assert "stop speaking" in game.type("mode", "text")


@pytest.mark.parametrize(
    "detour",
    [
        ("rules", "done"),
        ("settings", "done"),
        ("quit", "no"),
        ("new game", "resume"),
        ("pause", "resume"),
        ("learn the sounds", "no"),
        ("settings", "rules", "cancel", "cancel"),
        ("rules", "settings", "tutorial"),
    ],
    ids=" ".join,
)
def test_a_detour_returns_to_where_it_began(detour):
    game = Stepped.playing("snowstorm")
    game.say("tutorial", "what does rudolph need")
    lesson = game.question.text
    assert "Back to the tutorial." in game.say(*detour)
    assert game.question.text == lesson
    assert game.say("cancel").endswith("Ana's turn. Say roll.")


@pytest.mark.parametrize(
    "steps",
    [
        ("preview", "bumper", "four", "left", "no", "right"),
        ("bumper", "four", "preview left", "no", "right"),
        ("preview", "bumper", "four", "left", "score", "right"),
        ("preview", "bumper", "four", "left", "no", "left", "no", "lane 3 right"),
    ],
    ids=" ".join,
)
def test_a_preview_is_played_only_on_a_yes(steps):
    game = Stepped.playing("bumparena", seed=2)
    game.type(*steps)
    assert game.moves == []
    game.type("yes")
    assert len(game.moves) == 1


@pytest.mark.parametrize("name", ["snowstorm", "bumparena"])
def test_the_last_move_of_a_game_can_be_taken_back(name, private_home):
    game = Stepped.playing(name, target_score=2)
    while not game.of("end"):
        game.type("you pick")
    assert "undone" in game.type("undo")
    (save,) = (private_home / "saves").iterdir()
    assert not load_game(save).over
    game.type(game.moves[-1])
    assert len(game.of("end")) == 2


@pytest.mark.parametrize("words", ["resume", "continue", "go on", "yes"])
def test_an_unfinished_game_is_resumed_by_the_words_for_it(words):
    game = Stepped(lambda context: start.menu(context, begin("snowstorm")))
    assert "Back to Snowstorm" in game.say(words)


@pytest.mark.parametrize(
    ("piped", "way", "runs"),
    [(False, "type", True), (False, "say", True), (True, "say", True), (True, "type", False)],
)
def test_no_to_another_game_leads_to_the_menu_except_over_pipes(piped, way, runs):
    game = Stepped.playing("bumparena", piped=piped, target_score=1)
    while not game.of("end"):
        game.type("you pick")
    reply = getattr(game, way)("no")
    assert (game.session.running, "Snowstorm Scramble or Bumparena?" in reply) == (runs, runs)
