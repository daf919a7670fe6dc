"""Runs every step that the work folder does not show as done, then exports the model."""

from argparse import ArgumentParser
from pathlib import Path

from ..common import alignment, corpus
from . import synthesis, training, vocabulary
from .export import export


def main() -> None:
    parser = ArgumentParser(
        prog="python -m models.recipe.vosk", description="Rebuilds the bundled speech model."
    )
    parser.add_argument("recordings", type=Path, help="the folder of recordings, with its index.tsv")
    parser.add_argument("voices", type=Path, help="the folder of Piper and Kokoro voices")
    parser.add_argument("phrases", type=Path, help="the game's phrases, one a line")
    parser.add_argument("work", type=Path, help="where to keep finished steps (about 3 GB)")
    parser.add_argument("model", type=Path, help="the Vosk model folder to write")
    parser.add_argument("--batches", type=int, default=2, help="how many batches of speech to synthesise")
    parser.add_argument("--minutes", type=float, default=80, help="how long to train")
    parser.add_argument("--start", type=Path, help="a model that the recipe made, to be trained further")
    args = parser.parse_args()

    phrases = vocabulary.read_phrases(args.phrases)
    recorded = args.work / "clips" / "recordings"
    synthetic = [recorded.with_name(f"synthetic-{seed}") for seed in range(args.batches)]
    aligner, checkpoint = args.work / "aligner", args.work / "checkpoint.pt"

    if not corpus.is_saved(recorded):
        print("Reading the recordings.")
        corpus.save(corpus.recordings(args.recordings), recorded)
    decoys = vocabulary.decoys(corpus.load(recorded))
    for seed, store in enumerate(synthetic):
        if not corpus.is_saved(store):
            print(f"Synthesising {store.name}.")
            corpus.save(synthesis.batch(seed, phrases, decoys, args.voices), store)
    if not (aligner / "trained").exists():
        print("Training the aligner.")
        alignment.train_aligner(recorded, aligner)
    for store in (recorded, *synthetic):
        if not alignment.is_aligned(store):
            print(f"Aligning {store.name}.")
            alignment.align(store, aligner)
    training.train([recorded, *synthetic], checkpoint, args.minutes, args.start)
    export(*training.trained(checkpoint), sorted(vocabulary.words_of(phrases) | {*decoys}), args.model)
    print(f"Wrote {args.model}.")


if __name__ == "__main__":
    main()
