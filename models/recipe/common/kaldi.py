"""Runs Kaldi's programs, and writes the files that they read."""

import struct
import subprocess
from pathlib import Path

from .arrays import Floats


def run(command: str, folder: Path, text: str = "") -> None:
    """Runs a pipeline of the recipe's own making in the folder, with `text` as its input."""
    shell = ["bash", "-o", "pipefail", "-c", command]
    done = subprocess.run(shell, cwd=folder, input=text, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(f"This failed: {command}\n{done.stderr[-2000:]}")


def matrix(rows: Floats) -> bytes:
    """Kaldi's binary form of a matrix."""
    return b"\0BFM " + struct.pack("<bibi", 4, rows.shape[0], 4, rows.shape[1]) + rows.astype("<f4").tobytes()


def topology(*entries: tuple[range, list[dict[int, float]]]) -> str:
    """An HMM for each range of phones, given as the chances of moving on from each state."""
    lines = ["<Topology>"]
    for phones, states in entries:
        lines.append(f"<TopologyEntry> <ForPhones> {' '.join(map(str, phones))} </ForPhones>")
        for state, moves in enumerate(states):
            transitions = " ".join(f"<Transition> {to} {chance}" for to, chance in moves.items())
            lines.append(f"<State> {state} <PdfClass> {state} {transitions} </State>")
        lines.append(f"<State> {len(states)} </State> </TopologyEntry>")
    return "\n".join([*lines, "</Topology>\n"])
