"""The decoders' process: damaged models, crashes and odd paths."""

import os
import shutil
import sys
from contextlib import closing

import psutil
import pytest

from playbyear.models.speech import BUNDLED
from playbyear.voice.ear.recogniser import ModelError, Recogniser
from rigs.voices import PHRASES, spoken

pytestmark = pytest.mark.device


def copy_of_model(folder):
    return shutil.copytree(BUNDLED, folder, copy_function=shutil.copyfile)


def started(*arguments):
    """A recogniser, and its child process."""
    before = {*psutil.Process().children()}
    recogniser = Recogniser(*arguments)
    [child] = {*psutil.Process().children()} - before
    return recogniser, child


def best_answer(recogniser):
    answers, _, _ = recogniser.read(spoken("seven"), PHRASES)
    return answers[0].words


@pytest.mark.parametrize("name", ["graph/HCLr.fst", "conf/fbank.conf", "am/final.mdl"])
def test_a_model_with_half_a_file_is_refused(tmp_path, name):
    file = copy_of_model(tmp_path / "model") / name
    os.truncate(file, file.stat().st_size // 2)
    with pytest.raises(ModelError, match="is damaged"):
        Recogniser(tmp_path / "model", None)


def test_a_decoder_that_dies_is_replaced_and_the_words_are_not_lost():
    recogniser, child = started(BUNDLED, None)
    with closing(recogniser):
        child.kill()
        assert best_answer(recogniser) == ("seven",)


def test_a_decoder_that_cannot_be_replaced_is_a_model_error(tmp_path):
    recogniser, child = started(copy_of_model(tmp_path / "model"), None)
    (tmp_path / "model/am/final.mdl").write_text("no network")
    child.kill()
    with pytest.raises(ModelError, match="is damaged"):
        best_answer(recogniser)


def test_closing_ends_the_child():
    recogniser, child = started(BUNDLED, None)
    recogniser.close()
    assert not child.is_running()


@pytest.mark.parametrize("files", [(), ("pieces.txt", "encoder.onnx", "decoder.onnx")])
def test_vosk_listens_alone_if_whisper_is_missing_or_damaged(tmp_path, files):
    for name in files:
        (tmp_path / name).write_text("<end>|<start>|<plain>")
    with closing(Recogniser(BUNDLED, tmp_path)) as recogniser:
        assert not recogniser.wait_for_whisper()
        assert best_answer(recogniser) == ("seven",)


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems have no paths that are not Unicode.")
def test_a_model_loads_from_a_path_that_is_not_utf_8(tmp_path):
    folder = copy_of_model(tmp_path / os.fsdecode("Zoë".encode("latin-1")))
    with closing(Recogniser(folder, None)) as recogniser:
        assert best_answer(recogniser) == ("seven",)
