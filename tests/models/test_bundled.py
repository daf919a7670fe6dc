import pytest

from playbyear.dialogue.vocabulary import spoken_words
from playbyear.models.speech import BUNDLED
from playbyear.voice.ear.decoders.decoys import DECOYS
from playbyear.voice.ear.recogniser import Recogniser


@pytest.mark.parametrize("words", [spoken_words(), {*DECOYS, "[unk]"}], ids=["grammar", "decoys"])
def test_the_model_knows_every_word_that_the_game_listens_for(words):
    missing = words - {*Recogniser(BUNDLED, whisper=None).known(words)}
    assert not missing, "Add the words to the model: see models/recipe/README.md."


def test_the_model_is_at_most_15_megabytes():
    assert sum(file.stat().st_size for file in BUNDLED.rglob("*") if file.is_file()) <= 15_000_000
