"""What a sentence-embedding model would add to the rules. It needs tokenizers 0.22 and huggingface_hub.

Where the rules understand nothing, the nearest tuning phrasing's command stands in, if it is near enough.
It may answer a harmless query or ask back, as the game's own guesses may.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

from playbyear.dialogue.engine.verdict import Verdict
from playbyear.dialogue.language.commands import COMMANDS
from playbyear.dialogue.language.words import typed_words
from rigs.chat import Chat

from .scoring import NOTHING, Result, Row, report, rows, score

MODEL = "Xenova/all-MiniLM-L6-v2"


def embedder() -> Callable[[Sequence[str]], NDArray[np.float32]]:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.no_padding()
    network = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model_quantized.onnx"))

    def embed(text: str) -> NDArray[np.float32]:
        ids = np.array([tokenizer.encode(text).ids])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = network.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)

    return lambda texts: np.stack([embed(text) for text in texts])


def stand_in(command: str, chat: Chat) -> None:
    words = typed_words(command)
    meaning = chat.question.grammar.meaning(words)
    doubtful = meaning in chat.question.meanings or chat.question.is_costly(meaning)
    chat.say(" ".join(words), Verdict.ASK if doubtful else Verdict.ACT)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", default="report")
    parser.add_argument("--examples", default="tuning")
    parser.add_argument("--nearness", type=float, default=0.5)
    args = parser.parse_args()
    embed, examples = embedder(), rows(args.examples)
    points = embed([each.phrase for each in examples])
    rules, both = list[tuple[Row, Result]](), list[tuple[Row, Result]]()
    for row in rows(args.name):
        result, reply = score(row, lambda chat, row=row: chat.type(row.phrase))
        rules.append((row, result))
        if reply.startswith("I did not understand"):
            # An answer belongs to its own question, but a command is the same everywhere.
            usable = [
                each.scene == row.scene or each.means.partition("|")[0] in COMMANDS.meanings
                for each in examples
            ]
            nearness = np.where(usable, points @ embed([row.phrase])[0], -1)
            nearest = examples[int(nearness.argmax())].means.partition("|")[0]
            if nearness.max() >= args.nearness and nearest != NOTHING:
                result, _ = score(row, partial(stand_in, nearest))
        both.append((row, result))
    for title, results in (("Rules alone", rules), ("With likeness", both)):
        print(f"{title}:")
        report(results, by_scene=False)


if __name__ == "__main__":
    main()
