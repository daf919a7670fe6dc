"""The session's timing and devices, stepped by hand."""

from itertools import permutations

import pytest

from playbyear.app.session.health import RESCAN_SECONDS, SLOW_RESCAN_SECONDS
from playbyear.app.session.microphone import PUSH_SECONDS
from playbyear.app.session.session import SILENCE_SECONDS, TYPING_SECONDS
from playbyear.app.terminal import events as keys
from playbyear.audio.events import SpeakersFailed, VoiceBack, VoiceFailed
from playbyear.audio.faults import SoundFault
from playbyear.dialogue.menus import start
from playbyear.voice.events import MicrophoneFailed, MicrophoneWorks
from playbyear.voice.faults import MicrophoneFault
from rigs.stepped import Stepped


def first_start(context):
    yield from start.first_start(context, ask_reader=True)
    return (yield from start.menu(context))


def test_an_answer_that_began_at_an_earlier_question_is_dropped_but_a_late_pause_is_not():
    game = Stepped.playing("snowstorm")
    earlier = game.devices.aim
    game.say("roll")
    assert game.say("seven", began=earlier) == ""
    assert (game.moves, game.of("heard")[-1]["verdict"]) == (["roll"], "ignore")
    assert "Paused" in game.say("pause", began=earlier)


def test_the_numbers_of_one_turn_may_run_on_and_none_cuts_what_the_last_one_showed():
    game = Stepped.playing("snowstorm")
    game.say("roll")
    began = game.devices.aim
    game.say("seven", "two", began=began, listen_out=False)
    game.play_lines()
    assert game.moves == ["roll", "flip 7", "flip 2"]
    assert [text for text in game.aloud if text[:1].isdigit()] == ["7: toys.", "2: Bumble."]
    assert game.display.printed.count("7: toys.") == 1


@pytest.mark.parametrize("cut", [lambda game: game.say("stop"), lambda game: game.post(keys.KeyDown())])
def test_stop_or_a_key_cuts_every_line_and_all_are_still_printed(cut):
    game = Stepped.playing("snowstorm")
    game.say("roll")
    game.say("seven", listen_out=False)
    cut(game)
    assert "7: toys." in game.display.printed
    assert "7: toys." not in game.aloud


def test_a_computer_player_waits_for_the_narration_but_not_for_a_typed_line():
    game = Stepped.playing("snowstorm", ("robot", "Ana"), listen_out=False)
    assert game.moves == []
    game.type("roll")
    assert game.of("move")[-1] == {"kind": "move", "player": "Ana", "move": "roll"}


def test_a_silence_gets_one_further_prompt_counted_from_the_end_of_the_narration():
    game = Stepped.playing("snowstorm", listen_out=False)
    assert "Take your time" not in game.wait(60)
    game.play_lines()
    assert game.wait(SILENCE_SECONDS - 1) == ""
    assert "Take your time" in game.wait(2)
    assert game.wait(600) == ""
    game.say("roll")
    assert "Take your time" in game.wait(SILENCE_SECONDS)


@pytest.mark.parametrize(("settings", "words"), [({"listen": "off"}, "score"), ({}, "pause")])
def test_no_prompt_comes_with_no_microphone_or_in_a_pause(settings, words):
    game = Stepped.playing("snowstorm", **settings)
    game.type(words)
    assert game.wait(600) == ""


def test_the_reader_question_keeps_the_microphone_shut_until_it_times_out():
    game = Stepped(first_start)
    game.wait(start.READER_PATIENCE - 1)
    game.post(keys.KeyDown())
    game.wait(start.READER_PATIENCE - 1)
    assert game.devices.microphone is None
    assert "young child" in game.wait(1)
    game.say("no", "speakers")
    assert (game.storage.settings.mode, game.storage.settings.output) == ("voice", "loudspeakers")


@pytest.mark.parametrize("typed", ["eyes", "yse", "hint", "qiut"])
def test_a_time_out_never_accepts_an_offer(typed):
    game = Stepped(first_start)
    game.type(typed)
    game.wait(60)
    assert (game.storage.settings.mode, game.question.text) == ("voice", "Is a young child playing?")


def test_ready_follows_the_start_and_each_reply_but_not_table_talk():
    game = Stepped.playing("snowstorm")
    game.say("pass the salt", "roll")
    game.type("score", listen_out=False)
    assert len(game.of("ready")) == 2
    game.play_lines()
    assert len(game.of("ready")) == 3


def test_push_to_talk_listens_for_one_answer_or_a_few_seconds():
    game = Stepped.playing("snowstorm", listen="push")
    game.say("roll")
    game.press("talk")
    game.wait(PUSH_SECONDS)
    game.say("roll")
    assert game.moves == []
    game.press("talk")
    game.say("roll", "seven")
    assert game.moves == ["roll"]


@pytest.mark.parametrize(
    "order",
    [
        order
        for order in permutations(
            [("microphone", False), ("microphone", True), ("speakers", False), ("speakers", True)]
        )
        if all(order.index((name, False)) < order.index((name, True)) for name in ("microphone", "speakers"))
    ],
    ids=str,
)
def test_each_device_lost_and_back_in_any_order(order):
    game = Stepped.playing("snowstorm")
    lost = set()
    for name, works in order:
        told = getattr(game, name)(works=works)
        lost ^= {name}
        assert told.endswith("Type roll." if "microphone" in lost else "Say roll.")
        scans = game.devices.scans
        game.wait(2 * SLOW_RESCAN_SECONDS)
        expected = {0: [0], 1: [2, 3], 2: [15, 16]}[len(lost)]
        assert game.devices.scans - scans in expected
    game.say("roll")
    assert game.moves == ["roll"]


def test_a_fault_in_the_middle_of_the_narration_loses_no_line():
    game = Stepped.playing("snowstorm", listen_out=False)
    game.play_lines(2)
    game.microphone(works=False)
    assert "microphone" in game.aloud[2]
    assert game.aloud[-2:] == ["Bumble has 10 steps to go.", "Ana's turn. Say roll."]


@pytest.mark.parametrize(
    "engine", [[VoiceFailed(SoundFault.NO_ENGINE)], [VoiceFailed(SoundFault.VOICE_STOPPED), VoiceBack()]]
)
def test_the_search_for_speakers_goes_on_whatever_the_speech_engine_does(engine):
    game = Stepped.playing("snowstorm", mode="keys", listen="off")
    game.speakers(works=False)
    assert "Sound is back" not in game.post(*engine)
    game.wait(5 * RESCAN_SECONDS)
    assert game.devices.scans == 5


@pytest.mark.parametrize("back_first", [False, True])
def test_a_microphone_that_returns_after_listening_was_switched_off_and_on_is_used(back_first):
    game = Stepped.playing("snowstorm")
    game.microphone(works=False)
    game.type("settings", "listening", "off")
    game.microphone(works=back_first)
    game.type("listening", "push", "done")
    game.microphone(works=True)
    assert game.press("talk") == ""
    game.say("roll")
    assert game.moves == ["roll"]


def test_news_of_a_microphone_that_has_been_shut_is_not_told():
    game = Stepped.playing("snowstorm")
    game.type("settings", "listening", "off", "done")
    assert game.post(MicrophoneFailed(MicrophoneFault.STOPPED, lasting=False), MicrophoneWorks()) == ""


def test_missing_portaudio_is_told_once_and_never_looked_for():
    game = Stepped.playing("snowstorm", listen_out=False)
    game.post(SpeakersFailed(SoundFault.NO_PORTAUDIO, lasting=True))
    game.wait(100)
    assert (game.devices.microphone, game.devices.scans) == (None, 0)


@pytest.mark.parametrize(
    ("listen", "plugged_in", "runs"),
    [("always", True, True), ("always", False, False), ("push", True, False)],
)
def test_the_end_of_input_quits_unless_a_voice_can_play_on(listen, plugged_in, runs):
    game = Stepped.playing("snowstorm", listen=listen, listen_out=False)
    game.microphone(works=plugged_in)
    game.post(keys.InputEnded())
    assert game.session.running == runs


@pytest.mark.parametrize("words", ["pause", "puase", "quit", "settings"])
def test_typing_does_not_rush_a_game_of_computer_players_to_its_end(words):
    game = Stepped.playing("bumparena", ("robot", "robot"), mode="keys", listen="off", listen_out=False)
    game.play_lines(12)
    moves = game.moves
    game.type(words)
    game.wait(60)
    assert game.moves == moves != []
    game.type("resume")
    assert game.of("end")


def test_computer_players_go_on_soon_after_a_stray_key():
    game = Stepped.playing("snowstorm", ("robot",), listen_out=False)
    game.post(keys.KeyDown())
    assert game.moves == []
    game.wait(TYPING_SECONDS)
    assert game.of("end")


@pytest.mark.parametrize("name", ["microphone", "speakers", "speech"])
def test_a_device_is_kept_only_on_a_yes(name):
    game = Stepped()
    usual = (game.settings, game.storage.settings)
    game.say("settings", name, "two")
    assert (game.settings != usual[0], game.storage.settings) == (True, usual[1])
    assert "Changed back." in game.wait(60)
    game.say(name, "two", "cancel")
    assert (game.settings, game.storage.settings) == usual
    game.say("settings", name, "two", "yes")
    assert "first" in vars(game.storage.settings).values()
