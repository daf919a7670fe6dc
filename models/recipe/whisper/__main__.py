"""Runs every step that the work folder does not show as done, then exports the model."""

from argparse import ArgumentParser
from pathlib import Path

from ..common import alignment, corpus
from . import orders, sentences, training, vocabulary
from .export import export
from .mix import Mix
from .network import Whisper
from .rounds import ROUNDS


def main() -> None:
    parser = ArgumentParser(prog="python -m models.recipe.whisper", description="Adapts Whisper to the game.")
    parser.add_argument("recordings", type=Path, help="the folder of recordings, with index.tsv and more.tsv")
    parser.add_argument("voices", type=Path, help="the folder of Piper and Kokoro voices")
    parser.add_argument("work", type=Path, help="where to keep finished steps (about 5 GB)")
    parser.add_argument("model", type=Path, help="the folder to write")
    parser.add_argument("--size", choices=("tiny", "base"), default="base")
    parser.add_argument(
        "--minutes",
        type=float,
        nargs=len(ROUNDS),
        default=[each.minutes for each in ROUNDS],
        help="how long to train in each round",
    )
    parser.add_argument("--cores", type=int, choices=(1, 2), default=2)
    args = parser.parse_args()

    recorded, coffee = (args.work / "clips" / name for name in ("recordings", "coffee"))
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
    pieces = vocabulary.pieces(words | sentences.all_words())
    tokens = {piece: token for token, piece in enumerate(pieces)}
    network = Whisper(args.size, [*pieces.values()])
    synthetic: list[Path] = []
    for number, (each, minutes) in enumerate(zip(ROUNDS, args.minutes, strict=True)):
        for batch in each.batches:
            synthetic.append(store := recorded.with_name(f"{batch.name}-{batch.seed}"))
            if not corpus.is_saved(store):
                print(f"Synthesising {store.name}.")
                corpus.save(batch.clips(sentences.near_misses(words), args.voices), store)
        mix = Mix([recorded, coffee], synthetic, each.voices)
        checkpoint = args.work / f"{args.size}-{number + 1}.pt"
        training.train(network, tokens, mix, checkpoint, minutes, args.cores, number * 1_000_000)
    export(network, [*pieces], args.model)
    print(f"Wrote {args.model}.")


if __name__ == "__main__":
    main()
