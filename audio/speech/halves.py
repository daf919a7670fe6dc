"""Cuts a Piper voice's ONNX file in two, before the decoder that makes the samples.

The decoder takes 30 MB for each second that it makes at once, so it is run on a little at a time. The onnx
library would need more memory for the cutting than that saves, so this reads the protobuf itself.
"""

import mmap
from collections.abc import Iterator
from pathlib import Path

# The numbers of ONNX's fields: a model's, a graph's, a node's and a tensor's.
_GRAPH = 7
_NODE, _WEIGHTS, _INPUT, _OUTPUT = 1, 5, 11, 12
_NODE_INPUT, _NODE_OUTPUT = 1, 2
_WEIGHTS_NAME = 8
_FIRST_OF_DECODER = b"dec.conv_pre.weight"
_FLOATS = b"\x12\x04\x0a\x02\x08\x01"
"""The type of an input or output: a tensor of floats, of any shape."""

_Fields = list[tuple[int, bytes | memoryview | int]]


def cut(voice: Path, encoder: Path, decoder: Path) -> list[str]:
    """Returns the names of what the encoder passes to the decoder, the first of them the sound's frames."""
    with voice.open("rb") as file:
        model = list(_fields(memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))))
    graph = list(_fields(_all(model, _GRAPH)[0]))
    nodes, weights = (
        _all(graph, _NODE),
        {_names(each, _WEIGHTS_NAME)[0]: each for each in _all(graph, _WEIGHTS)},
    )
    first = next(at for at, node in enumerate(nodes) if _FIRST_OF_DECODER in bytes(node))
    taken = dict.fromkeys(name for node in nodes[first:] for name in _names(node, _NODE_INPUT))
    made = {name for node in nodes[first:] for name in _names(node, _NODE_OUTPUT)}
    passed = [name for name in taken if name not in made and name not in weights]
    joint = [b"".join(_written([(1, name)])) + _FLOATS for name in passed]
    for path, own_nodes, inputs, outputs in (
        (encoder, nodes[:first], _all(graph, _INPUT), joint),
        (decoder, nodes[first:], joint, _all(graph, _OUTPUT)),
    ):
        own_weights = [each for name, each in weights.items() if (name in taken) == (path is decoder)]
        parts = ((_NODE, own_nodes), (_WEIGHTS, own_weights), (_INPUT, inputs), (_OUTPUT, outputs))
        half = _written([(number, each) for number, values in parts for each in values])
        with path.open("wb") as file:
            file.writelines(_written([field for field in model if field[0] != _GRAPH]))
            file.writelines([_varint(_GRAPH << 3 | 2), _varint(sum(map(len, half))), *half])
    return [name.decode() for name in passed]


def _all(fields: _Fields, number: int) -> list[bytes | memoryview]:
    return [value for each, value in fields if each == number and not isinstance(value, int)]


def _names(message: bytes | memoryview, number: int) -> list[bytes]:
    return [bytes(name) for name in _all(list(_fields(message)), number)]


def _fields(message: bytes | memoryview) -> Iterator[tuple[int, bytes | memoryview | int]]:
    """The messages that are read here hold only whole numbers and runs of bytes."""
    at = 0

    def number() -> int:
        nonlocal at
        value = shift = 0
        while True:
            byte, at = message[at], at + 1
            value, shift = value | (byte & 0x7F) << shift, shift + 7
            if byte < 0x80:
                return value

    while at < len(message):
        key, value = number(), number()
        if key & 7 == 2:
            at += value
            yield key >> 3, message[at - value : at]
        else:
            yield key >> 3, value


def _written(fields: _Fields) -> list[bytes | memoryview]:
    parts: list[bytes | memoryview] = []
    for number, value in fields:
        if isinstance(value, int):
            parts += [_varint(number << 3), _varint(value)]
        else:
            parts += [_varint(number << 3 | 2), _varint(len(value)), value]
    return parts


def _varint(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _varint(value >> 7)
