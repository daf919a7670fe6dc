"""TOML read one entry at a time, so that each has a line number and a slip spoils only its own line."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

_LONGEST_ENTRY = 40
"""Lines that one list or string may run over."""

_BOOLEAN = re.compile(r"^([^#=\n]+=[ \t]*)(true|false)\b", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Entry:
    """A value under its tables' names and its own, all folded."""

    line: int
    path: tuple[str, ...]
    value: object


@dataclass(frozen=True)
class Slip:
    """A line that is not TOML."""

    line: int
    reason: str


def folded(name: str) -> str:
    """A name without its letter case or its choice of space, hyphen and underscore."""
    return " ".join(re.split(r"[\s_-]+", name.strip().casefold()))


def tidied(text: str) -> str:
    """TOML refuses True, FALSE and pasted non-breaking spaces, which no listener could pick out."""
    return _BOOLEAN.sub(lambda match: match[1] + match[2].lower(), text.replace("\xa0", " "))


def entries(text: str) -> Iterator[Entry | Slip]:
    lines = tidied(text).split("\n")
    table: tuple[str, ...] = ()
    at = 0
    while at < len(lines):
        first, number = lines[at].strip(), at + 1
        parsed, length = _statement(lines[at : at + _LONGEST_ENTRY])
        at += length
        if parsed is None:
            yield Slip(number, _reason(first))
        elif first.startswith("["):
            table = next(_leaves((), parsed))[0]
        elif parsed:
            yield from (Entry(number, path, value) for path, value in _leaves(table, parsed) if value != {})


def _statement(lines: list[str]) -> tuple[dict[str, object] | None, int]:
    """What the fewest of `lines` that make a whole statement say, and how many they are."""
    for length in range(1, len(lines) + 1):
        try:
            return tomllib.loads("\n".join(lines[:length]) + "\n"), length
        except (ValueError, RecursionError) as error:
            if "end of document" not in str(error):
                break
    return None, 1


def _leaves(path: tuple[str, ...], value: object) -> Iterator[tuple[tuple[str, ...], object]]:
    if isinstance(value, dict) and value and len(path) < 3:
        for name, inner in cast("dict[str, object]", value).items():
            yield from _leaves((*path, folded(name)), inner)
    else:
        yield path, cast("object", value)


def _reason(line: str) -> str:
    name, equals, value = (part.strip() for part in line.partition("="))
    if line.startswith("["):
        return "a heading is one name in square brackets"
    if not equals:
        return "it needs a name, an equals sign and a value"
    if re.search("[\u2018\u2019\u201c\u201d]", line):
        return "it has curly quotes, and needs straight ones"
    if "\\" in value:
        return "text with a backslash needs single quotes round it"
    if not re.fullmatch(r"""[\w.-]+|"[^"]*"|'[^']*'""", name, re.ASCII):
        return "a name with spaces or accents needs quotes round it"
    if not value:
        return "the value is missing"
    if value[0].isalpha():
        return "text needs quotes round it"
    return "the value is misspelt, or a quote, comma or bracket is missing"
