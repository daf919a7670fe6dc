from pathlib import Path

import pytest

from playbyear.models import speech, voices
from playbyear.models.problem import ModelProblem
from support.downloads import SKELETON


def make(folder, names=SKELETON):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    return folder


def test_with_nothing_installed_there_is_the_bundled_model(tmp_path):
    assert speech.installed(tmp_path / "absent") == {"bundled": speech.BUNDLED}
    assert speech.find("", tmp_path).samefile(speech.BUNDLED)
    assert voices.installed(tmp_path / "absent") == {}


def test_only_whole_models_and_voices_are_listed(tmp_path):
    make(tmp_path / "models/whole")
    make(tmp_path / "models/half", SKELETON[:2])
    make(tmp_path, ["models/notes.txt", "voices/half/half.onnx"])
    assert list(speech.installed(tmp_path)) == ["bundled", "whole"]
    assert voices.installed(tmp_path) == {}


def test_a_model_is_found_by_name_in_any_case_or_by_its_folder(tmp_path, monkeypatch):
    model = make(tmp_path / "models/Mine")
    monkeypatch.chdir(tmp_path)
    assert speech.find("mINE", tmp_path) == speech.find("models/Mine", tmp_path) == model


def test_the_older_flat_layout_is_a_model(tmp_path):
    assert not speech.fault_of(make(tmp_path, [Path(name).name for name in SKELETON]))


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ([], "no speech model or folder called"),
        (["model"], "not a folder"),
        (["model/am/final.mdl"], "lacks conf/mfcc"),
        (["model/am/final.mdl", "model/graph/HCLG.fst"], "small or lgraph"),
    ],
)
def test_an_unusable_choice_is_explained(tmp_path, names, cause):
    with pytest.raises(ModelProblem, match=cause):
        speech.find(str(make(tmp_path, names) / "model"), tmp_path)


@pytest.mark.parametrize("choice", ["a" * 5000, "a\0b"])
def test_an_impossible_path_is_just_missing(tmp_path, choice):
    with pytest.raises(ModelProblem, match="no speech model"):
        speech.find(choice, tmp_path)
