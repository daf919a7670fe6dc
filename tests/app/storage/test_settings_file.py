import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playbyear.app.errors import Problem
from playbyear.app.storage.settings_file import MOST_COMPLAINTS, SIZE_LIMIT, SettingsFile
from playbyear.dialogue.games.catalogue import SETTINGS
from playbyear.dialogue.settings import KEYS, Settings
from rigs.chat import settings_with

DOCS = Path(__file__).parents[3] / "docs"
GOLDEN_TEXT = (Path(__file__).parents[2] / "golden" / "settings-format-1.toml").read_text(encoding="utf-8")
GOLDEN = settings_with(
    mode="reader",
    listen="push",
    display="large",
    theme="light",
    output="mono",
    verbosity="brief",
    voice="English (America)",
    rate=420,
    speech_volume=90,
    cue_volume=0,
    speaker="USB Audio",
    microphone="Headset",
    model="C:\\Users\\Zoë\\model",
    level="tough",
    bounce=False,
    target_score=10,
    undo=False,
    automatic_roll=True,
    players=("Zoë", "Mary Ann", "robot"),
    keys={**KEYS, "help": ("f1",), "go up": ("up", "ctrl+p"), "score": ("f2",), "repeat": ()},
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def holding(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return SettingsFile(path)


def change(file, **changes):
    file.save(replace(file.load()[0], **changes))


def test_no_file_gives_the_defaults_and_makes_none(path):
    assert SettingsFile(path).load() == (Settings(), [])
    assert not path.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_the_golden_file_however_it_was_saved(path, encoding, end):
    file = holding(path, GOLDEN_TEXT.replace("\n", end), encoding)
    assert file.load() == (GOLDEN, [])
    change(file, rate=200)
    assert file.load() == (replace(GOLDEN, rate=200), [])


def test_a_new_file_is_plain_toml_that_holds_every_setting(path):
    SettingsFile(path).save(GOLDEN)
    assert SettingsFile(path).load() == (GOLDEN, [])
    written = tomllib.loads(path.read_text(encoding="utf-8"))
    assert set(written) == {"format", *SETTINGS, "keys"}


def test_values_as_people_write_them(path):
    text = """Format = "1"\nMode\xa0= " Ｋeys."\nSpeech-Volume = "40"
        RATE = 200.0\nbounce = False\nundo = "off"
        players = "Ana, Ben"\n[Keys]\nGo_Up = "Ctrl-P"\nhelp = [\n"F1", # mine\n]"""
    file = holding(path, text)
    keys = {**KEYS, "go up": ("ctrl+p",), "help": ("f1",)}
    expected = settings_with(
        mode="keys", speech_volume=40, rate=200, bounce=False, undo=False, players=("Ana", "Ben"), keys=keys
    )
    assert file.load() == (expected, [])
    change(file, mode="text", level="tough")
    assert file.load() == (replace(expected, mode="text", level="tough"), [])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ('mode = "loud"', "mode must be voice, keys, reader or text"),
        ("rate = 9000", "rate must be a whole number from 80 to 600"),
        ("target_score = true", "target_score must be a whole number from 1 to 20"),
        ("undo = 1", "undo must be true or false"),
        ("voice = 3", "voice must be text in quotes"),
        ("players = 3", "players must be a list in square brackets, of 10 at most"),
        ('model = "C:\\temp"', "model has a control character; text with a backslash needs single quotes"),
        ('model = "C:\\Users"', "text with a backslash needs single quotes round it"),
        ('verbosty = "brief"', 'there is no setting "verbosty", but there is verbosity'),
        ("mode = keys", "text needs quotes round it"),
        ("mode = “keys”", "it has curly quotes, and needs straight ones"),
        ("mode: keys", "it needs a name, an equals sign and a value"),
        ('players = ["Ana",', "the value is misspelt, or a quote, comma or bracket is missing"),
        ('THEME = "dark"', "theme is already set on line 1"),
        ('keys.help = "ctrl+c"', "ctrl+c quits, so choose another key"),
        ('keys = {help = "f1", hint = "F1"}', 'f1 already stands for "help"'),
        ("keys.rate = 200", "rate belongs above the keys heading"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_spoils_nothing_else(path, line, reason):
    loaded, complaints = holding(path, f'theme = "light"\n{line}\nlevel = "tough"\n').load()
    assert complaints == [f"Settings, line 2: {reason}."]
    assert replace(loaded, keys=KEYS) == Settings(theme="light", level="tough")


@pytest.mark.parametrize(
    ("value", "players"),
    [
        ('[\n"Ana", # was = ["Al"]\n"B]n",\n]', ("Ana", "B]n")),
        ("'''\nO'Neil'''", ("O'Neil",)),
        ('[\n"Ana"\n"Ben"\n]', ()),
        ('[\n"Ana",', ()),
        ('"""', ()),
    ],
)
def test_a_value_over_several_lines_leaves_the_next_setting_alone(path, value, players):
    loaded, complaints = holding(path, f'players = {value}\nrate = 200\n[keys]\nhelp = ["f1"]').load()
    assert (loaded.players, loaded.rate, loaded.keys["help"]) == (players, 200, ("f1",))
    assert players or complaints[0].startswith("Settings, line 1:")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("name", ["Zoë", "José", "Åsa", "Müller"])
def test_a_file_of_one_line(path, name, encoding):
    assert holding(path, f'players = ["{name}"]', encoding).load() == (Settings(players=(name,)), [])


def test_saving_keeps_comments_unknown_keys_and_bad_values(path):
    text = 'format = 1\n# For Gran.\nrate = 120 # slowly\ncolour = "red"\nlevel = "hard"\n\n[later]\nx = 1\n'
    change(holding(path, text), rate=140)
    assert path.read_text() == text.replace("120", "140")


def test_two_copies_do_not_undo_each_other(path):
    first, second = SettingsFile(path), SettingsFile(path)
    first.save(Settings(rate=300))
    second.save(Settings(theme="light"))
    first.save(Settings(rate=300, undo=False))
    assert SettingsFile(path).load() == (Settings(rate=300, theme="light", undo=False), [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format = 2\n", "newer"),
        ('format = "one"\n', "line 1"),
        ("\nmode = keys\n", "line 2"),
        ("[keys]\n[keys]\n", "mistake"),
        ("rate = " + "[" * 5000 + "]" * 5000, "line 1"),
        ("rate = " + "9" * 5000, "line 1"),
        ("#" * (SIZE_LIMIT + 1), "limit"),
        ("RIFF\0\0", "not text"),
    ],
    ids=lambda value: value[:12],
)
def test_an_unreadable_or_newer_file_is_never_overwritten(path, text, cause):
    with pytest.raises(Problem, match=cause):
        change(holding(path, text), rate=300)
    assert path.read_bytes() == text.encode()


def test_changes_are_saved_once_the_file_is_corrected(path):
    file = holding(path, "mode = keys")
    with pytest.raises(Problem):
        change(file, rate=300)
    path.write_text('mode = "keys"')
    file.save(Settings(rate=300, undo=False))
    assert file.load() == (Settings(mode="keys", rate=300, undo=False), [])


def test_a_wrong_file_is_not_read_out_in_full(path):
    assert len(holding(path, "a = [\n" * 5000).load()[1]) == MOST_COMPLAINTS + 1


NAMES = st.sampled_from([*SETTINGS, "keys", "format", "keys.help", '"a b"', "a.b.c.d", "RATE"])
VALUES = st.sampled_from(
    [
        "1",
        "-1",
        "nan",
        "True",
        "1979-05-27",
        '"f1"',
        '""',
        '"\\u001b"',
        "[]",
        "[[1]]",
        '["a"]',
        "{}",
        "{a = 1}",
        '"""',
        "[",
    ]
)
LINES = st.one_of(
    st.builds("{} = {}".format, NAMES, VALUES),
    st.builds("[{}]".format, NAMES),
    st.builds("[[{}]]".format, NAMES),
    st.sampled_from(GOLDEN_TEXT.splitlines()),
    st.text(max_size=8),
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(data=st.lists(LINES, max_size=6).map(lambda lines: "\n".join(lines).encode()) | st.binary())
@pytest.mark.device
def test_any_file_loads_and_is_then_saved_truly_or_left_alone(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "fuzzed.toml"
    path.write_bytes(data)
    file = SettingsFile(path)
    loaded, complaints = file.load()
    assert all(complaint.endswith(".") and min(complaint) >= " " for complaint in complaints)
    wanted = replace(loaded, rate=333, players=('"Zoë"\\',), keys={**loaded.keys, "hint": ("f12",)})
    try:
        file.save(wanted)
    except Problem:
        assert path.read_bytes() == data
    else:
        assert file.load()[0] == wanted


@pytest.mark.parametrize("page", ["settings.md", "keyboard.md"])
def test_the_examples_in_the_docs_load(path, page):
    example = (DOCS / page).read_text(encoding="utf-8").split("```toml")[1].split("```")[0]
    loaded, complaints = holding(path, example).load()
    assert loaded.keys["score"]
    assert complaints == []


def test_the_docs_give_every_key():
    page = (DOCS / "keyboard.md").read_text(encoding="utf-8").lower().replace("page ", "page")
    for phrase, keys in KEYS.items():
        assert f"| {' or '.join(keys)} | `{phrase}` |" in page
