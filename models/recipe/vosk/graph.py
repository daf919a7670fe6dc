"""The decoding graphs. Vosk joins HCLr to each question's grammar as it runs."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from ..common import kaldi
from ..common.arrays import Doubles
from ..common.lexicon import PHONES, SILENCE, lexicon
from .network import ENTER, OUTPUTS, STAY

UNKNOWN = 1
FIRST_WORD = 2
# Costs are in nats, and were tuned on the tuning speakers. Raising the last two makes `[unk]` rarer.
WORD_COST = 3.0
UNKNOWN_COST = 1.0
UNKNOWN_PHONE_COST = 0.0


def write(words: Sequence[str], bigram: Doubles, folder: Path) -> None:
    """Fills a model's graph folder."""
    folder.mkdir(parents=True, exist_ok=True)
    symbols = enumerate(["<eps>", "[unk]", *words])
    (folder / "words.txt").write_text("".join(f"{word} {label}\n" for label, word in symbols))
    # There are no disambiguation symbols, but Vosk wants the file: this one is never used.
    (folder / "disambig_tid.int").write_text(f"{2 * OUTPUTS + 1}\n")
    # Vosk ignores this file. It lets words be added without the training checkpoint.
    np.savetxt(folder / "phone_bigram.txt", bigram, "%.3g")
    kaldi.run(
        "fstcompile | fstarcsort --sort_type=olabel > HCLr.fst", folder, _sounds_to_words(words, bigram)
    )
    kaldi.run("fstcompile | fstarcsort > Gr.fst", folder, _any_words(words))


def read(folder: Path) -> tuple[list[str], Doubles]:
    """The words and the bigram that a graph folder was written with."""
    lines = (folder / "words.txt").read_text().splitlines()[FIRST_WORD:]
    return [line.split()[0] for line in lines], np.loadtxt(folder / "phone_bigram.txt")


def _sounds_to_words(words: Sequence[str], bigram: Doubles) -> str:
    """HCLr. State 0 is silence, where every word begins and ends; the next states are `[unk]`'s phones."""
    arcs = [_arc(0, 0, STAY[SILENCE]), *_unknown(bigram)]
    state = len(PHONES)
    for label, word in enumerate(words, FIRST_WORD):
        for way in lexicon()[word]:
            # The cost is spread over the word, so that a narrow beam does not drop it at its start.
            cost = WORD_COST / len(way)
            for place, phone in enumerate(way):
                # With its label on its first arc, a word outside the grammar is never entered.
                source, output = (state - 1, 0) if place else (0, label)
                arcs += [_arc(source, state, ENTER[phone], output, cost), _arc(state, state, STAY[phone])]
                state += 1
            arcs.append(f"{state - 1} 0 0 0")
    return "\n".join([*arcs, "0\n"])


def _any_words(words: Sequence[str]) -> str:
    """Gr, which Vosk uses only when it is given no grammar: every word is as likely as any other."""
    cost = np.log(len(words))
    return "".join(f"0 0 {label} {label} {cost:.2f}\n" for label in range(1, FIRST_WORD + len(words))) + "0\n"


def _unknown(bigram: Doubles) -> Iterator[str]:
    """`[unk]` is any run of phones, each as likely as it was in training."""
    spoken = range(1, len(PHONES))
    for phone in spoken:
        yield _arc(0, phone, ENTER[phone], UNKNOWN, UNKNOWN_COST - np.log(bigram[SILENCE, phone]))
        yield _arc(phone, phone, STAY[phone])
        yield f"{phone} 0 0 0 {-np.log(bigram[phone, SILENCE]):.3f}"
        for following in spoken:
            yield _arc(
                phone, following, ENTER[following], 0, UNKNOWN_PHONE_COST - np.log(bigram[phone, following])
            )


def _arc(state: int, to: int, output: int, label: int = 0, cost: float = 0) -> str:
    """Kaldi is told that each network output is a one-state phone, and the arc takes its self-loop."""
    return f"{state} {to} {2 * output + 1} {label} {cost:.3f}"
