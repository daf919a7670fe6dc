"""The live listener, through PortAudio and a private PulseAudio server."""

import queue
import shutil
import subprocess
import sys

import pytest

from playbyear.models.speech import BUNDLED
from playbyear.voice.faults import MicrophoneFault
from playbyear.voice.listener import Listener
from rigs.listener_process import ListenerProcess
from rigs.pulse import ALSA, Pulse

pytestmark = pytest.mark.device

NAMED = ALSA + 'pcm.headset { type pulse server "SERVER" device "mic.monitor" }\n'


def is_heard(pulse, listener, word="seven"):
    pulse.speak(word, voice="rms")
    return listener.expect("Heard") == {"kind": "Heard", "question": 1, "verdict": "act", "words": word}


def test_zeros_are_mentioned_once_and_never_stop_the_listening():
    with Pulse() as pulse, ListenerProcess(pulse.env) as listener:
        assert listener.expect("MicrophoneNotice")["sentence"] == MicrophoneFault.SILENT.sentence()
        assert is_heard(pulse, listener)
        assert listener.finish() == ""
        assert listener.kinds()[-3:] == ["MicrophoneWorks", "MicrophoneNotice", "Heard"]


@pytest.mark.parametrize(
    ("fail", "mend"),
    [
        (Pulse.kill, Pulse.start),
        (Pulse.freeze, Pulse.thaw),
        (lambda pulse: pulse.suspend("mic"), lambda pulse: pulse.resume("mic")),
    ],
    ids=["dead", "frozen", "suspended"],
)
def test_a_failed_sound_server_is_told_and_taken_back(fail, mend):
    with Pulse() as pulse, ListenerProcess(pulse.env) as listener:
        listener.expect("MicrophoneWorks")
        fail(pulse)
        fault = listener.expect("MicrophoneFailed")
        assert (fault["sentence"], fault["lasting"]) == (MicrophoneFault.STOPPED.sentence(), False)
        mend(pulse)
        listener.expect("MicrophoneWorks")
        assert is_heard(pulse, listener)
        assert listener.finish() == ""


def test_closing_does_not_wait_for_a_frozen_server():
    with Pulse() as pulse, ListenerProcess(pulse.env) as listener:
        listener.expect("MicrophoneWorks")
        pulse.freeze()
        listener.expect("MicrophoneFailed")
        assert listener.finish() == ""


def test_a_microphone_that_was_missing_at_the_start_is_found_by_a_rescan():
    with Pulse() as pulse:
        pulse.kill()
        with ListenerProcess(pulse.env) as listener:
            assert listener.expect("MicrophoneFailed")["sentence"] == MicrophoneFault.NO_MICROPHONE.sentence()
            pulse.start()
            listener.send("rescan")
            assert listener.expect("Rescanned")["safe"]
            listener.expect("MicrophoneWorks")
            assert is_heard(pulse, listener)


def test_a_microphone_is_chosen_by_part_of_its_name():
    with Pulse(alsa=NAMED) as pulse:
        pulse.pactl("set-default-source", "speakers.monitor")
        with ListenerProcess(pulse.env, device="HEAD") as listener:
            listener.expect("MicrophoneWorks")
            assert is_heard(pulse, listener)


def test_a_microphone_that_refuses_16_khz_and_mono_is_converted():
    with Pulse() as pulse, ListenerProcess(pulse.env, fussy=True) as listener:
        listener.expect("MicrophoneWorks")
        assert is_heard(pulse, listener)


def test_an_unknown_name_falls_back_to_the_usual_microphone():
    with Pulse() as pulse, ListenerProcess(pulse.env, device="Yeti") as listener:
        assert "Yeti is not there" in listener.expect("MicrophoneNotice")["sentence"]
        listener.expect("MicrophoneWorks")
        assert is_heard(pulse, listener)


def test_the_game_never_obeys_itself_when_the_microphone_hears_the_speakers():
    with Pulse() as pulse:
        pulse.pactl("set-default-source", "speakers.monitor")
        pulse.pactl(
            "load-module", "module-loopback", "source=mic.monitor", "sink=speakers", "latency_msec=30"
        )
        with ListenerProcess(pulse.env) as listener:
            listener.expect("MicrophoneWorks")
            for line in ("Seven.", "Roll.", "Twelve.", "Say roll."):
                listener.send(f"say {line}")
                listener.expect("LineEnded")
            assert is_heard(pulse, listener, "roll")
            assert listener.kinds().count("Heard") == 1
            assert "MicrophoneFailed" not in listener.kinds()


def test_an_unplugged_microphone_is_told_though_the_speakers_take_its_place():
    with Pulse() as pulse, ListenerProcess(pulse.env) as listener:
        listener.expect("MicrophoneWorks")
        listener.send("say Rudolph and Yukon move, and Bumble has nine steps left.")
        listener.expect("LineEnded")
        modules = pulse.pactl("list", "short", "modules").splitlines()
        pulse.pactl("unload-module", next(line.split()[0] for line in modules if "sink_name=mic" in line))
        listener.send(
            "say Find Rudolph, Hermey or Yukon, or else the toys. Which token will it be this time?"
        )
        assert listener.expect("MicrophoneFailed")["sentence"] == MicrophoneFault.REPLACED.sentence()


@pytest.mark.parametrize("damaged", [False, True])
def test_a_folder_that_is_no_model_is_a_lasting_fault(tmp_path, damaged):
    if damaged:
        shutil.copytree(BUNDLED, tmp_path, dirs_exist_ok=True, copy_function=shutil.copyfile)
        (tmp_path / "am/final.mdl").write_text("no network")
    events = queue.Queue()
    listener = Listener(tmp_path, events.put)
    listener.start()
    fault = events.get(timeout=30)
    listener.close()
    assert fault.lasting
    assert ("is damaged" if damaged else "is not a whole Vosk model") in fault.sentence


def test_missing_portaudio_is_a_lasting_fault():
    script = f"""
import ctypes.util, pathlib, queue
ctypes.util.find_library = lambda name: None
from playbyear.voice.listener import Listener
events = queue.Queue()
Listener(pathlib.Path({str(BUNDLED)!r}), events.put).start()
print(events.get(timeout=30))
"""
    printed = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert repr(MicrophoneFault.NO_PORTAUDIO) in printed
    assert "lasting=True" in printed


def test_a_listener_costs_nothing_until_it_starts():
    script = (
        "import sys, pathlib, playbyear.voice.events; print('numpy' in sys.modules);"
        "from playbyear.voice.listener import Listener; Listener(pathlib.Path('none'), print).close();"
        "print(sorted({'vosk', 'sounddevice'} & set(sys.modules)))"
    )
    printed = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert printed.split() == ["False", "[]"]
