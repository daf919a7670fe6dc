"""The entries of a settings text, with their line numbers.

tomlkit gives no line numbers and stops at the first mistake, so it is handed one statement at a time.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

_QUOTED = r""" "{3}[\s\S]*?"{3,5} | '{3}[\s\S]*?'{3,5} | "(?:[^"\\\n]|\\.)*+" | '[^'\n]*+' | \#.* """
_LIST = rf"=[ \t]* \[ (?: {_QUOTED} | \[[^][=]*+\] | [^][=] )*+ \]"
_STATEMENT = re.compile(rf"(?: {_QUOTED} | {_LIST} | . )++", re.VERBOSE)
"""A line, and the further lines of a list or a long string that is closed."""
_BOOLEAN = re.compile(r"^([^#=\n]+=[ \t]*)(true|false)\b", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Entry:
    """A value under its tables' names and its own, all folded; or why a line is not TOML."""

    line: int
    path: tuple[str, ...] = ()
    value: object = None
    mistake: str = ""


def folded(name: str) -> str:
    """A name without its letter case or its choice of space, hyphen and underscore."""
    return " ".join(re.split(r"[\s_-]+", name.strip().casefold()))


def tidied(text: str) -> str:
    """TOML refuses True, FALSE and pasted non-breaking spaces, which no listener could pick out."""
    return _BOOLEAN.sub(lambda match: match[1] + match[2].lower(), text.replace("\xa0", " "))


def entries(text: str) -> Iterator[Entry]:
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    table: tuple[str, ...] = ()
    for match in _STATEMENT.finditer(text := tidied(text)):
        line, statement = text.count("\n", 0, match.start()) + 1, match[0].strip()
        try:
            parsed = tomlkit.parse(match[0] + "\n").unwrap()
        except (TOMLKitError, ValueError, RecursionError):
            yield Entry(line, mistake=_reason(statement.partition("\n")[0]))
            continue
        if statement.startswith("["):
            table = next(_leaves((), parsed))[0]
        else:
            yield from (Entry(line, path, value) for path, value in _leaves(table, parsed) if value != {})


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
