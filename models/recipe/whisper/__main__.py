"""Runs every step that the work folder does not show as done, then exports the model."""

from argparse import ArgumentParser
from pathlib import Path

from ..common import alignment, corpus
from . import orders, sentences, synthesis, training, vocabulary
from .export import export
from .mix import Mix
from .network import Whisper


def main() -> None:
    parser = ArgumentParser(prog="python -m models.recipe.whisper", description="Adapts Whisper to the game.")
    parser.add_argument("recordings", type=Path, help="the folder of recordings, with index.tsv and more.tsv")
    parser.add_argument("voices", type=Path, help="the folder of Piper and Kokoro voices")
    parser.add_argument("work", type=Path, help="where to keep finished steps (about 5 GB)")
    parser.add_argument("model", type=Path, help="the folder to write")
    parser.add_argument("--size", choices=("tiny", "base"), default="base")
    parser.add_argument("--minutes", type=float, default=62, help="how long to train")
    parser.add_argument("--cores", type=int, choices=(1, 2), default=2)
    args = parser.parse_args()

    recorded, coffee = (args.work / "clips" / name for name in ("recordings", "coffee"))
    synthetic = [recorded.with_name(f"{batch.name}-{batch.seed}") for batch in synthesis.BATCHES]
    aligner = args.work / "aligner"

    if not corpus.is_saved(recorded):
        print("Reading the recordings.")
        clips = [*corpus.recordings(args.recordings), *corpus.recordings(args.recordings, "more.tsv")]
        corpus.save(orders.transcribed(clip for clip in clips if clip.corpus == "coffee"), coffee)
        corpus.save((clip for clip in clips if clip.corpus != "coffee"), recorded)
    if not (aligner / "trained").exists():
        print("Training the aligner.")
        alignment.train_aligner(recorded, aligner)
    for store in (recorded, coffee):
        if not alignment.is_aligned(store):
            print(f"Aligning {store.name}.")
            alignment.align(store, aligner)
    words = {word for clip in corpus.load(recorded) for word in clip.text.split()}
    for batch, store in zip(synthesis.BATCHES, synthetic, strict=True):
        if not corpus.is_saved(store):
            print(f"Synthesising {store.name}.")
            corpus.save(batch.clips(sentences.near_misses(words), args.voices), store)
    pieces = vocabulary.pieces(words | sentences.all_words())
    tokens = {piece: token for token, piece in enumerate(pieces)}
    network = Whisper(args.size, [*pieces.values()])
    mix = Mix([recorded, coffee], synthetic)
    training.train(network, tokens, mix, args.work / f"{args.size}.pt", args.minutes, args.cores)
    export(network, [*pieces], args.model)
    print(f"Wrote {args.model}.")


if __name__ == "__main__":
    main()
