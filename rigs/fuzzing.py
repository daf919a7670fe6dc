"""Spoiling saves, and trying out whatever still opens."""

import json

from playbyear import SaveError
from playbyear.app.storage.saves import read_save
from playbyear.core.referee import Referee
from playbyear.dialogue.engine.context import Context
from playbyear.dialogue.games.guide import Guide
from rigs.chat import Chat

ODD_VALUES = (
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    5,
    7,
    17,
    10**30,
    1.5,
    "",
    "0",
    "1/0",
    "bumble",
    "release now",
    "\ud800",
    [],
    {},
    [0],
)


def damaged(path, rng):
    """The file's bytes with one or two values, items or bytes changed."""
    raw = path.read_bytes()
    if rng.random() < 0.2:
        at = rng.randrange(len(raw))
        return raw[:at] + rng.randbytes(rng.randrange(3)) + raw[at + rng.choice((0, 1, 50, len(raw))) :]
    data = json.loads(raw)
    for _ in range(rng.choice((1, 1, 2))):
        node = data
        while True:
            key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not (node[key] and isinstance(node[key], dict | list)) or rng.random() < 0.05:
                break
            node = node[key]
        change = rng.random()
        if change < 0.1:
            del node[key]
        elif change < 0.2 and isinstance(node, list):
            node.append(node[key])
        else:
            node[key] = rng.randrange(8) if change < 0.6 else rng.choice(ODD_VALUES)
    return json.dumps(data).encode()


def exercise(path):
    """Returns whether the save opens. If it does, it must replay, answer queries, undo and play on."""
    try:
        match = read_save(path)
    except SaveError:
        return False
    Guide(Context(), Referee(match), from_start=True).replay()
    chat = Chat.at(match)
    for text in ("board", "explore", "you pick", "you pick", "status", "undo", "undo", "undo", "you pick"):
        chat.type(text)
        assert chat.answers
    return True
