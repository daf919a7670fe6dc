import errno
import os
import subprocess
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from playbyear.app.errors import Problem
from playbyear.app.storage.files import config_folder, data_folder, read_text, write_whole
from playbyear.app.text import decoded, plain

posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX files")


def test_the_home_variable_holds_everything(monkeypatch, tmp_path):
    monkeypatch.setenv("PLAYBYEAR_HOME", str(tmp_path))
    assert config_folder() == data_folder() == tmp_path
    monkeypatch.setenv("PLAYBYEAR_HOME", "")
    assert config_folder().name == data_folder().name == "playbyear"


def test_writing_makes_folders_and_leaves_only_the_file(tmp_path):
    path = tmp_path / "Zoë's games" / "saves" / "a.json"
    write_whole(path, "old")
    write_whole(path, "né\n")
    assert path.read_bytes() == "né\n".encode()
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("code", "cause"),
    [(errno.ENOSPC, "the disk is full"), (errno.EROFS, "read-only"), (errno.EACCES, "read-only")],
)
def test_a_failed_write_names_its_cause_and_keeps_the_old_file(tmp_path, monkeypatch, code, cause):
    def fail(_):
        raise OSError(code, os.strerror(code))

    path = tmp_path / "a"
    write_whole(path, "old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(Problem, match=cause):
        write_whole(path, "new")
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


@posix
def test_a_write_that_the_system_cuts_short_keeps_the_old_file(tmp_path):
    path = tmp_path / "a"
    path.write_text("old")
    program = """if True:
        import pathlib, resource, sys
        from playbyear.app.storage.files import write_whole
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
        write_whole(pathlib.Path(sys.argv[1]), "x" * 1000)"""
    done = subprocess.run([sys.executable, "-c", program, path], capture_output=True, text=True)
    assert done.stderr.endswith("no room is left for it.\n")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("a", "old")]


def test_something_in_the_way_is_named(tmp_path):
    (tmp_path / "a").touch()
    with pytest.raises(Problem, match="a file is in the place of its folder"):
        write_whole(tmp_path / "a" / "b", "")
    with pytest.raises(Problem, match="it is a folder"):
        write_whole(tmp_path, "")


@posix
def test_links_and_permissions_survive_a_write(tmp_path):
    kept, link = tmp_path / "kept", tmp_path / "link"
    kept.touch(0o600)
    link.symlink_to(kept)
    write_whole(link, "new")
    assert link.is_symlink()
    assert (kept.read_text(), kept.stat().st_mode & 0o777) == ("new", 0o600)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_text_as_editors_save_it(tmp_path, encoding, end):
    (tmp_path / "a").write_bytes(f"Zoë’s{end}game{end}".encode(encoding))
    assert read_text(tmp_path / "a", 100) == "Zoë’s\ngame\n"


@pytest.mark.parametrize(
    "start", ["# Маша", "# €5", "# ÉÉ", "#", "# " + "上" * 40, "# coding: cp1252 é", "#é"]
)
@pytest.mark.parametrize("rest", ["", "\n", "\nrate = 200\n", '\nplayers = ["Zoë"]\n'])
def test_no_odd_start_makes_a_file_misread(tmp_path, start, rest):
    text = start + rest
    marked = [f"\ufeff{text}".encode(f"utf-{bits}-be") for bits in (16, 32)]
    encodings = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
    if text.encode("cp1252", "ignore").decode("cp1252") == text:
        encodings.append("cp1252")
    for data in (*marked, *map(text.encode, encodings)):
        (tmp_path / "a").write_bytes(data)
        assert read_text(tmp_path / "a", 1000) == text


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
@example("€5")
@example("ÉÉ")
def test_valid_utf_8_is_always_read_as_utf_8(text):
    assert decoded(text.encode()) == decoded(text.encode("utf-8-sig")) == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"x" * 101, "limit of 100 bytes"),
        (b"\xff\xfea\0b", "cut short"),
        (b"RIFF\0\0", "not text"),
        (b"\x81", "not text"),
    ],
)
def test_what_is_not_a_small_text_is_refused(tmp_path, data, cause):
    (tmp_path / "a").write_bytes(data)
    with pytest.raises(Problem, match=cause):
        read_text(tmp_path / "a", 100)


@posix
def test_folders_pipes_and_missing_files_are_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name, cause in [("", "a folder"), ("pipe", "not an ordinary file"), ("gone", "no such file")]:
        with pytest.raises(Problem, match=cause):
            read_text(tmp_path / name, 100)


def test_plain_text_keeps_every_script_and_no_control():
    assert plain("A\x1b[2J\x9b\x00\u202e\u2066\udc80B\nC\tD\u2028E") == "A[2JB C D E"
    assert plain("Zoë 美 می\u200cخواهم") == "Zoë 美 می\u200cخواهم"
