import random
import stat
import struct
import zipfile
from contextlib import suppress

import pytest

from playbyear.models import archive
from playbyear.models.problem import ModelProblem
from support.downloads import files_in, skeleton, zipped


def unpack(data, tmp_path):
    (tmp_path / "model.zip").write_bytes(data)
    archive.unpack(tmp_path / "model.zip", tmp_path / "deep" / "out")
    return tmp_path / "deep" / "out"


def claiming(size, data):
    """The same zip file, with its first entry's size misstated in the index."""
    field = data.index(b"PK\1\2") + 24
    return data[:field] + struct.pack("<I", size) + data[field + 4 :]


def link():
    entry = zipfile.ZipInfo("link")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def test_files_and_folders_come_out_as_they_went_in(tmp_path):
    big = bytes(5_000_000)
    out = unpack(zipped({"a/": b"", "a/b/c.txt": b"sea", "a\\é.txt": big}), tmp_path)
    assert files_in(out) == ["a/b/c.txt", "a/é.txt"]
    assert (out / "a/é.txt").read_bytes() == big


@pytest.mark.parametrize(
    "name", ["../out.txt", "a/../../out.txt", "..\\out.txt", ".. /out.txt", "C:out", "a/b:c"]
)
def test_nothing_is_written_if_any_name_leads_outside(tmp_path, name):
    with pytest.raises(ModelProblem, match="outside its own folder"):
        unpack(zipped({"fine.txt": b"", name: b""}), tmp_path)
    assert files_in(tmp_path) == ["model.zip"]


def test_an_absolute_name_is_refused(tmp_path):
    with pytest.raises(ModelProblem, match="outside its own folder"):
        unpack(zipped({str(tmp_path / "out.txt"): b""}), tmp_path)
    assert files_in(tmp_path) == ["model.zip"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({link(): b".."}), "a link"),
        (lambda: claiming(2_000_000_000, zipped({"bomb": b"0"})), "limit of 1000 megabytes"),
        (lambda: zipped({str(number): b"" for number in range(1001)}), "limit of 1000 files"),
        (lambda: zipped({f"{number:060000}": b"" for number in range(40)}), "limit of 1000 files"),
        (lambda: zipped({"a/" * 500 + "b": b""}), "nested deeper"),
        (lambda: zipped({"a": b"a"}, zipfile.ZIP_BZIP2), "unusual compression"),
        (lambda: zipped(skeleton())[:-30], "damaged"),
        (lambda: b"<html>Please log in</html>", "not a zip file"),
        (lambda: b"", "not a zip file"),
    ],
)
def test_a_bad_archive_is_refused_before_anything_is_written(tmp_path, make, cause):
    with pytest.raises(ModelProblem, match=cause):
        unpack(make(), tmp_path)
    assert files_in(tmp_path) == ["model.zip"]


def test_a_bomb_that_understates_its_size_writes_no_more_than_it_states(tmp_path):
    with pytest.raises(ModelProblem, match="damaged"):
        unpack(claiming(10, zipped({"bomb": bytes(20_000_000)}, zipfile.ZIP_DEFLATED)), tmp_path)
    assert (tmp_path / "deep/out/bomb").stat().st_size <= 10


def test_a_file_with_a_folders_name_is_damage(tmp_path):
    with pytest.raises(ModelProblem, match="damaged"):
        unpack(zipped({"a": b"", "a/b": b""}), tmp_path)


def test_random_damage_gets_a_sentence_or_stays_inside(tmp_path):
    chance = random.Random(1)
    whole = zipped(skeleton(), zipfile.ZIP_DEFLATED)
    for _ in range(400):
        damaged = bytearray(whole)
        for _ in range(3):
            damaged[chance.randrange(len(whole))] = chance.randrange(256)
        with suppress(ModelProblem):
            unpack(damaged, tmp_path)
    assert {name for name in files_in(tmp_path) if not name.startswith("deep/out/")} == {"model.zip"}
