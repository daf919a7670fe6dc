import os
import shutil
from argparse import ArgumentParser

import pytest

from playbyear.app.cli import models as command
from playbyear.app.errors import Problem
from playbyear.app.storage.settings_file import SettingsFile
from playbyear.models import catalogue, speech, voices
from support.downloads import Server, bundled_files, files_in, skeleton, zipped


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYBYEAR_HOME", str(tmp_path / "my home"))
    return tmp_path / "my home"


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Server() as running:
        yield running


@pytest.fixture
def models(home, capfd):
    """Runs the command, and returns its lines. Nothing else may reach the terminal, even from C."""

    def run(*arguments):
        parser = ArgumentParser()
        command.add_arguments(parser)
        assert command.run(parser.parse_args(arguments)) == 0
        out, err = capfd.readouterr()
        assert not err and "\r" not in out and "\x1b" not in out
        return out.splitlines()

    return run


@pytest.fixture
def offered_voices(server, monkeypatch):
    for name in catalogue.VOICES:
        files = server.offer(f"{name}.onnx", b"network"), server.offer(f"{name}.onnx.json", b"{}")
        monkeypatch.setitem(catalogue.VOICES, name, catalogue.Offer("a voice", 1, files))


def settings():
    return SettingsFile().load()[0]


def offer_model(server, monkeypatch, files):
    download = server.offer("small.zip", zipped(files))
    monkeypatch.setitem(catalogue.MODELS, "vosk-small", catalogue.Offer("a model", 1, (download,)))


def test_the_list_shows_what_is_in_use_and_on_offer_and_writes_nothing(models, home):
    lines = models()
    assert {"bundled: in use.", "system: in use."} <= {*lines}
    assert any(line.startswith("vosk-small: not installed, 41 megabytes") for line in lines)
    assert not home.exists()


def test_a_model_is_installed_chosen_and_removed(models, server, monkeypatch, home):
    offer_model(server, monkeypatch, bundled_files())
    assert "Installed vosk-small." in models("install", "vosk-small")
    assert settings().model == ""
    models("use", "Vosk-Small")
    assert speech.find(settings().model, home) == home / "models/vosk-small"
    assert {"vosk-small: in use.", "bundled: installed."} <= {*models("list")}
    models("remove", "vosk-small")
    assert settings().model == ""
    assert files_in(home) == ["settings.toml"]


def test_a_model_is_installed_from_an_address_with_its_checksum(models, server, home):
    download = server.offer("some/Other-0.1.zip", zipped(bundled_files()))
    with pytest.raises(Problem, match="needs its checksum"):
        models("install", download.addresses[0])
    with pytest.raises(Problem, match="checksum differs"):
        models("install", download.addresses[0], "--sha256", "0" * 64)
    assert not files_in(home)
    models("install", download.addresses[0], "--sha256", download.sha256.upper())
    assert list(speech.installed(home)) == ["bundled", "other-0.1"]


def test_a_model_that_vosk_cannot_load_is_not_kept(models, server, monkeypatch, home):
    offer_model(server, monkeypatch, skeleton())
    with pytest.raises(Problem, match="damaged"):
        models("install", "vosk-small")
    assert not files_in(home)


def test_any_model_folder_can_be_chosen_and_is_missed_when_it_goes(models, tmp_path, monkeypatch):
    shutil.copytree(speech.BUNDLED, tmp_path / "our model")
    monkeypatch.chdir(tmp_path)
    models("use", "our model")
    assert settings().model == str(tmp_path / "our model")
    shutil.rmtree(tmp_path / "our model")
    assert f"{tmp_path / 'our model'}: chosen, but missing." in models()
    models("use", "bundled")
    assert settings().model == ""


@pytest.mark.parametrize(("name", "size"), [("graph/HCLr.fst", 200_000), ("conf/fbank.conf", 50)])
def test_a_model_that_loads_but_cannot_decode_is_not_chosen(models, tmp_path, name, size):
    model = shutil.copytree(speech.BUNDLED, tmp_path / "model", copy_function=shutil.copyfile)
    os.truncate(model / name, size)
    with pytest.raises(Problem, match="damaged"):
        models("use", str(model))
    assert "bundled: in use." in models("list")


def test_words_that_a_model_lacks_are_named(models, tmp_path):
    words = shutil.copytree(speech.BUNDLED, tmp_path / "model") / "graph/words.txt"
    words.write_text(words.read_text().replace("\nrudolph ", "\nrudolf-x "))
    assert models("use", str(tmp_path / "model"))[0].endswith("can still be typed: rudolph.")
    words.write_text(words.read_text().replace(" ", "-x "))
    with pytest.raises(Problem, match="English"):
        models("use", str(tmp_path / "model"))


def test_a_voice_is_installed_chosen_and_removed(models, offered_voices):
    models("install", "john")
    models("use", "john")
    assert settings().voice == "john"
    assert {"john: in use.", "system: installed."} <= {*models()}
    models("use", "system")
    assert {"john: installed.", "system: in use."} <= {*models()}
    models("use", "john")
    models("remove", "john")
    assert settings().voice == ""


def test_the_natural_voice_is_the_default_and_only_a_damaged_part_is_fetched_again(
    models, offered_voices, home
):
    assert any(line.endswith("playbyear models install natural") for line in models())
    assert len(models("install", "natural")) == 3
    assert "ljspeech: in use." in models()
    (home / "voices/john/john.onnx").write_bytes(b"net")
    assert models("install", "natural")[:-1] == ["Downloading the natural voice, part 2 of 2: 1 megabytes."]
    assert (home / "voices/john/john.onnx").read_bytes() == b"network"
    models("remove", "natural")
    assert "system: in use." in models()


def test_the_installs_own_voice_serves_every_home_and_can_be_removed(models, offered_voices, monkeypatch):
    with monkeypatch.context() as set_up:
        set_up.setenv("PLAYBYEAR_HOME", str(voices.share_folder()))
        models("install", "natural")
    assert "ljspeech: in use." in models()
    models("remove", "ljspeech")
    assert "john: in use." in models()


def test_a_folder_that_cannot_be_written_is_named(models, server, monkeypatch, home):
    offer_model(server, monkeypatch, skeleton())
    home.touch()
    with pytest.raises(Problem, match=r"Cannot write in .*my home: a file is in the place"):
        models("install", "vosk-small")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("install", "nonesuch"), "give vosk-small, ljspeech, john"),
        (("install", "http://127.0.0.1/bundled.zip"), "is taken"),
        (("install", "http://127.0.0.1/...zip"), "Cannot install"),
        (("use", "natural"), "models install natural"),
        (("use", "vosk-small"), "not installed"),
        (("use", "none\x1b[2Jsuch"), r"called none\[2Jsuch"),
        (("remove", "Bundled"), "cannot be removed"),
        (("remove", ".."), "Nothing called"),
    ],
)
def test_a_wrong_name_gets_a_sentence_and_changes_nothing(models, home, arguments, cause):
    with pytest.raises(Problem, match=cause):
        models(*arguments)
    assert not home.exists()
