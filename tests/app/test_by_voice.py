"""The real program with real devices: synthetic speech into the microphone, and narration out."""

import os
import subprocess
import sys

import numpy as np
import pytest

from playbyear import load_game, new_game
from rigs.player import Sitting, run
from rigs.pulse import Pulse, wait_until

pytestmark = pytest.mark.device

SNOWSTORM = ("play", "snowstorm", "--players", "Ana", "--seed", 1)
UNHEARD_VOICE = "awb"
# Over SSH the game cannot tell, so the screen reader of whoever runs the tests changes nothing.
NO_READER_KNOWN = {"SSH_CONNECTION": "test"}


@pytest.fixture
def pulse(private_home):
    # A fast narrator and a low target keep whole games to a few minutes.
    settings = 'rate = 500\nverbosity = "brief"\ntarget_score = 2\nlevel = "tough"\n'
    (private_home / "settings.toml").write_text(settings)
    with Pulse() as pulse:
        yield pulse


def say(pulse, sitting, words, voice="slt"):
    """Returns whether `words` were acted on."""
    pulse.speak(words, voice=voice)
    if not (heard := sitting.within(8, "heard")):
        return False
    if heard["verdict"] != "ignore":
        sitting.ready()
    return heard["verdict"] == "act" and heard["words"] == words


def hear_said(sitting, text):
    while text not in sitting.next("said")["text"]:
        pass


@pytest.mark.parametrize(("game", "spoken"), [("snowstorm", "snowstorm"), ("bumparena", "bump arena")])
def test_a_whole_game_from_the_first_start_with_no_key(pulse, private_home, game, spoken):
    recording = pulse.record()
    acted, words = [], ""
    with Sitting(env=pulse.env | NO_READER_KNOWN, stdin=subprocess.DEVNULL) as sitting:
        sitting.ready()
        assert "screen reader" in sitting.of("question")[0]["text"]
        while not sitting.of("end"):
            assert len(acted) < 150
            answers, asked, heard = sitting.answers, sitting.of("question")[-1]["text"], sitting.of("heard")
            wanted = ("speakers", spoken, "one", "tough") if not sitting.moves else ()
            misheard = heard and heard[-1]["verdict"] == "ask" and heard[-1]["words"] != words
            wanted += (
                ("no",) if misheard or any(word in asked for word in ("Robot", "Quit", "child")) else ("yes",)
            )
            words = next((word for word in wanted if word in answers), answers[len(acted) * 5 % len(answers)])
            acted.append(say(pulse, sitting, words, UNHEARD_VOICE))
        assert "Traceback" not in sitting.printed
    assert sum(acted) >= 0.75 * len(acted)
    assert not sitting.of("typed")
    assert np.mean(np.abs(recording.stop()) > 0.01) > 0.05
    (save,) = (private_home / "saves").iterdir()
    saved = load_game(save)
    assert (saved.name, saved.moves, saved.winners) == (game, sitting.moves, sitting.of("end")[0]["winners"])


def test_voice_keyboard_and_python_play_the_same_game(pulse):
    answers = ["roll", "seven", "two", "twelve"]
    with Sitting(*SNOWSTORM, env=pulse.env) as spoken:
        spoken.ready()
        for words in answers:
            assert any(say(pulse, spoken, words) for _ in range(3))
    with Sitting(*SNOWSTORM, "--mode", "keys", env=pulse.env) as typed:
        for words in answers:
            typed.type(words)
        assert typed.finish() == 0
    game = new_game("snowstorm", ["Ana"], seed=1)
    for words in answers:
        game.play(words)
    assert spoken.moves == typed.moves == game.moves
    assert [[r["text"] for r in each.of("said") if "azimuth" in r] for each in (spoken, typed)] == [
        ["7 toys.", "2 Bumble.", "12 Hermey."]
    ] * 2


def test_push_to_talk_listens_only_after_the_key(pulse):
    with Sitting(*SNOWSTORM, "--mode", "reader", "--listen", "push", env=pulse.env) as sitting:
        sitting.ready()
        pulse.speak("roll")
        sitting.type("score").ready()
        assert not sitting.of("heard")
        assert any(say(pulse, sitting.type("talk").ready(), "roll") or sitting.moves for _ in range(3))
        assert sitting.moves == [("Ana", "roll")]


def test_typing_cuts_the_narration_but_every_line_is_printed(pulse):
    with Sitting(*SNOWSTORM, "--mode", "keys", env=pulse.env) as sitting:
        sitting.ready().type("learn the sounds").next("said")
        sitting.type("stop").next("typed", timeout=10)
        assert "A loss." in sitting.printed


def test_a_dead_sound_server_is_told_played_through_and_taken_back(pulse):
    with Sitting(*SNOWSTORM, env=pulse.env) as sitting:
        sitting.ready()
        pulse.kill()
        wait_until(lambda: "speakers" in sitting.printed and "microphone" in sitting.printed, "both faults")
        sitting.type("roll").ready()
        pulse.start()
        hear_said(sitting, "The microphone is back.")
        sitting.type("score").ready()
        recording = pulse.record()
        assert any(say(pulse, sitting, "seven") for _ in range(5))
        assert np.abs(recording.stop()).max() > 0.01
    assert [move for _, move in sitting.moves] == ["roll", "flip 7"]


def test_with_no_portaudio_one_sentence_says_what_to_install_and_typing_works(tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    done = run(*SNOWSTORM, lines=["roll"], env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert (done.returncode, done.stderr, done.stdout.count("libportaudio2")) == (0, "", 1)
    assert "Ana rolls" in done.stdout


def test_with_no_devices_at_all_the_game_is_typed_and_ends_with_its_input(pulse):
    pulse.kill()
    done = run(*SNOWSTORM, lines=["roll"], env=pulse.env)
    assert (done.returncode, done.stderr) == (0, "")
    assert all(text in done.stdout for text in ("speakers", "microphone", "Rolled 4"))


def test_play_opens_no_network_connection_and_writes_no_audio_to_disk(pulse, private_home, tmp_path):
    """strace follows the speech worker and the native libraries too."""
    trace = tmp_path / "trace"
    command = ("strace", "-f", "--seccomp-bpf", "-e", "trace=socket,connect,open,openat,creat", "-o", trace)
    env = pulse.env | {"PYTHONDONTWRITEBYTECODE": "1"}
    with Sitting(*SNOWSTORM, env=env, command=(*command, sys.executable, "-m", "playbyear")) as sitting:
        assert any(say(pulse, sitting, "roll") for _ in range(3) if sitting.of("ready") or sitting.ready())
        assert sitting.type("quit").type("yes").finish() == 0
    calls = trace.read_text().splitlines()
    # Importing vosk makes one stream socket, never connected, to learn whether the machine has IPv6.
    assert not [call for call in calls if "AF_INET" in call and ("connect(" in call or "SOCK_DGRAM" in call)]
    written = {call.split('"')[1] for call in calls if "O_WRONLY" in call or "O_RDWR" in call}
    harmless = ("/dev/", "/proc/", str(pulse.folder), str(private_home))
    assert {path for path in written if not path.startswith(harmless) and not path.endswith("/log")} == set()
    kept = {path.suffix for path in private_home.rglob("*") if path.is_file()}
    assert kept == {".json", ".lock", ".toml"}
