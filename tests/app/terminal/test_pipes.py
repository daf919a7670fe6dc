import os
import subprocess
import sys
import tracemalloc
from itertools import chain, islice, repeat
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playbyear.app.terminal.events import LINE_LIMIT, InputEnded, KeyDown, TooLong, Typed
from playbyear.app.terminal.pipes import events_in

COMMAND = [sys.executable, str(Path(__file__).parents[2] / "support" / "echo_terminal.py"), "text", "board"]
WESTERN = ["Zoë", "José", "Åsa", "Müller", "Éloïse", "O’Neil", "ÉÉ", "€5", "7", "?", "#g"]


def piped(data, encoding="utf-8"):
    environment = {**os.environ, "PYTHONIOENCODING": encoding}
    done = subprocess.run(COMMAND, input=data, capture_output=True, timeout=60, env=environment, check=True)
    assert done.stderr == b""
    return done.stdout.decode(encoding).splitlines()


def lines_in(*chunks):
    return [event.text for event in events_in(chunks) if isinstance(event, Typed)]


def test_lines_go_in_and_out_without_the_toolkit():
    assert piped(b"snowstorm\n\n  roll \r\nseven") == [
        "Open as text.",
        "Typed: roll.",
        "Typed: seven.",
        "InputEnded, goodbye. Toolkit: False.",
    ]


def test_reopening_loses_no_line():
    said = piped(b"".join(b"%d\nopen text lines\n" % number for number in range(300)))
    assert [line for line in said if "Typed" in line] == [f"Typed: {number}." for number in range(300)]


def test_letters_that_the_output_lacks_are_replaced():
    assert piped("Zoë 美\n".encode(), "ascii")[1] == "Typed: Zoe ?."


def test_a_closed_pipe_interrupts_quietly():
    pipe = subprocess.PIPE
    with subprocess.Popen(COMMAND, stdin=pipe, stdout=pipe, stderr=pipe) as child:
        child.stdout.close()
        child.stdin.write(b"roll\n")
        child.stdin.flush()
        assert child.wait(60) == 0
        assert child.stderr.read() == b""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_usual_encoding_and_line_end(encoding, end):
    data = f"Zoë{end}roll{end}André".encode(encoding)
    assert lines_in(data) == lines_in(data[:3], data[3:6], data[6:]) == ["Zoë", "roll", "André"]


def test_the_limit_is_exact():
    assert lines_in(b"x" * LINE_LIMIT + b"\r\n" + b"y" * (LINE_LIMIT + 1)) == ["x" * LINE_LIMIT]


def test_an_endless_line_is_refused_once_in_constant_memory():
    tracemalloc.start()
    events = list(events_in(chain(repeat(b"x" * 4096, 2500), [b"\nroll\n"])))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert [event for event in events if event != KeyDown()] == [TooLong(), Typed("roll"), InputEnded()]
    assert peak < 1_000_000


@settings(derandomize=True, deadline=None)
@given(st.lists(st.binary(min_size=1)))
def test_any_bytes_give_only_safe_lines(chunks):
    for line in lines_in(*chunks):
        assert 0 < len(line) <= LINE_LIMIT
        assert min(line.encode()) >= 32


@pytest.mark.parametrize(
    ("encoding", "texts"),
    [
        *((encoding, [*WESTERN, "Маша", "⠼⠛", "上", "😀"]) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
        ("cp1252", WESTERN),
    ],
)
def test_a_short_line_is_read_rightly_before_the_next_arrives(encoding, texts):
    def live(text):
        yield f"{text}\r\n".encode(encoding)
        pytest.fail("it waited for more")

    for text in texts:
        assert list(islice(events_in(live(text)), 2)) == [KeyDown(), Typed(text)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_limit_counts_characters(encoding):
    events = events_in([f"{'😀' * LINE_LIMIT}\n{'é' * (LINE_LIMIT + 1)}\n".encode(encoding)])
    assert list(events)[1::2] == [Typed("😀" * LINE_LIMIT), TooLong()]
