"""A program that opens a real terminal and prints each event that it gets.

Typed commands: "open MODE DISPLAY", "snowstorm", "bumparena", "cursor ROW COLUMN", "say TEXT" and "crash".
"""

import ast
import sys
from queue import SimpleQueue

from boards import bumparena, snowstorm

from playbyear.app.session.display import open_terminal
from playbyear.app.terminal.events import InputEnded, Interrupted, KeyDown, Typed
from playbyear.dialogue.settings import KEYS, Settings

events = SimpleQueue()


def opened(mode, display, theme="dark"):
    keys = {**KEYS, "score": ("ctrl+s",), "back": ("shift+tab",)}
    terminal = open_terminal(events.put, Settings(mode=mode, display=display, theme=theme, keys=keys))
    terminal.print(f"Open as {mode}.")
    return terminal


terminal, grid, key_downs = opened(*sys.argv[1:]), None, 0
while not isinstance(event := events.get(), InputEnded | Interrupted):
    if isinstance(event, KeyDown):
        key_downs += 1
        continue
    match event.text.split() if isinstance(event, Typed) else None:
        case ["open", *choices]:
            terminal.close()
            terminal = opened(*choices)
        case ["snowstorm" | "bumparena" as game]:
            grid = snowstorm() if game == "snowstorm" else bumparena()
            terminal.show(grid, None)
        case ["cursor", row, column]:
            terminal.show(grid, (int(row), int(column)))
        case ["say", text]:
            terminal.print(ast.literal_eval(text))
        case ["count"]:
            terminal.print(f"{key_downs} keys.")
        case ["crash"]:
            sys.exit(3)
        case _:
            terminal.print(f"{type(event).__name__}: {''.join(vars(event).values())}.")
terminal.print(f"{type(event).__name__}, goodbye. Toolkit: {'prompt_toolkit' in sys.modules}.")
terminal.close()
