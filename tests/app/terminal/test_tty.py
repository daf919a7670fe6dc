"""Keys on a real pseudo-terminal, for every face."""

from pathlib import Path

import pytest

from playbyear.app.terminal.events import LINE_LIMIT
from rigs.pulse import wait_until
from support.console import ECHO_TERMINAL, KEYS, Console

pytestmark = pytest.mark.device

FACES = [("reader", "lines"), ("keys", "lines"), ("keys", "board"), ("keys", "large")]


def opened(mode, display="lines", **options):
    console = Console(ECHO_TERMINAL, mode, display, **options)
    console.sees(f"Open as {mode}.")
    return console


@pytest.mark.parametrize("face", FACES)
def test_keys_become_lines_and_phrases(face):
    with opened(*face) as console:
        for keys, reply in [
            ("sevem\x7fn\r", "Typed: seven."),
            ("?", "Pressed: help."),
            ("who?\r", "Typed: who?."),
            ("\r", "Pressed: pick."),
            (KEYS["left"], "Pressed: go left."),
            ("\x1b[5~", "Pressed: earlier."),
            ("\t", "Pressed: next."),
            ("\x1b[Z", "Pressed: back."),
            ("\x13", "Pressed: score."),
            ("gone\x1b", "Pressed: close."),
            ("ha" + KEYS["f3"], "Pressed: explore."),
            ("lf\r", "Typed: half."),
            ("one two\x17three\r", "Typed: one three."),
            ("wrong\x15Zoë 美\r", "Typed: Zoë 美."),
            ("od\x1b[99;9~d\r", "Typed: odd."),
            ("\x1b[200~? 12\r\n\r\n\x1b[201~", "Typed: ? 12."),
        ]:
            console.send(keys)
            console.sees(reply)
        console.send("\x04")
        console.expect("InputEnded, goodbye.")
        assert console.finish() == 0


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize(("keys", "status"), [("half\x03", 0), ("crash\r", 3)])
def test_the_terminal_is_restored_after_ctrl_c_and_after_a_crash(face, keys, status):
    with opened(*face) as console:
        assert not console.is_restored()
        console.send(keys)
        assert console.finish() == status
        assert console.is_restored()


def test_reader_mode_writes_only_the_typing_and_the_lines():
    with opened("reader", "large") as console:
        console.send("snowstorm\rrol" + KEYS["left"] + "k\x7fl\r\n")
        console.expect("Typed: roll.")
        console.send("se" + KEYS["f1"])
        console.expect("Pressed: help.")
        console.send("\x7fix\r")
        console.expect("Typed: six.")
        console.send("\x03")
        console.finish()
    assert console.bytes.decode().split("\r\n") == [
        "Open as reader.",
        "snowstorm",
        "rolk\b \bl",
        "Typed: roll.",
        "se",
        "Pressed: help.",
        "ix",
        "Typed: six.",
        "Interrupted, goodbye. Toolkit: True.",
        "",
    ]


def test_every_key_cuts_the_narration():
    with opened("reader") as console:
        console.send("\x1b[99~\x1b[24~\x7fcount\r")
        console.expect("9 keys.")


def test_the_caret_moves_within_a_line():
    with opened("keys") as console:
        console.send("evn" + KEYS["left"] + "e\x1b[Hs\x1b[F!" + KEYS["left"] + "\x1b[3~\r")
        console.expect("Typed: seven.")


@pytest.mark.parametrize("mode", ["reader", "keys"])
def test_a_line_past_the_limit_is_refused_once_and_wholly(mode):
    with opened(mode) as console:
        console.send("x" * (LINE_LIMIT * 20) + "\rafter\r")
        console.expect("Typed: after.")
    assert console.bytes.count(b"TooLong") == 1
    assert console.bytes.count(b"Typed") == 1
    assert b"Pressed" not in console.bytes


def test_changing_face_loses_no_typing():
    with opened("keys") as console:
        console.send("open reader lines\rone\rtw")
        console.expect("Open as reader.")
        console.send("o\ropen keys large\rthree\r")
        console.expect("Typed: two.")
        console.sees("Typed: three.")
    assert b"Typed: one." in console.bytes


@pytest.mark.parametrize("face", FACES)
def test_printed_text_cannot_steer_the_terminal(face):
    with opened(*face) as console:
        console.send('say "A\\x1b]0;title\\x07\\u202eB\\ud800<b>"\r')
        console.sees("A]0;titleB<b>")
        assert console.screen.title == ""


def test_a_dumb_terminal_gets_plain_lines():
    with opened("keys", "board", term="dumb") as console:
        console.send("seven\r\x04")
        console.finish()
    assert b"\x1b" not in console.bytes
    assert b"Typed: seven." in console.bytes


def test_reader_mode_leaves_the_cursor_on_the_latest_line_for_braille():
    with opened("reader") as console:
        console.send(KEYS["down"])
        console.expect("Pressed: go down.")
        console.read(0.3)
        assert console.rows[console.screen.cursor.y] == "Pressed: go down."


@pytest.mark.parametrize("face", FACES)
def test_a_closed_window_ends_the_input_quietly(face, tmp_path):
    # With SIGHUP ignored, as under nohup, only the failing reads and writes tell of it.
    script = f"""if True:
        import runpy, signal, sys
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        sys.stderr = open({str(tmp_path / "errors")!r}, "w")
        sys.path.insert(0, {str(Path(ECHO_TERMINAL).parent)!r})
        runpy.run_path({ECHO_TERMINAL!r})"""
    with Console("-c", script, *face) as console:
        console.sees("Open as")
        console.child.ptyproc.fileobj.close()
        wait_until(lambda: not console.child.isalive(), "the end")
    assert (tmp_path / "errors").read_text() == ""
    assert console.child.exitstatus == 0
