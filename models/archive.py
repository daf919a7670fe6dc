"""Unpacks a zip file that may be damaged, or made to do harm."""

import io
import shutil
import stat
import zlib
from pathlib import Path, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from .download import MEGABYTE
from .problem import ModelProblem

UNPACKED_LIMIT = 1000 * MEGABYTE
ENTRY_LIMIT = 1000
DEPTH_LIMIT = 10
_INDEX_LIMIT = 2 * MEGABYTE
_ENCRYPTED = 1
# The last three mean that one name is both a file and a folder.
_DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError),
    *(FileExistsError, NotADirectoryError, IsADirectoryError),
)


def unpack(archive: Path, folder: Path) -> None:
    """Writes only plain files, only inside the folder, and nothing until every entry has been checked."""
    try:
        with _SmallReads(io.FileIO(archive)) as file, ZipFile(file) as packed:
            entries = packed.infolist()
            if len(entries) > ENTRY_LIMIT:
                raise _too_many()
            # zipfile never gives more of an entry than its stated size.
            if sum(entry.file_size for entry in entries) > UNPACKED_LIMIT:
                limit = UNPACKED_LIMIT // MEGABYTE
                raise ModelProblem(f"The archive would unpack to more than the limit of {limit} megabytes.")
            places = {_place_of(entry): entry for entry in entries}
            for place, entry in places.items():
                if not entry.is_dir():
                    (folder / place).parent.mkdir(parents=True, exist_ok=True)
                    with packed.open(entry) as source, (folder / place).open("wb") as target:
                        shutil.copyfileobj(source, target)
    except _DAMAGE as error:
        raise ModelProblem("The archive is damaged, or is not a zip file.") from error


def _place_of(entry: ZipInfo) -> Path:
    if entry.header_offset < 0:
        raise BadZipFile
    # Windows's rules are the stricter: they know both slashes, and drives.
    path = PureWindowsPath(entry.filename)
    if path.anchor or not path.parts or any(":" in part or not part.strip(". ") for part in path.parts):
        raise ModelProblem("The archive is unsafe: it would write outside its own folder.")
    if len(path.parts) > DEPTH_LIMIT:
        raise ModelProblem(f"The archive's folders are nested deeper than the limit of {DEPTH_LIMIT}.")
    if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        raise ModelProblem("The archive is unsafe: it holds a link or a device.")
    # zipfile puts no bound on the memory that the other methods take.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or entry.flag_bits & _ENCRYPTED:
        raise ModelProblem("The archive has a password or an unusual compression: unpack it yourself.")
    return Path(*path.parts)


def _too_many() -> ModelProblem:
    return ModelProblem(f"The archive holds more than the limit of {ENTRY_LIMIT} files.")


class _SmallReads(io.BufferedReader):
    """zipfile reads the whole index at once, before its entries can be counted. This refuses a vast one."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > _INDEX_LIMIT:
            raise _too_many()
        return super().read(size)
