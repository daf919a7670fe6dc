"""Everything on the table, and every move, is within reach of a player who cannot see."""

import re
from collections import Counter

import pytest

from playbyear.core.bumparena.board import Bumper, Size, Way
from playbyear.core.bumparena.setup import Card
from playbyear.core.referee import Referee
from playbyear.core.snowstorm.setup import FRIENDS
from playbyear.dialogue.engine.browsing import Browser
from playbyear.dialogue.engine.context import Context
from playbyear.dialogue.engine.question import SAY
from playbyear.dialogue.engine.typed_input import read_typed
from playbyear.dialogue.games.catalogue import GAMES
from playbyear.dialogue.games.guide import Guide
from playbyear.dialogue.language.commands import Command
from playbyear.dialogue.language.grammar import Grammar
from playbyear.dialogue.language.words import typed_words
from playbyear.dialogue.settings import KEYS
from playbyear.dialogue.vocabulary import game_questions, other_questions
from rigs.chat import Chat
from rigs.matches import begin, random_game


def positions(game, players, every):
    matches = random_game(begin(game, players, seed=players), players)
    return [match for match in matches if len(match.legal_moves()) > (game == "bumparena")][::every]


def test_every_answer_works_by_voice_typing_and_arrows_and_collides_with_nothing():
    questions = {(q.answers, q.grammar.phrases): q for q in (*game_questions(), *other_questions())}
    assert len(questions) > 100
    for question in questions.values():
        browser = Browser(Context().narrator)
        others = Grammar(others=tuple(game.presenter.queries for game in GAMES.values()))
        meanings = question.meanings
        assert len(set(meanings) - {None}) == len(meanings)
        for answer, meaning in zip(question.answers, meanings, strict=True):
            assert answer.words in question.grammar.phrases
            assert read_typed(answer.words.upper(), question) == meaning
            browser.press(Command.DOWN, question)
            assert browser.press(Command.PICK, question) == meaning
            # A tutorial asks for queries on purpose.
            assert others.exact(answer.words.split()) in (
                None,
                meaning if SAY in question.text else None,
            )
        for command in Command:
            meaning = read_typed(command.phrase, question)
            assert meaning is command or (
                isinstance(meaning, bool) and command in (Command.QUIT, Command.NEW_GAME, Command.RESUME)
            )


def test_every_key_is_also_a_typed_word():
    assert all(isinstance(Grammar().exact(phrase.split()), Command) for phrase in KEYS)


@pytest.mark.parametrize(
    ("game", "players"), [("snowstorm", 2), ("bumparena", 2), ("bumparena", 3), ("bumparena", 4)]
)
def test_every_legal_move_can_be_typed_and_said(game, players):
    for match in positions(game, players, 7):
        presenter = Guide(Context(), Referee(match)).presenter
        question = presenter.question()
        spoken = {word for phrase in question.grammar.phrases for word in phrase.split()}
        for move in match.legal_moves():
            assert set(typed_words(str(move))) <= spoken
            assert presenter.moves(read_typed(str(move), question)) == [move]


@pytest.mark.parametrize("players", [1, 3])
def test_snowstorm_can_be_rebuilt_from_queries(players):
    for match in positions("snowstorm", players, 3):
        chat, view = Chat.at(match), match.view()
        status = chat.type("status")
        to_go = [re.search(rf"{friend.title()}(?:: (\d)| is in the cave)", status)[1] for friend in FRIENDS]
        assert tuple(6 - int(steps or 0) for steps in to_go) == view.positions
        assert int(re.search(r"Bumble has (\d+)", status)[1]) == view.bumble_left
        assert re.search(r"It is (\w+)'s turn", status)[1] == match.player.name
        assert [int(roll) for roll in re.findall(r"Rolled (\d)", status)] == [view.roll][: view.roll]
        showing = {
            int(n): face.lower() for n, face in re.findall(r"(\d+): (\w+), face up", chat.type("board"))
        }
        assert showing == {token: view.seen[token] for token in view.flipped}
        for friend in FRIENDS:
            chat.type(f"{friend}'s path")
            path = " ".join(line.text for line in chat.lines[:-1]).lower().partition("needs")[2]
            spaces = re.findall(r"(2 )?(rudolph|hermey|yukon|toys)", path)
            assert [(face, 2 if pair else 1) for pair, face in spaces] == [
                (s.face, s.count) for s in view.ahead(friend)
            ]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_bumparena_can_be_rebuilt_from_queries(players):
    for match in positions("bumparena", players, 3):
        chat, state = Chat.at(match), match.state

        def ask(query, chat=chat):
            chat.type(query)
            return " ".join(line.text for line in chat.lines[:-1])

        rows = " ".join(ask(f"check row {row}") for row in range(1, 7))
        found = re.findall(r"(\w+) bumper, lane (\d), row (\d), (\w+)", rows)
        assert [
            Bumper(int(row), int(lane), Size(size.lower()), Way(way)) for size, lane, row, way in found
        ] == list(state.bumpers)
        assert told_balls(ask("where are the balls")) == Counter(state.balls)
        assert tuple(map(int, re.findall(r"\d+", ask("score"))[:-1])) == state.scores
        assert match.player.name in ask("whose turn")
        hands = dict(re.findall(r"(\w+) holds (.*?)\.", ask("all cards")))
        for player, hand in zip(match.players, state.hands, strict=True):
            assert re.findall(r"bumper and ball|bumper|nudge|jump|pivot", hands[player.name].lower()) == list(
                hand
            )
        pile = {
            Card(card.lower()): int(count) for count, card in re.findall(r"(\d+) ([\w ]+)\.", ask("discards"))
        }
        assert pile == Counter(state.discards)
        supply = [*map(state.spare_bumpers, Size), state.spare_balls, len(state.deck)]
        assert list(map(int, re.findall(r"\d+", ask("supply")))) == supply


def told_balls(text):
    balls = Counter()
    for count, lanes in re.findall(r"(The|\d) balls? in lanes? (.*?) (?:head|could)", text):
        spans = re.findall(r"(\d)(?: to (\d))?", lanes)
        chutes = [lane for first, last in spans for lane in range(int(first), int(last or first) + 1)]
        balls.update(chutes * (int(count) if len(chutes) == 1 and count != "The" else 1))
    for lane, count in re.findall(r"Lane (\d) holds (\d)", text):
        balls[int(lane)] = int(count)
    return balls


@pytest.mark.parametrize("level", ["gentle", "classic"])
def test_only_the_memory_aid_tells_of_a_face_down_token_and_only_of_a_seen_one(level):
    match = list(random_game(begin("snowstorm", level=level)))[8]
    chat, state = Chat.at(match), match.state
    assert set(state.seen) - set(state.flipped)
    for token in state.face_down:
        chat.type(f"what was {token}")
        told = state.faces[token - 1] in chat.lines[0].text.lower()
        assert told == (level == "gentle" and token in state.seen)


def test_the_only_answer_is_listened_for_far_more_than_any_command():
    phrases = Chat.playing("snowstorm", ["Ana"], 1).question.grammar.phrases
    assert phrases.count("roll") >= 16 * phrases.count("seven") > phrases.count("rules") > 0
