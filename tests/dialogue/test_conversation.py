import pytest

from playbyear.dialogue.engine.context import Machine
from playbyear.dialogue.games.catalogue import GAMES, SETTINGS
from playbyear.dialogue.language.words import sentences
from playbyear.dialogue.menus import start
from rigs.chat import Chat
from support.cues import EVERY_SOUND


def names(chat):
    return [player.name for player in chat.match.players]


def finish(chat):
    while not chat.match.over:
        chat.type("you pick")


def test_setting_up_by_short_answers_alone():
    chat = Chat()
    chat.type("bump arena", "two", "yes", "gentle")
    assert "birthday" in chat.reply
    chat.type("tiger")
    assert names(chat) == ["Panda", "Tiger", "Robot"]
    assert (chat.match.options.first, chat.match.options.level) == (1, "gentle")


def test_typed_names_are_remembered_and_a_typo_is_no_name():
    chat = Chat()
    assert "Did you mean two?" in chat.type("snow", "tow")
    assert "1 to 5 players" in chat.type("a,b,c,d,e,f")
    chat.type("José Luis, 李雷, help", "no", "classic", "李雷")
    assert (names(chat), chat.match.player.name) == (["José Luis", "李雷", "help"], "李雷")
    again = Chat(players=chat.settings.players)
    again.type("bumparena", "yes", "3")
    assert (names(again), again.match.options.first) == (names(chat), 2)


def test_the_first_start_asks_about_a_reader_and_then_the_speakers():
    chat = Chat(lambda context: start.first_start(context, ask_reader=True))
    assert chat.question.patience
    chat.type("yes", "headphones")
    settings = chat.settings
    assert (settings.mode, settings.listen, settings.output) == ("reader", "off", "headphones")


def test_a_rematch_rotates_the_goals_and_over_pipes_no_ends_the_program():
    chat = Chat.playing("bumparena", ("Ana", "Ben", "robot"), machine=Machine(piped=True), target_score=2)
    finish(chat)
    assert "First to 2" in chat.type("score")
    chat.type("play again")
    assert names(chat) == ["Ben", "Robot", "Ana"]
    finish(chat)
    chat.type("no")
    assert chat.conversation.over


def test_long_names_break_neither_a_rematch_nor_the_menu():
    chat = Chat.playing("bumparena", ("x" * 40,) * 2, target_score=1)
    finish(chat)
    chat.type("yes")
    assert [len(name) for name in names(chat)] == [51, 40]
    assert "How many" in Chat(players=("x" * 99,)).type("snowstorm")


def test_quit_and_new_game_ask_first():
    chat = Chat.playing("snowstorm")
    chat.type("quit", "no", "new game", "no", "roll")
    assert chat.moves == ["roll"]
    assert "Snowstorm Scramble or Bumparena?" in chat.type("new game", "yes")
    chat.type("quit", "yes")
    assert chat.conversation.over


def test_repeat_passes_over_refusals_and_history_steps_by_line():
    chat = Chat.playing("snowstorm", verbosity="brief")
    told = chat.type("roll", "7")
    assert chat.type("xyzzy", "faster", "repeat") == chat.type("repeat") == told
    chat.type("2")
    lines = [line.text for line in chat.lines]
    assert [chat.type(word) for word in ("history", "earlier", "later")] == [lines[-1], lines[-2], lines[-1]]
    assert chat.type("later") == "No later lines."


def test_undo_says_so_and_can_be_switched_off():
    chat = Chat.playing("snowstorm")
    assert "undone. It was: flip 7." in chat.type("roll", "7", "undo")
    assert chat.match.state.flipped == ()
    assert "switched off" in chat.type("settings", "allow undo", "off", "done", "undo")


def test_automatic_roll_is_passed_over_by_undo():
    chat = Chat.playing("snowstorm", automatic_roll=True)
    assert chat.moves == ["roll"]
    assert "nothing to undo" in chat.type("undo")


def test_instructions_shorten_with_use_and_return_when_needed():
    chat = Chat.playing("snowstorm")
    assert "1 to 16" in chat.type("roll")
    assert "1 to 16" not in chat.type("1", "2")
    assert "1 to 16" in chat.type("xyzzy")


@pytest.mark.parametrize(
    "setting", [each for each in SETTINGS.values() if each.allowed], ids=lambda each: each.name
)
def test_the_menu_takes_every_value_that_the_file_takes(setting):
    chat = Chat(mode="text")
    chat.type("settings")
    named = {phrases.partition("|")[0]: value for phrases, value in setting.named.items()}
    for phrase, value in (named | {str(number): number for number in setting.numbers or ()}).items():
        chat.type(setting.title, phrase)
        if chat.question.is_yes_or_no:
            chat.type("yes")
        assert chat.settings.value(setting) == value
    if setting.numbers:
        assert "It goes from" in chat.type(setting.title, str(setting.numbers[-1] + 1))


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=lambda each: each.name)
def test_every_setting_can_be_changed_in_the_menu(setting):
    chat = Chat(machine=Machine(installed=lambda _setting: ["first", "second"]), mode="text")
    chat.type("settings", setting.title)
    while chat.question.text != "Which setting?":
        other = [a for a, m in zip(chat.answers, chat.question.meanings, strict=True) if m != setting.default]
        chat.type("yes" if "yes" in other else other[-1])
    assert chat.settings.value(setting) != setting.default


def test_adjustments_stop_at_their_limits():
    chat = Chat(machine=Machine(installed=lambda _setting: ["first", "second"]))
    assert "the limit" in chat.type(*["faster"] * 20, *["quieter"] * 9)
    assert (chat.settings.rate, chat.settings.speech_volume) == (600, 10)
    chat.type("change voice")
    assert chat.settings.voice == "second"


@pytest.mark.parametrize("game", GAMES)
def test_a_tutorial_is_played_to_its_end_and_leaves_the_real_game_alone(game):
    chat = Chat.playing(game)
    question = chat.question.text
    chat.type("tutorial")
    for _ in range(40):
        if chat.conversation.in_detour:
            chat.type("status", "you pick")
    assert sentences(GAMES[game].tutorial.ending)[-1] in chat.reply
    assert (chat.moves, chat.question.text) == ([], question)


@pytest.mark.parametrize("game", GAMES)
def test_rules_by_topic(game):
    chat = Chat()
    chat.type("rules", game)
    for topic, text in GAMES[game].topics.items():
        assert text in chat.type(topic)
    assert "Snowstorm Scramble or Bumparena?" in chat.type("done")


def test_learning_the_sounds_names_every_one():
    chat = Chat()
    chat.type("learn the sounds")
    assert {(line.cues[0].sound, line.text) for line in chat.lines if line.cues} == {
        (s, f"{s.name}.") for s in EVERY_SOUND
    }


@pytest.mark.parametrize(
    ("heard", "verdict"),
    [(("left", "right"), "correct"), (("right", "left"), "swapped"), (("middle", "middle"), "mono")],
)
def test_the_left_and_right_test(heard, verdict):
    assert verdict in Chat().type("test my ears", *heard)


def test_a_switch_reaches_the_commands_after_the_answers():
    chat = Chat.playing("snowstorm", ("{say}", "Ben"))
    assert [chat.type("next") for _ in range(4)] == ["Roll.", "Hint.", "Repeat.", "Status."]
    assert chat.type("pick").endswith("{say}'s turn. Say roll.")


def test_the_explorer_walks_the_tokens_at_their_places():
    chat = Chat.playing("snowstorm")
    chat.type("pick", "explore")
    assert chat.type("go up") == "Top edge. 1: face down."
    places = [chat.lines[0].azimuth for _ in range(3) if chat.type("go right")]
    assert places == [-20, 20, 60]
    assert chat.type("go down") == "8: face down."
    chat.type("pick", "close", "go down", "go down", "pick")
    assert chat.moves == ["roll", "flip 8", "flip 2"]


def test_the_explorer_starts_a_bumper_and_follows_a_ball():
    chat = Chat.playing("bumparena", seed=5)
    assert chat.type("explore", "go right", "go down", "go down") == "Empty: lane 2, row 2."
    assert "Lane 2 heads for Ana." in chat.type("follow")
    assert chat.type("pick", "next", "pick", "next", "next", "pick").endswith("Play it?")
    chat.type("yes")
    assert chat.moves == ["small bumper lane 2 row 2 right"]
    cell = chat.question.board.grid().rows[2][1]
    assert (cell.shape.left, cell.shape.right, cell.changed) == (0, 1, True)


@pytest.mark.parametrize("game", GAMES)
def test_two_switches_finish_a_game(game):
    chat = Chat.playing(game, ("Ana", "robot"))
    for presses in range(2000):
        if chat.match.over:
            break
        chat.type(*["next"] * (1 + presses % len(chat.answers)), "pick")
    assert chat.match.over


def test_flipped_tokens_keep_their_numbers_and_stay_on_show_through_robots_turn():
    chat = Chat.playing("snowstorm", ("Ana", "robot"), seed=1)
    chat.type("roll", "1 2 3 4")
    grid = chat.question.board.grid()
    assert chat.question.text.startswith("Ana's turn")
    assert {"2B", "13H"} <= {cell.caption + cell.shape for row in grid.rows for cell in row}
    assert "Last flip: 13, Hermey" in grid.notes
    chat.type("roll")
    assert all(cell.shape.isdigit() for row in chat.question.board.grid().rows for cell in row)


def test_a_snowstorm_in_robots_turn_takes_the_earlier_tokens_off_show():
    chat = Chat.playing("snowstorm", ("Ana", "robot"), seed=4)
    assert "Snowstorm!" in chat.type("roll", "1 2 3 4")
    assert {cell.caption for row in chat.question.board.grid().rows for cell in row} == {
        "",
        "3",
        "9",
        "10",
        "12",
    }
