"""Show that a player on Windows, macOS or Linux needs no compiler: every dependency resolves to a wheel.

It needs the network and uv (`pip install uv`), because pip evaluates markers only for the system it runs on.
"""

import shutil
import subprocess
import sys
from pathlib import Path

PLATFORMS = (
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-manylinux_2_36",
    "aarch64-manylinux_2_36",
)
PYTHONS = ("3.11", "3.12", "3.13")
PURE_SOURCE = "srt"
"""Vosk requires it. It has no wheel, but is one Python file."""


def resolves(uv: str, platform: str, python: str) -> bool:
    command = [uv, "pip", "compile", "--quiet", "--no-header", "--no-annotate", "pyproject.toml"]
    command += ["--python-platform", platform, "--python-version", python]
    command += ["--only-binary", ":all:", "--no-binary", PURE_SOURCE]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    outcome = " ".join(done.stderr.split()) if done.returncode else f"{done.stdout.count('==')} packages"
    print(f"{platform}, Python {python}: {outcome}", flush=True)
    return done.returncode == 0


def main() -> int:
    uv = shutil.which("uv", path=str(Path(sys.executable).parent)) or shutil.which("uv")
    if not uv:
        sys.exit("This needs uv: pip install uv")
    results = [resolves(uv, platform, python) for platform in PLATFORMS for python in PYTHONS]
    print(f"{sum(results)} of {len(results)} resolve.")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
