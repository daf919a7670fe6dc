import pytest
from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from playbyear.app.terminal.events import Pressed, Typed
from playbyear.app.terminal.keys.editor import Editor
from playbyear.app.terminal.keys.key_presses import KeyNames
from playbyear.app.terminal.keys.keymap import NAMED, key_name
from playbyear.dialogue.settings import KEYS


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Page Up", "pageup"),
        ("Control-T", "ctrl+t"),
        ("Ctrl + Left Arrow", "ctrl+left"),
        ("ESC", "escape"),
        ("-", "-"),
        (" ", "space"),
    ],
)
def test_keys_as_people_write_them(written, name):
    assert key_name(written) == name


@pytest.mark.parametrize(("written", "reason"), [("Ctrl+C", "quits"), ("alt+x", "is not a key")])
def test_a_refusal_says_why(written, reason):
    with pytest.raises(ValueError, match=reason):
        key_name(written)


def test_every_key_that_can_be_named_can_be_pressed():
    presses = [KeyPress(key) for key in (" ", *ANSI_SEQUENCES.values()) if isinstance(key, str | Keys)]
    assert {name for press in presses for name, _ in KeyNames().of([press])} >= NAMED


def test_the_usual_keys_have_their_proper_names():
    assert all(key_name(key) == key for keys in KEYS.values() for key in keys)


def test_a_letter_that_stands_for_a_phrase_can_still_begin_a_word_after_a_space():
    editor = Editor()
    events = [editor.press(key, {"s": "score"}) for key in ("s", "space", *"six", "enter")]
    assert [event for event in events if event] == [Pressed("score"), Typed("six")]
