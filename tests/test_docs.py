"""The examples in the docs are true."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest

from playbyear.dialogue.games.catalogue import SETTINGS
from playbyear.dialogue.language.words import typed_words
from rigs.chat import Chat
from rigs.player import run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def test_the_python_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(ROOT / "docs" / "commands.md"), module_relative=False)
    assert (failed, tried > 5) == (0, True)


@pytest.mark.parametrize("page", ["README.md", "docs/recording/README.md"])
def test_the_samples_are_what_the_game_says(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    samples = re.findall(r"```console\n\$ playbyear (.*?)\n(.*?)```", text_of(page), re.DOTALL)
    assert samples
    for command, sample in samples:
        lines = sample.splitlines()
        done = run(
            *shlex.split(command), "--mode", "text", lines=[line[2:] for line in lines if line[0] == ">"]
        )
        assert done.stdout.replace("Type", "Say").splitlines() == [line for line in lines if line[0] != ">"]


@pytest.mark.parametrize(
    ("page", "game"), [("commands", "snowstorm"), ("snowstorm", "snowstorm"), ("bumparena", "bumparena")]
)
def test_every_phrase_in_a_table_can_be_said(page, game):
    grammar = Chat.playing(game).question.grammar
    heard = {word for phrase in grammar.phrases for word in phrase.split()}
    cells = re.findall(
        r"^\| (`.*?) \|", text_of(f"docs/{page}.md").partition("## The command line")[0], re.MULTILINE
    )
    phrases = [typed_words(phrase) for cell in cells for phrase in re.findall(r"`(.*?)`", cell)]
    assert len(phrases) > 5
    assert [words for words in phrases if grammar.meaning(words) is None or not set(words) <= heard] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", text_of(page))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=lambda setting: setting.name)
def test_the_settings_page_gives_each_settings_own_definition(setting):
    (row,) = (
        line for line in text_of("docs/settings.md").splitlines() if line.startswith(f"| `{setting.name}` |")
    )
    assert row.startswith(f"| `{setting.name}` | {setting.title} | {setting.about} | {setting.allowed}")
    assert row.endswith(f"| `{json.dumps(setting.default)}` |")
