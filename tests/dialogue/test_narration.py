"""Whole games as a listener hears them. After a change of wording, run with REWRITE=1 and read the result."""

import os
from pathlib import Path

import pytest

from playbyear.core.bumparena.falling import Drop
from playbyear.core.chance import Chance
from playbyear.core.players import seat
from playbyear.dialogue.engine.context import Machine
from playbyear.dialogue.games.bumparena import scene
from playbyear.dialogue.games.bumparena import sounds as bumparena_sounds
from playbyear.dialogue.games.bumparena.names import Sides
from playbyear.dialogue.games.snowstorm import sounds as snowstorm_sounds
from playbyear.dialogue.line import place
from rigs.chat import Chat, first_start

TRANSCRIPTS = Path(__file__).with_name("transcripts")
SIDES = Sides(seat(["Ana", "Ben"]))


def played(game, verbosity):
    """Ana gives the short answers that a sensible player would."""
    chat = Chat.playing(game, ("Ana", "robot"), seed=2, verbosity=verbosity)
    while not chat.match.over:
        chat.answer_sensibly()
    return chat


def assert_reads_as_stored(chat, name):
    told, stored = "\n".join(chat.transcript) + "\n", TRANSCRIPTS / f"{name}.txt"
    if os.environ.get("REWRITE"):
        stored.write_text(told, encoding="utf-8")
    assert told == stored.read_text(encoding="utf-8")


@pytest.mark.parametrize("verbosity", ["brief", "normal", "story"])
@pytest.mark.parametrize("game", ["snowstorm", "bumparena"])
def test_a_whole_game_reads_as_stored(game, verbosity):
    assert_reads_as_stored(played(game, verbosity), f"{game}-{verbosity}")


@pytest.mark.parametrize(
    ("name", "who", "seed", "won"),
    [("junior", ("my name is Mia", "yes"), 1, True), ("junior-lost", ("Mia and Dad",), 10, False)],
)
def test_a_childs_snowstorm_reads_as_stored_from_the_first_start(name, who, seed, won):
    chat, chance = Chat(first_start, machine=Machine(new_seed=lambda: seed)), Chance(seed, "robot", 0)
    chat.type("yes", "the snow game", *who)
    while not chat.match.over:
        chat.type(chance.pick(chat.answers))
    assert bool(chat.match.winners) == won
    assert_reads_as_stored(chat, f"snowstorm-{name}")


def test_a_tokens_words_come_from_its_column():
    for token, column in ((1, 1), (6, 2), (11, 3), (16, 4)):
        chat = Chat.playing("snowstorm")
        chat.type("roll", str(token))
        assert chat.lines[0].azimuth == chat.lines[0].cues[0].azimuth == place(column, 4)


def test_bumble_sounds_nearer_as_he_closes_in():
    chat, distances = Chat.playing("snowstorm"), []
    while not chat.match.over:
        chat.type(chat.answers[len(chat.moves) % len(chat.answers)])
        distances += [
            cue.distance for line in chat.lines for cue in line.cues if cue.sound is snowstorm_sounds.STOMP
        ]
    assert len(distances) > 4
    assert distances == sorted(set(distances), reverse=True)


def test_a_ball_is_heard_along_its_path():
    line = scene.release([Drop((4, 5, 5, 5, 5, 7, 7), bounces=(3,), goal=1)], SIDES, hurried=False)
    gate, roll, *rest = line.cues
    assert gate.sound is bumparena_sounds.GATE
    assert [roll.azimuth, *(point.azimuth for point in roll.path)] == [0, 20, 20, 20, 20, 60, 60, 60]
    assert [point.pitch for point in roll.path] == sorted((point.pitch for point in roll.path), reverse=True)
    expected = [
        (bumparena_sounds.BUMP, 0),
        (bumparena_sounds.BOUNCE, 20),
        (bumparena_sounds.BUMP, 20),
        (bumparena_sounds.GOAL, 60),
    ]
    assert [(cue.sound, cue.azimuth) for cue in sorted(rest, key=lambda cue: cue.at)] == expected


def test_eight_balls_have_a_voice_each_and_take_under_12_seconds():
    line = scene.release([Drop((1,) * 7, (), 0)] * 8, SIDES, hurried=False)
    assert len({cue.voice for cue in line.cues if cue.sound is bumparena_sounds.ROLL}) == 8
    assert line.lead < 12
