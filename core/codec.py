"""The pieces from which each game spells out its save format, checked as it is read."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import partial
from typing import Any, Generic, TypeVar, cast

from .errors import SaveError

T = TypeVar("T")
E = TypeVar("E", bound=Enum)
MOST = 10**9


@dataclass(frozen=True)
class Codec(Generic[T]):
    """`read` takes JSON data and the name of its place in the file, and raises SaveError."""

    write: Callable[[T], object]
    read: Callable[[object, str], T]
    left_out: Callable[[T], bool] = lambda _value: False


def require(holds: bool, where: str, wanted: str) -> None:
    if not holds:
        raise SaveError(f"{where} should be {wanted}")


def _plain(fits: Callable[[Any], bool], wanted: str) -> Codec[Any]:
    def read(data: object, where: str) -> object:
        require(fits(data), where, wanted)
        return data

    return Codec(lambda value: value, read)


FLAG: Codec[bool] = _plain(lambda data: isinstance(data, bool), "true or false")
TEXT: Codec[str] = _plain(lambda data: isinstance(data, str), "text")
SEED: Codec[int] = _plain(lambda data: type(data) is int, "a whole number")


def whole(least: int = 0, most: int = MOST) -> Codec[int]:
    return _plain(
        lambda data: type(data) is int and least <= data <= most, f"a whole number from {least} to {most}"
    )


def _read_odds(data: object, where: str) -> Fraction:
    text = TEXT.read(data, where)
    require(bool(re.fullmatch(r"\d{1,4}(/[1-9]\d{0,3})?", text)) and Fraction(text) <= 1, where, "a chance")
    return Fraction(text)


ODDS: Codec[Fraction] = Codec(str, _read_odds)


def one_of(members: Iterable[E]) -> Codec[E]:
    known = {str(member.value): member for member in members}

    def read(data: object, where: str) -> E:
        name = TEXT.read(data, where).lower()
        require(name in known, where, "one of " + ", ".join(known))
        return known[name]

    return Codec(lambda member: member.value, read)


def optional(inner: Codec[T]) -> Codec[T | None]:
    return Codec(
        lambda value: None if value is None else inner.write(value),
        lambda data, where: None if data is None else inner.read(data, where),
    )


def added(inner: Codec[T], default: T) -> Codec[T]:
    """A key that format 1 did not have. It reads as `default` there, and is left out while it is that."""
    return Codec(
        inner.write,
        lambda data, where: default if data is None else inner.read(data, where),
        lambda value: value == default,
    )


def several(inner: Codec[T], least: int = 0, most: int = MOST) -> Codec[tuple[T, ...]]:
    def read(data: object, where: str) -> tuple[T, ...]:
        require(isinstance(data, list), where, "a list")
        items = cast(list[object], data)
        require(least <= len(items) <= most, where, f"a list of {least} to {most} items")
        return tuple(inner.read(item, f"{where} {number}") for number, item in enumerate(items, 1))

    return Codec(lambda values: [inner.write(value) for value in values], read)


def exactly(count: int, inner: Codec[T]) -> Codec[tuple[T, ...]]:
    return several(inner, count, count)


def entries(data: object, where: str) -> dict[str, object]:
    """An object's entries, whatever the letter case of their keys."""
    require(isinstance(data, dict), where or "the file", "an object")
    return {key.lower(): value for key, value in cast(dict[str, object], data).items()}


def written(fields: Mapping[str, Codec[Any]], value_of: Callable[[str], object]) -> dict[str, object]:
    return {
        key: part.write(value_of(key)) for key, part in fields.items() if not part.left_out(value_of(key))
    }


def record(make: Callable[..., T], /, **fields: Codec[Any]) -> Codec[T]:
    """An object with these keys. Others are passed over, so later versions may add some."""

    def read(data: object, where: str) -> T:
        found = entries(data, where)
        return make(
            **{key: part.read(found.get(key), f"{where} {key}".strip()) for key, part in fields.items()}
        )

    return Codec(lambda value: written(fields, partial(getattr, value)), read)


def tagged(**kinds: tuple[type[Any], dict[str, Codec[Any]]]) -> Codec[Any]:
    """One of several records, told apart by their key "kind"."""
    codecs = {kind: record(make, **fields) for kind, (make, fields) in kinds.items()}
    names = {make: kind for kind, (make, _) in kinds.items()}

    def write(value: object) -> object:
        kind = names[type(value)]
        return {"kind": kind, **cast(dict[str, object], codecs[kind].write(value))}

    def read(data: object, where: str) -> object:
        kind = TEXT.read(entries(data, where).get("kind"), f"{where} kind").lower()
        require(kind in codecs, f"{where} kind", "one of " + ", ".join(codecs))
        return codecs[kind].read(data, where)

    return Codec(write, read)
