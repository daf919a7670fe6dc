"""From the first start into a junior game, and the phrases that change what one yes has chosen."""

import pytest

from playbyear.core.chance import Chance
from playbyear.dialogue.engine.context import Machine
from playbyear.dialogue.engine.outbox import Asked
from playbyear.dialogue.games.catalogue import GAMES
from playbyear.dialogue.language.words import sentences
from playbyear.dialogue.menus import start
from rigs.chat import Chat, first_start

PIPED = Machine(piped=True)


def seats(chat):
    options = chat.match.options
    return {player.name: options.is_junior(seat) for seat, player in enumerate(chat.match.players)}


def finish(chat):
    while not chat.match.over:
        chat.type(chat.answers[len(chat.moves) % len(chat.answers)])


@pytest.mark.parametrize("yes", ["yes", "i am five", "me", "i'm a big girl", "yes my daughter is"])
def test_one_yes_chooses_everything_for_a_child(yes):
    chat = Chat(first_start, voice="system")
    assert chat.question.text == "Is a young child playing?"
    chat.say(yes)
    settings = chat.settings
    assert (settings.junior, settings.verbosity, settings.level) == (True, "story", "gentle")
    assert (settings.voice, settings.output) == ("", "loudspeakers")


@pytest.mark.parametrize(("nickname", "players"), [("the snow game", 1), ("the ball one", 2)])
def test_a_child_alone_is_playing_after_three_answers(nickname, players):
    chat = Chat(first_start)
    for words in ("yes", nickname, "just me"):
        chat.say(words)
    assert (chat.match.options.junior, chat.match.options.level) == (True, "gentle")
    assert (len(chat.match.players), chat.match.player.name) == (players, "Panda")


def test_a_child_who_can_only_say_yes_gets_into_a_game():
    chat = Chat(first_start)
    for _ in range(12):
        if not chat.match:
            chat.say("yes" if "yes" in chat.answers else "banana", missed="yes" not in chat.answers)
    assert [player.name for player in chat.match.players] == ["Panda"]


def test_an_age_seats_nobody_and_a_child_is_remembered():
    chat = Chat(first_start)
    assert chat.type("yes", "snow game", "five").startswith("Are 5 people playing?")
    chat.type("no", "my name is Mia", "yes")
    assert chat.type("new game", "yes", "ball game").startswith("Is Mia playing again?")
    chat.type("it's me")
    assert [player.name for player in chat.match.players] == ["Mia", "Robot"]


def test_a_child_who_walked_away_is_offered_the_game_by_its_nickname():
    unfinished = Chat.playing("snowstorm", ["Mia"], junior=True).match
    chat = Chat(lambda context: start.menu(context, unfinished))
    assert chat.reply.startswith("The snow game is not finished.")
    assert chat.type("yes").startswith("Back to the snow game. Rudolph: 3 steps to go. Hermey")


def test_no_leads_to_the_usual_questions_and_the_menu_says_what_each_game_is():
    chat = Chat(first_start)
    assert chat.type("no") == "Headphones or speakers?"
    reply = chat.type("headphones")
    assert all(f"In {game.rules.title}, {game.summary}" in reply for game in GAMES.values())
    assert (chat.settings.junior, chat.settings.verbosity) == (False, "normal")


@pytest.mark.parametrize("junior", [False, True])
def test_over_pipes_the_questions_are_those_of_the_release(junior):
    chat, asked = (
        Chat(lambda context: first_start(context, ask_reader=True), machine=PIPED, junior=junior),
        [],
    )
    for line in ("no", "speakers", "snowstorm", "Ana, Ben", "no", "gentle"):
        chat.type(line)
        asked += [effect.question.text for effect in chat.effects if isinstance(effect, Asked)]
    assert asked == [
        "Headphones or speakers?",
        "Snowstorm Scramble or Bumparena?",
        "How many people are playing?",
        "Shall Robot play too?",
        "Gentle, classic or tough?",
        "Who is youngest? 1: Ana. 2: Ben. Which number?",
    ]


def test_a_pipe_beside_an_open_microphone_can_still_begin_with_the_speakers():
    assert Chat(first_start, machine=PIPED, listen="off").question.text == "Headphones or speakers?"
    chat = Chat(first_start, machine=PIPED)
    assert "Snowstorm Scramble or Bumparena?" in chat.type("headphones")
    assert (chat.settings.output, chat.settings.junior) == ("headphones", False)


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (["Grandma and Mia"], {"Grandma": False, "Mia": True}),
        (["Sarah and Mia", "no"], {"Sarah": False, "Mia": True}),
        (["Mia and Ben", "yes", "yes"], {"Mia": True, "Ben": True}),
    ],
)
def test_a_child_and_an_adult_share_bumparena_and_the_child_starts(answers, expected):
    chat = Chat(first_start)
    chat.type("yes", "ball game", *answers)
    assert seats(chat) == expected
    assert chat.match.players[chat.match.options.first].name == "Mia"


def test_junior_goes_on_and_off_from_the_next_game_and_for_one_seat():
    chat = Chat(target_score=1)
    chat.type("bumparena", "Ana, Ben", "no", "tough", "1")
    for phrases, expected in (
        (["turn junior on"], {"Ana": True, "Ben": True}),
        (["settings", "junior players", "no", "done"], {"Ana": False, "Ben": True}),
        (["junior off"], {"Ana": False, "Ben": False}),
    ):
        before = seats(chat)
        chat.type(*phrases)
        assert seats(chat) == before
        finish(chat)
        chat.type("yes")
        assert seats(chat) == expected


@pytest.mark.parametrize(
    ("phrase", "name", "value"),
    [
        ("music off", "music_volume", 0),
        ("turn the music off", "music_volume", 0),
        ("i don't like the music", "music_volume", 0),
        ("music louder", "music_volume", 40),
        ("turn the music up", "music_volume", 40),
        ("the music is too loud", "music_volume", 20),
        ("music on", "music_volume", 50),
        ("system voice", "voice", "system"),
        ("use the natural voice", "voice", "natural"),
        ("junior on", "junior", True),
    ],
)
@pytest.mark.parametrize("game", GAMES)
def test_one_phrase_changes_a_setting_at_any_question(game, phrase, name, value):
    chat = Chat.playing(game, music_volume=30)
    question = chat.question.text
    chat.say(phrase)
    assert (getattr(chat.settings, name), chat.settings.speech_volume) == (value, 70)
    assert (chat.question.text, chat.moves) == (question, [])


@pytest.mark.parametrize("junior", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_tutorial_starts_with_a_move_and_takes_any_answer(game, junior):
    entry = GAMES[game]
    lesson = entry.junior_tutorial if junior else entry.tutorial
    for seed in range(5):
        chat, chance = Chat(junior=junior), Chance(seed, "robot", 0)
        assert len(chat.type("tutorial", game).split()) < 60
        assert chat.question.board.junior == junior
        for _ in range(40):
            if chat.conversation.in_detour:
                assert "Say:" not in chat.reply
                chat.type(chance.pick(chat.answers))
        assert sentences(lesson.ending)[-1] in chat.reply
        assert chat.match is None


@pytest.mark.parametrize("game", GAMES)
def test_undo_in_a_tutorial_goes_back_to_its_own_table(game):
    chat = Chat(junior=True)
    chat.type("tutorial", game)
    first = chat.question.context, chat.question.text
    assert "undone" in chat.type(chat.answers[0], "undo")
    assert (chat.question.context, chat.question.text) == first


@pytest.mark.parametrize("muddle", ["don't yes please", "no yeah"])
def test_a_muddled_answer_does_not_decide_whether_a_child_is_playing(muddle):
    chat = Chat(first_start)
    assert "Is a young child playing?" in chat.say(muddle)
    chat.say("yes")
    assert chat.settings.junior
