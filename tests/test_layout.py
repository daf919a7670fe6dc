"""The rules that keep the folders apart, the package whole, and the product portable."""

import ast
import sys
import tomllib
from importlib.util import resolve_name
from pathlib import Path

import pytest

from playbyear.dialogue.games.catalogue import GAMES

ROOT = Path(__file__).parents[1]
PACKAGES = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"][
    "packages"
]
GAME_PACKAGES = [f"playbyear.{parent}.{game}" for parent in ("core", "dialogue.games") for game in GAMES]
MAY_IMPORT = {
    "core": ("core",),
    "dialogue": ("dialogue", "core"),
    "models": ("models",),
    "portaudio": ("portaudio",),
    "voice": ("voice", "models", "portaudio"),
    "audio": ("audio", "models", "portaudio", "dialogue.line", "dialogue.tones"),
    "app": ("app", "audio", "core", "dialogue", "models", "portaudio", "voice"),
}
IMPURE = {"asyncio", "datetime", "os", "pathlib", "queue", "socket", "subprocess", "threading", "time"}
ONE_SYSTEM_ONLY = {"curses", "fcntl", "grp", "msvcrt", "pty", "pwd", "resource", "termios", "tty", "winreg"}


def modules(folder=""):
    """Each shipped module's package and file."""
    for package in (*PACKAGES, *GAME_PACKAGES):
        if f"{package}.".startswith(f"playbyear.{folder}"):
            yield from ((package, file) for file in ROOT.joinpath(*package.split(".")[1:]).glob("*.py"))


def imports(package, nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{source}.{alias.name}" for alias in node.names)


def imported_by(folder):
    for package, file in modules(folder):
        for name in imports(package, ast.walk(ast.parse(file.read_bytes()))):
            yield file.relative_to(ROOT).as_posix(), name


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_a_folder_imports_only_what_it_may(folder):
    allowed = tuple(f"playbyear.{name}." for name in MAY_IMPORT[folder])
    ours = [(file, name) for file, name in imported_by(folder) if name.startswith("playbyear.")]
    assert ours
    assert [(file, name) for file, name in ours if not f"{name}.".startswith(allowed)] == []


@pytest.mark.parametrize("folder", ["core", "dialogue"])
def test_rules_and_words_need_no_library_device_clock_or_thread(folder):
    allowed = sys.stdlib_module_names - IMPURE | {"playbyear"}
    assert [(file, name) for file, name in imported_by(folder) if name.split(".")[0] not in allowed] == []


def test_the_list_of_packages_matches_the_folders():
    found = {
        ".".join(("playbyear", *file.parent.relative_to(ROOT).parts))
        for folder in MAY_IMPORT
        for file in (ROOT / folder).rglob("*.py")
    }
    tools = ("playbyear.models.recipe", "playbyear.models.heads")
    assert sorted((*PACKAGES, *GAME_PACKAGES)) == sorted(
        {"playbyear"} | {name for name in found if not name.startswith(tools)}
    )


def test_no_stray_module_ships_from_the_root():
    assert {file.name for file in ROOT.glob("*.py")} == {"__init__.py", "__main__.py"}


def test_no_module_imports_what_only_one_system_has_unguarded():
    for package, file in modules():
        unguarded = {name.split(".")[0] for name in imports(package, ast.parse(file.read_bytes()).body)}
        assert not unguarded & ONE_SYSTEM_ONLY, file


def test_a_game_is_named_only_in_its_own_folders_and_the_list_of_games():
    """`hear` and `check` ask Snowstorm's question on purpose."""
    outside = {
        file
        for folder in MAY_IMPORT
        for file, name in imported_by(folder)
        for game in GAMES
        if game in name.split(".") and game not in file.split("/")
    }
    assert outside == {"dialogue/games/catalogue.py", "app/cli/hear.py", "app/cli/checkup.py"}


def test_no_two_classes_outside_the_games_share_a_name():
    files = [file for package, file in modules() if package not in GAME_PACKAGES]
    classes = [
        node.name
        for file in files
        for node in ast.parse(file.read_bytes()).body
        if isinstance(node, ast.ClassDef)
    ]
    # The verdict spells out what it needs of a hearing, since it may not import the ear.
    assert {name for name in classes if classes.count(name) > 1} <= {"Hearing", "Reading"}
