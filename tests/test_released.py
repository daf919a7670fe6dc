"""What the first release offered, spelt out. Names, arguments and flags may be added, but these must stay."""

import inspect
import json
from pathlib import Path

import pytest

import playbyear
from playbyear.app.cli.arguments import parse
from playbyear.app.storage.saves import read_save, write_save
from playbyear.dialogue.games.catalogue import SETTINGS
from rigs.player import run

GOLDEN = Path(__file__).with_name("golden")
ERRORS = ("AmbiguousMoveError", "IllegalMoveError", "SaveError", "UnknownMoveError")
SIGNATURES = {
    "new_game": "(game, players, *, level='classic', seed=None)",
    "load_game": "(path)",
    "Game.legal_moves": "(self)",
    "Game.play": "(self, move)",
    "Game.undo": "(self)",
    "Game.view": "(self, player=None)",
    "Game.save": "(self, path)",
}
VIEWS = {
    "snowstorm": "setup seat turn positions bumble roll flipped winners seen",
    "bumparena": "setup scores seat turn balls bumpers discards ball_due winners hand deck_size",
}
RUN_FLAGS = [
    *(f"--mode {mode}" for mode in ("voice", "keys", "reader", "text")),
    *(f"--listen {way}" for way in ("always", "wake", "push", "off")),
    *(f"--display {display}" for display in ("lines", "board", "large")),
    "--log FILE",
]
GAME_FLAGS = [
    "--players Ana,robot",
    "--seed 1",
    *(f"--level {level}" for level in ("gentle", "classic", "tough")),
]
CALLS = [
    *(
        f"{command} {flag}"
        for command in ("", "play snowstorm", "resume", "replay SAVE")
        for flag in RUN_FLAGS
    ),
    *(f"{command} bumparena {flag}" for command in ("play", "simulate") for flag in GAME_FLAGS),
    *(
        "simulate snowstorm --games 100",
        "replay SAVE --wav FILE",
        "hear ONE TWO --model FOLDER",
        "check --devices",
    ),
    *("models", "models list", "models install NAME --sha256 SUM", "models use NAME", "models remove NAME"),
]
LOG = {
    "typed": {"words"},
    "move": {"player", "move"},
    "said": {"text"},
    "question": {"text", "answers"},
    "ready": set(),
    "end": {"winners"},
}
SETTING_NAMES = """mode listen display theme output verbosity voice rate speech_volume cue_volume speaker
microphone model level bounce target_score undo automatic_roll players"""


def test_the_names():
    assert (
        {"Game", "GameError", "load_game", "new_game", *ERRORS}
        <= set(playbyear.__all__)
        <= set(dir(playbyear))
    )
    assert all(issubclass(getattr(playbyear, name), playbyear.GameError) for name in ERRORS)
    assert issubclass(playbyear.GameError, ValueError)
    for name in ("name", "players", "player", "over", "winners", "moves"):
        assert isinstance(getattr(playbyear.Game, name), property)
    assert set(SETTING_NAMES.split()) <= set(SETTINGS)


@pytest.mark.parametrize("name", SIGNATURES)
def test_the_signatures(name):
    """Further arguments must be optional, and given by name."""
    owner, _, method = name.partition(".")
    function = getattr(playbyear, owner)
    parameters = inspect.signature(getattr(function, method) if method else function).parameters.values()
    kept = [
        each.replace(annotation=each.empty)
        for each in parameters
        if each.name in SIGNATURES[name] or each.kind is not each.KEYWORD_ONLY or each.default is each.empty
    ]
    assert str(inspect.Signature(kept)) == SIGNATURES[name]


@pytest.mark.parametrize("name", VIEWS)
def test_the_keys_of_a_view(name):
    assert set(VIEWS[name].split()) <= set(playbyear.new_game(name, ["Ana", "Ben"]).view())


def test_the_commands_and_flags():
    assert [parse(call.split()).command for call in CALLS] == [
        None if call.startswith(" ") else call.split()[0] for call in CALLS
    ]


def test_the_set_up_questions_over_pipes_and_the_records_of_the_log(tmp_path):
    lines = ["snowstorm", "2", "no", "tough", "tiger", *["you pick"] * 200]
    assert run("--mode", "text", "--log", tmp_path / "log", lines=lines).returncode == 0
    records = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    for kind, fields in LOG.items():
        assert {"t", "kind", *fields} <= set(next(record for record in records if record["kind"] == kind))
    assert [record["answers"] for record in records if record["kind"] == "question"][:6] == [
        ["snowstorm", "bump arena"],
        ["one", "two", "three", "four", "five"],
        ["yes", "no"],
        ["gentle", "classic", "tough"],
        ["panda", "tiger"],
        ["roll"],
    ]


@pytest.mark.parametrize("path", sorted(GOLDEN.glob("*-format-1*.json")), ids=lambda path: path.name)
def test_a_save_of_format_1_is_written_back_byte_for_byte(path, tmp_path):
    write_save(tmp_path / "copy.json", read_save(path))
    assert (tmp_path / "copy.json").read_bytes() == path.read_bytes()
