import pytest

from playbyear import load_game
from rigs.chat import Chat
from rigs.scenes import SCENES
from rigs.stepped import Stepped


def seated(chat):
    chat.type("no", "gentle", "one")
    return [player.name for player in chat.match.players]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ana, Ben and Cy", ["Ana", "Ben", "Cy"]),
        ("Ana and Ben", ["Ana", "Ben"]),
        ("Mary Jane & McKay", ["Mary Jane", "McKay"]),
        ("2, me and my son", ["Panda", "Tiger"]),
        ("me and my mum", ["Panda", "Mum"]),
        ("me and my two sisters", ["Panda", "Tiger", "Rabbit"]),
        ("there are two of us", ["Panda", "Tiger"]),
    ],
)
def test_a_typed_list_is_seated_with_no_further_question(text, names):
    chat = SCENES["players"]()
    chat.type(text)
    assert seated(chat) == names


@pytest.mark.parametrize(
    ("words", "said_back", "names"),
    [
        ("mia and dad", "Mia and Dad", ["Mia", "Dad"]),
        ("it's noah ruby and me", "Noah, Ruby and you", ["Noah", "Ruby", "Panda"]),
        ("my name is mia", "Mia", ["Mia"]),
        ("i'm mia", "Mia", ["Mia"]),
        ("mia", "Mia", ["Mia"]),
    ],
)
def test_spoken_names_are_said_back(words, said_back, names):
    chat = SCENES["players"]()
    assert chat.say(words).startswith(f"{said_back}. Is that right?")
    chat.say("that's right")
    assert seated(chat) == names


def test_after_a_no_each_player_picks_an_animal_or_tries_again():
    chat = SCENES["players"]()
    chat.say("mere and dad")
    assert chat.say("no") == "Player 1: Panda, Tiger, Rabbit, Penguin or Monkey? Or say a name."
    chat.say("the bunny")
    assert "Rabbit" not in chat.reply
    assert chat.say("dan").startswith("Dan. Is that right?")
    assert "Player 2" in chat.say("no")
    assert "Shall Robot" in chat.say("dad")
    assert seated(chat) == ["Rabbit", "Dad"]


@pytest.mark.parametrize("words", ["i'm five", "i'm hungry", "we need more milk"])
def test_a_remark_seats_nobody(words):
    chat = SCENES["players"]()
    chat.say(words)
    assert chat.question.text == "How many people are playing?"


def test_a_name_can_be_changed_during_the_set_up():
    chat = Chat()
    chat.type("snowstorm", "two")
    assert chat.say("call me mia").startswith("Who is Mia? 1: Panda. 2: Tiger.")
    chat.say("tiger")
    assert chat.say("yes").startswith("Shall Robot play too?")
    assert seated(chat) == ["Panda", "Mia"]


@pytest.mark.parametrize("before", [(), ("roll", "seven"), ("settings",)])
def test_a_name_can_be_changed_in_play_and_is_saved(before, private_home):
    game = Stepped.playing("snowstorm", players=("Ana", "Ben"))
    game.say("repeat", *before)
    assert game.say("my name is rosie").startswith("Rosie, instead of Ana. Is that right?")
    assert game.say("yes").startswith("Hello, Rosie!")
    assert "It is Rosie's turn." in game.say("whose turn is it")
    (save,) = (private_home / "saves").iterdir()
    assert load_game(save).players == list(game.storage.settings.players) == ["Rosie", "Ben"]


@pytest.mark.parametrize("name", ["dad", "robot"])
def test_a_name_that_is_taken_is_refused(name):
    chat = SCENES["roll"]()
    assert "is taken" in chat.type(f"call me {name}", "yes")
    assert chat.question.text.startswith("Mia's turn")


def test_a_name_that_is_given_at_the_menu_is_remembered():
    chat = Chat()
    assert "Hello, McKay!" in chat.type("My name is McKay.", "yes")
    assert "McKay" in chat.type("snowstorm")


def test_a_name_that_is_said_back_wrongly_can_be_given_again_at_once():
    chat = SCENES["roll"]()
    chat.say("call me rosie")
    assert chat.say("no my name is josie").startswith("Josie, instead of Mia.")
    assert chat.say("yes") == "Hello, Josie! Josie's turn. Say roll."
