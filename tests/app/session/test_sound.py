"""What the session asks of the speakers: the music, the order of saving, and the replies to make ahead."""

import random

import psutil
import pytest

from playbyear.app.session.devices import style_of
from playbyear.app.session.foresight import likely_replies
from playbyear.dialogue import music
from playbyear.dialogue.games.catalogue import GAMES
from playbyear.dialogue.settings import Settings
from rigs.player import Sitting
from rigs.pulse import Pulse
from rigs.stepped import Stepped


def music_after(stepped, text):
    stepped.type(text, listen_out=False)
    return {line.music for _, line in stepped.devices.queued}


def test_music_outlasts_a_cut_line_and_waits_during_a_pause():
    stepped = Stepped.playing("snowstorm", verbosity="story", listen_out=False)
    assert music_after(stepped, "help") == {music.SNOWSTORM}
    assert music_after(stepped, "pause") == {music.SILENCE}
    assert music_after(stepped, "resume") == {music.SNOWSTORM}


@pytest.mark.parametrize(
    ("verbosity", "mode", "volume"), [("story", "voice", 40), ("normal", "voice", 0), ("story", "reader", 0)]
)
def test_music_is_only_for_a_narrated_story(verbosity, mode, volume):
    assert style_of(Settings(verbosity=verbosity, mode=mode, music_volume=40)).music_volume == volume


@pytest.mark.parametrize("mode", ["keys", "text"])
def test_a_move_is_saved_before_it_is_printed_but_its_sound_does_not_wait(mode, monkeypatch):
    stepped = Stepped.playing("snowstorm", mode=mode)
    printed, seen = len(stepped.display.printed), []

    def keep(match, new):
        seen.append((len(stepped.devices.queued), len(stepped.display.printed)))
        return []

    monkeypatch.setattr(stepped.storage, "keep", keep)
    stepped.type("roll")
    assert seen[0] == (int(mode == "keys"), printed)


@pytest.mark.parametrize("verbosity", ["normal", "story"])
@pytest.mark.parametrize("game", GAMES)
def test_replies_are_foreseen_and_the_game_is_none_the_wiser(game, verbosity):
    looked_at, left_alone = (Stepped.playing(game, verbosity=verbosity) for _ in range(2))
    chance, session = random.Random(1), looked_at.session
    for _ in range(12):
        replies = list(likely_replies(session.context, session.conversation))
        answer = chance.choice(looked_at.answers[:16])
        said = looked_at.type(answer)
        assert said == left_alone.type(answer)
        firsts = [next(line.text for line in reply if line.text) for reply in replies]
        assert any(said.startswith(first) for first in firsts)


@pytest.mark.device
def test_the_real_game_tells_a_story_in_the_natural_voice(natural_voice, private_home):
    (private_home / "settings.toml").write_text('verbosity = "story"\nrate = 330\n')
    with Pulse() as pulse:
        speakers = pulse.record()
        with Sitting("play", "snowstorm", "--players", "Niamh", "--mode", "keys", env=pulse.env) as sitting:
            sitting.next("said")
            sitting.type("skip").type("roll").next("move")
            sitting.ready()
            [worker] = psutil.Process(sitting.process.pid).children()
            assert worker.cmdline()[-1] == str(natural_voice["woman"])
            assert sitting.finish() == 0
            assert "voice" not in sitting.printed
    assert abs(speakers.samples()).max() > 0.1
