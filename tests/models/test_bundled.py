import pytest

from playbyear.dialogue.vocabulary import spoken_words
from playbyear.models.speech import BUNDLED, WHISPER
from playbyear.voice.ear.decoders.decoys import DECOYS
from playbyear.voice.ear.recogniser import Recogniser


@pytest.mark.parametrize("words", [spoken_words(), {*DECOYS, "[unk]"}], ids=["grammar", "decoys"])
def test_the_model_knows_every_word_that_the_game_listens_for(words):
    missing = words - {*Recogniser(BUNDLED, whisper=None).known(words)}
    assert not missing, "Add the words to the model: see models/recipe/README.md."


def test_the_model_is_at_most_15_megabytes():
    assert sum(file.stat().st_size for file in BUNDLED.rglob("*") if file.is_file()) <= 15_000_000


def test_whisper_is_at_most_60_megabytes_with_no_file_over_50_and_has_its_licence():
    sizes = {file.name: file.stat().st_size for file in WHISPER.iterdir()}
    assert sum(sizes.values()) <= 60_000_000
    assert max(sizes.values()) <= 50_000_000
    assert "LICENSE" in sizes
