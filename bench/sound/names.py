"""How many first names the natural voice gets the right sounds for, by where it finds them.

names.txt gives each name as an English speaker who had met its bearer would say it, and parts other ways
with a bar. It is model-labelled. Stress is not scored, and nor is which weak vowel a syllable has.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from anyascii import anyascii

from playbyear.audio.speech.lexicon import listed, phones

ALIKE = {"AO": "AA"}
WEAK = {"AA", "AE", "AH", "EH", "IH", "UH"}


def source(name: str) -> str:
    letters = anyascii(name).lower()
    if ord(name[0]) >= 0x370:
        return "Other scripts"
    if listed(letters, "words.txt"):
        return "Our own list"
    return "CMUdict" if listed(letters, "cmudict.txt.gz") else "Guessed"


def slips(said: Sequence[str], wanted: Sequence[str]) -> int:
    """Sounds that are missing, added or different."""
    row = list(range(len(wanted) + 1))
    for at, phone in enumerate(said, 1):
        above, row, sound = row, [at], phone.rstrip("012")
        for column, other in enumerate(wanted):
            same = ALIKE.get(sound, sound) == ALIKE.get(other, other)
            weak = {sound, other} <= WEAK and not phone.endswith("1")
            row.append(min(above[column + 1] + 1, row[column] + 1, above[column] + (not same and not weak)))
    return row[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", action="store_true", help="print the names that are not right")
    show = parser.parse_args().show
    counts = defaultdict[str, Counter[int]](Counter)
    for entry in Path(__file__).with_name("names.txt").read_text(encoding="utf-8").splitlines():
        name, _, ways = entry.partition(" ")
        wrong = min(slips(phones(name), way.split()) for way in ways.split("|"))
        for group in (source(name), "All"):
            counts[group][min(wrong, 2)] += 1
        if show and wrong:
            print(f"  {source(name)}: {entry}, but said {' '.join(phones(name))}")
    print("| Found in | Names | Right | One sound out | Worse |")
    for group, tally in sorted(counts.items()):
        print(f"| {group} | {tally.total()} | {tally[0]} | {tally[1]} | {tally[2]} |")


if __name__ == "__main__":
    main()
