"""Adds the game's new words to a model that the recipe made, with no training."""

from argparse import ArgumentParser
from pathlib import Path

from . import graph, vocabulary


def main() -> None:
    parser = ArgumentParser(prog="python -m models.recipe.vosk.add_words", description=__doc__)
    parser.add_argument("phrases", type=Path, help="the game's phrases, one a line")
    parser.add_argument("model", type=Path, help="the model folder to change")
    args = parser.parse_args()
    known, bigram = graph.read(args.model / "graph")
    new = vocabulary.words_of(vocabulary.read_phrases(args.phrases)).difference(known)
    graph.write(sorted([*known, *new]), bigram, args.model / "graph")
    print(f"Added {len(new)} words.")


if __name__ == "__main__":
    main()
