"""Fetches one file, within limits of size and time, and checks its sum."""

import hashlib
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from http.client import HTTPException, HTTPResponse, InvalidURL
from pathlib import Path, PurePosixPath
from ssl import SSLError
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from .problem import ModelProblem

MEGABYTE = 1_000_000
SIZE_LIMIT = 500 * MEGABYTE
SILENCE_SECONDS = 20
TOTAL_SECONDS = 3600
# Progress is read aloud by screen readers, so it is told only this often.
REPORT_SECONDS = 5
# Python from python.org comes with no certificates on macOS.
_CERTIFICATES = ", so run Install Certificates in Python's folder" if sys.platform == "darwin" else ""

Report = Callable[[str], None]


@dataclass(frozen=True)
class Download:
    """The addresses are tried in turn."""

    addresses: tuple[str, ...]
    sha256: str

    @property
    def name(self) -> str:
        return PurePosixPath(urlsplit(self.addresses[0]).path).name

    def matches(self, file: Path) -> bool:
        with file.open("rb") as opened:
            return hashlib.file_digest(opened, "sha256").hexdigest() == self.sha256.lower()


def fetch(download: Download, file: Path, report: Report) -> None:
    """Writes the file, or raises ModelProblem about the last address. A failed write raises OSError."""
    for number, address in enumerate(download.addresses, 1):
        try:
            with file.open("wb") as written:
                written.writelines(_blocks(address, report))
            if download.matches(file):
                return
            raise ModelProblem("The download is damaged or is not the expected file: its checksum differs.")
        except ModelProblem as problem:
            if number == len(download.addresses):
                raise
            report(str(problem))
            report("Trying another address.")


def _blocks(address: str, report: Report) -> Iterator[bytes]:
    try:
        request = Request(address, headers={"User-Agent": "playbyear"})
        with urlopen(request, timeout=SILENCE_SECONDS) as response:
            yield from _within_limits(response, report)
    except (OSError, HTTPException, ValueError) as error:
        raise ModelProblem(f"The download failed: {_cause_of(error)}.") from error


def _within_limits(response: HTTPResponse, report: Report) -> Iterator[bytes]:
    promised, received = response.length or 0, 0
    began = reported = time.monotonic()
    while max(promised, received) <= SIZE_LIMIT:
        # read1 returns whatever has come, so a trickle cannot outlast the time limit.
        if not (block := response.read1(MEGABYTE)):
            if received < promised:
                raise ModelProblem("The download was cut short: try again.")
            return
        received += len(block)
        yield block
        now = time.monotonic()
        if now - began > TOTAL_SECONDS:
            raise ModelProblem(f"The download took longer than the limit of {TOTAL_SECONDS // 60} minutes.")
        if now - reported >= REPORT_SECONDS:
            reported = now
            report(
                f"{100 * received // promised} percent." if promised else f"{received // MEGABYTE} megabytes."
            )
    raise ModelProblem(f"The download is larger than the limit of {SIZE_LIMIT // MEGABYTE} megabytes.")


def _cause_of(error: Exception) -> str:
    if isinstance(error, HTTPError):
        return "the server " + ("has no such file" if error.code == 404 else f"answered error {error.code}")
    match error.reason if isinstance(error, URLError) else error:
        case TimeoutError():
            return f"the server was silent for {SILENCE_SECONDS} seconds"
        case SSLError():
            return f"the secure connection broke or could not be trusted{_CERTIFICATES}"
        case ValueError() | InvalidURL():
            return "the address is not valid"
        case HTTPException() | ConnectionResetError():
            return "the server broke off"
        case _:
            return "the server cannot be reached, so check the internet connection"
