"""The command line."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress

from ...core.errors import GameError, SaveError
from ..errors import Problem
from ..text import plain


def main(argv: Sequence[str] | None = None) -> int:
    # Python 3.14 would colour the help.
    os.environ.setdefault("PYTHON_COLORS", "0")
    threading.excepthook = lambda failure: _complain(f"Part of Play by Ear stopped: {failure.exc_value!r}.")
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and threading.current_thread() is threading.main_thread():
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        # Imported here, so that Ctrl-C during the start shows no traceback. What loads lives to the end,
        # so collecting garbage among it would only slow the start and the exit.
        gc.disable()
        from . import arguments, commands

        if argv is None:  # A caller's own objects must stay collectable.
            gc.freeze()
        gc.enable()
        status = commands.run(arguments.parse(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 0
    except BrokenPipeError:
        # Python would complain again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (Problem, GameError) as problem:
        _complain(str(problem))
        return 1 if isinstance(problem, Problem | SaveError) else 2
    except Exception as error:
        _complain(f"Something went wrong inside Play by Ear: {error!r}.")
        return 1
    return status


def _complain(sentence: str) -> None:
    with suppress(OSError, ValueError):
        print(plain(sentence), file=sys.stderr, flush=True)
