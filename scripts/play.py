"""Install whatever is missing, then start the game. Arguments go to `playbyear`."""

import os
import signal
import subprocess
import sys

from first_run import PLAY_PACKAGES, PYTHON, prepare, prepare_to_hear


def main() -> None:
    prepare(PLAY_PACKAGES)
    if "hear" in sys.argv[1:2]:
        prepare_to_hear()
    # -P keeps the current folder's files from standing in for libraries.
    command = [str(PYTHON), "-P", "-m", "playbyear", *sys.argv[1:]]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    # Windows has no true exec: its shell would take the keyboard back. Ctrl-C is for the game to handle.
    signal.signal(signal.SIGINT, lambda _number, _frame: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
