import os
from pathlib import Path

import pytest

from playbyear.models import speech, voices
from playbyear.models.installing import UNFINISHED, install_model, install_voice
from playbyear.models.problem import ModelProblem
from support.downloads import Server, files_in, skeleton, zipped


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Server() as running:
        yield running


def install(server, folder, files, try_out=lambda model: None):
    install_model("mine", server.offer("mine.zip", zipped(files)), folder, print, try_out)


def weights(folder):
    return (speech.find("mine", folder) / "am/final.mdl").read_bytes()


@pytest.mark.parametrize("files", [skeleton(), skeleton(""), skeleton() | {"__MACOSX/._model": b""}])
def test_a_model_is_found_however_it_was_packed(server, tmp_path, files):
    install(server, tmp_path, files)
    assert weights(tmp_path) == b"hollow"
    assert not files_in(tmp_path / UNFINISHED)


@pytest.mark.parametrize(("files", "cause"), [({}, "empty"), ({"model/README": b""}, "lacks am/final")])
def test_an_archive_with_no_model_leaves_nothing(server, tmp_path, files, cause):
    with pytest.raises(ModelProblem, match=cause):
        install(server, tmp_path, files)
    assert not files_in(tmp_path)


def test_installing_again_replaces_the_model(server, tmp_path):
    install(server, tmp_path, skeleton(data=b"old"))
    install(server, tmp_path, skeleton(data=b"new"))
    assert weights(tmp_path) == b"new"


def test_ctrl_c_keeps_the_earlier_model(server, tmp_path):
    def interrupt(_):
        raise KeyboardInterrupt

    install(server, tmp_path, skeleton(data=b"old"))
    with pytest.raises(KeyboardInterrupt):
        install(server, tmp_path, skeleton(data=b"new"), interrupt)
    assert weights(tmp_path) == b"old"
    assert not files_in(tmp_path / UNFINISHED)


def test_the_earlier_model_is_put_back_if_the_new_one_cannot_be_moved(server, tmp_path, monkeypatch):
    def rename(path, target):
        if "unpacked" in path.parts:
            raise PermissionError
        return really_rename(path, target)

    install(server, tmp_path, skeleton(data=b"old"))
    really_rename = Path.rename
    monkeypatch.setattr(Path, "rename", rename)
    with pytest.raises(PermissionError):
        install(server, tmp_path, skeleton(data=b"new"))
    assert weights(tmp_path) == b"old"


def test_what_a_killed_install_left_is_cleared_but_a_running_one_is_not(server, tmp_path):
    for name in ("install-killed", "install-running"):
        (tmp_path / UNFINISHED / name).mkdir(parents=True)
    os.utime(tmp_path / UNFINISHED / "install-killed", (0, 0))
    install(server, tmp_path, skeleton())
    assert [left.name for left in (tmp_path / UNFINISHED).iterdir()] == ["install-running"]


def test_a_voice_is_installed_with_both_its_files_or_neither(server, tmp_path):
    network = server.offer("ada.onnx", b"network")
    missing = server.offer("ada.onnx.json", b"{}", lambda request: request.send_error(404))
    with pytest.raises(ModelProblem):
        install_voice("ada", [network, missing], tmp_path, print)
    assert not files_in(tmp_path)
    install_voice("ada", [network, server.offer("ada.onnx.json", b"{}")], tmp_path, print)
    assert voices.installed(tmp_path) == {"ada": tmp_path / "voices/ada/ada.onnx"}
