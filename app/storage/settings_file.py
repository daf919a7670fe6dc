"""The settings as a TOML file that belongs to the player: read kindly, and changed as little as can be."""

import json
import os
from collections.abc import Mapping, MutableMapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from textwrap import shorten
from typing import cast

from ...dialogue.games.catalogue import SETTINGS
from ...dialogue.settings import KEYS, Settings
from ..errors import Problem
from ..text import plain
from .files import read_text, settings_path, write_whole
from .settings_entries import Entry, entries, folded, tidied
from .settings_values import checked, checked_keys, with_usual_keys

FORMAT = 1
SIZE_LIMIT = 32_000
MOST_COMPLAINTS = 8
"""Each one is read aloud, and a file with more than this is hardly a settings file."""

_NAMES = {folded(name): name for name in SETTINGS}
_KEYS_COMMENT = (
    '# Words that can be typed, and the keys that stand for them. Add your own: score = ["ctrl+s"]'
)


class SettingsFile:
    """One running copy's hold on the settings file."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or settings_path()
        self._known = Settings()

    def load(self) -> tuple[Settings, list[str]]:
        """Every good value in the file, and a sentence for each thing that is wrong. Never raises."""
        try:
            reading = _Reading(self._text())
        except Problem as problem:
            self._known = Settings()
            return self._known, [str(problem)]
        self._known = reading.settings
        return self._known, reading.complaints

    def save(self, settings: Settings) -> None:
        """Write what has changed since the last load or save into the file as it now stands."""
        changed = [each for each in SETTINGS.values() if settings.value(each) != self._known.value(each)]
        keys = {
            phrase: settings.keys.get(phrase, ())
            for phrase in {**self._known.keys, **settings.keys}
            if settings.keys.get(phrase) != self._known.keys.get(phrase)
        }
        text = self._text()
        if text.strip() and not changed and not keys:
            return
        if obstacle := _Reading(text).obstacle:
            raise self._not_saved(obstacle)
        values = {each.name: settings.value(each) for each in changed}
        write_whole(self.path, self._edited(text if text.strip() else _first_text(), values, keys))
        self._known = settings

    def _text(self) -> str:
        return read_text(self.path, SIZE_LIMIT) if os.path.lexists(self.path) else ""

    def _not_saved(self, obstacle: str) -> Problem:
        return Problem(f"Settings are not saved, because {plain(str(self.path))} {obstacle}.")

    def _edited(self, text: str, values: Mapping[str, object], keys: Mapping[str, object]) -> str:
        import tomlkit
        from tomlkit.exceptions import TOMLKitError

        try:
            parsed = tomlkit.parse(tidied(text).rstrip("\n") + "\n")
        except (TOMLKitError, RecursionError) as error:
            raise self._not_saved(f"has a mistake: {shorten(plain(str(error)), 80).rstrip('.')}") from error
        document = cast("MutableMapping[str, object]", parsed)
        document.setdefault(_spelling(document, "format"), FORMAT)
        _put(document, values)
        if keys:
            table = document.setdefault(_spelling(document, "keys"), {})
            if not isinstance(table, MutableMapping):
                raise self._not_saved("has keys as a value, not as a heading")
            _put(cast("MutableMapping[str, object]", table), keys)
        return parsed.as_string()


class _Reading:
    """What a settings text says. `obstacle` is why it must not be written over, if so."""

    def __init__(self, text: str) -> None:
        self.settings = Settings()
        self.complaints: list[str] = []
        self.obstacle = ""
        self._lines: dict[tuple[str, ...], int] = {}
        self._keys: dict[str, tuple[str, ...]] = {}
        mistakes = 0
        # A start with no file does not wait for the parser to load.
        for entry in entries(text) if text else ():
            if not entry.mistake:
                self._read(entry)
                continue
            self._refuse(entry.line, entry.mistake)
            if (mistakes := mistakes + 1) > MOST_COMPLAINTS:
                break
        self.settings = replace(self.settings, keys=with_usual_keys(self._keys))
        if len(self.complaints) > MOST_COMPLAINTS:
            self.complaints[MOST_COMPLAINTS:] = ["The settings have more mistakes after those."]

    def _read(self, entry: Entry) -> None:
        first = self._lines.setdefault(entry.path, entry.line)
        if first != entry.line:
            self._refuse(entry.line, f"{entry.path[-1][:40]} is already set on line {first}")
            return
        try:
            match entry.path:
                case ("format",):
                    self._check_format(entry)
                case (name,) if name in _NAMES:
                    value = checked(SETTINGS[_NAMES[name]], entry.value)
                    self.settings = self.settings.changed(SETTINGS[_NAMES[name]], value)
                # "undo" is a phrase as well as a setting; a line added at the end lands under [keys].
                case ("keys", name) if name in _NAMES and not _is_keys(name, entry.value):
                    raise ValueError(f"{_NAMES[name]} belongs above the keys heading")
                case ("keys", phrase):
                    self._keys[phrase] = checked_keys(phrase, entry.value, self._keys)
                case path:
                    raise ValueError(_unknown(path))
        except ValueError as error:
            self._complain(entry.line, str(error))

    def _check_format(self, entry: Entry) -> None:
        if isinstance(entry.value, int) and entry.value > FORMAT:
            self._complain(entry.line, "they come from a newer Play by Ear, so changes will not be saved")
            self.obstacle = "comes from a newer Play by Ear"
        elif entry.value not in (FORMAT, str(FORMAT)):
            self._refuse(entry.line, f"format must be {FORMAT}")

    def _refuse(self, line: int, reason: str) -> None:
        self._complain(line, reason)
        self.obstacle = self.obstacle or f"has a mistake on line {line}"

    def _complain(self, line: int, reason: str) -> None:
        self.complaints.append(plain(f"Settings, line {line}: {reason}."))


def _is_keys(phrase: str, value: object) -> bool:
    try:
        return bool(checked_keys(phrase, value, {}))
    except ValueError:
        return False


def _unknown(path: tuple[str, ...]) -> str:
    near = get_close_matches(path[-1][:40], _NAMES, 1, 0.75) if len(path) == 1 else []
    offer = f", but there is {_NAMES[near[0]]}" if near else ""
    return f'there is no setting "{".".join(path)[:40]}"{offer}'


def _spelling(table: Mapping[str, object], name: str) -> str:
    """`name` as the person wrote it."""
    return next((written for written in table if folded(written) == folded(name)), name)


def _put(table: MutableMapping[str, object], values: Mapping[str, object]) -> None:
    for name, value in values.items():
        table[_spelling(table, name)] = value


def _first_text() -> str:
    """A file with every setting at its default, under a comment that explains it."""
    lines = ["# Play by Ear's settings. Changes here count from the next start.", f"format = {FORMAT}"]
    for name, setting in SETTINGS.items():
        comments = [f"# {text}." for text in (setting.about, setting.allowed.capitalize()) if text]
        lines += ["", *comments, f"{name} = {json.dumps(setting.default)}"]
    lines += ["", _KEYS_COMMENT, "[keys]"]
    lines += [f"{json.dumps(name) if ' ' in name else name} = {json.dumps(KEYS[name])}" for name in KEYS]
    return "\n".join(lines) + "\n"
