"""`playbyear models`: lists, installs, chooses and removes speech models and voices."""

import re
from argparse import ArgumentParser, Namespace
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from ...dialogue.language.words import listed
from ...dialogue.settings import Settings
from ...dialogue.vocabulary import spoken_words
from ...models import speech, voices
from ...models.problem import ModelProblem
from ...models.voices import NATURAL, SYSTEM
from ..errors import Problem, cause_of
from ..session.devices import style_of
from ..storage.files import data_folder
from ..storage.settings_file import SettingsFile
from ..text import plain

BUNDLED = "bundled"
MOST_WORDS_NAMED = 10
_ADDRESS = re.compile(r"https?://[^/]+/(?:[^?#]*/)?(?P<name>[a-z0-9][\w.-]{0,80})\.zip(?:\?.*)?", re.A | re.I)
_SHA256 = re.compile(r"[0-9a-fA-F]{64}")


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", title="actions", metavar="ACTION")
    actions.add_parser("list", help="list speech models and voices; this is the default")
    install = actions.add_parser("install", help="download a speech model or a voice")
    install.add_argument(
        "name", metavar="NAME", help="a name from the list, or the address of a zipped model"
    )
    install.add_argument("--sha256", default="", metavar="SUM", help="the checksum that goes with an address")
    use = actions.add_parser("use", help="choose a speech model or a voice")
    use.add_argument("name", metavar="NAME", help="a name from the list, or any Vosk model folder")
    remove = actions.add_parser("remove", help="delete an installed speech model or voice")
    remove.add_argument("name", metavar="NAME", help="a name from the list")


def run(args: Namespace) -> int:
    folder = data_folder()
    try:
        match args.action:
            case "install":
                _install(args.name, args.sha256, folder)
            case "use":
                _use(args.name, folder)
            case "remove":
                _remove(args.name, folder)
            case _:
                _list(folder)
    except ModelProblem as problem:
        raise Problem(plain(str(problem))) from problem
    except OSError as error:
        raise Problem(plain(f"Cannot write in {folder}: {cause_of(error)}.")) from error
    return 0


def _list(folder: Path) -> None:
    from ...models.catalogue import MODELS, VOICES

    settings, complaints = SettingsFile().load()
    for complaint in complaints:
        _say(complaint)
    model, piper = settings.model or BUNDLED, voices.installed(folder)
    models = dict.fromkeys(speech.installed(folder), "installed")
    models[model] = "in use" if _is_usable(model, folder) else "chosen, but missing"
    narrators = dict.fromkeys([SYSTEM, *piper], "installed")
    style = style_of(settings)
    narrators[style.piper.parent.name if style.piper and not style.system_first else SYSTEM] = "in use"
    for heading, states, offers in (("Speech models", models, MODELS), ("Voices", narrators, VOICES)):
        _say(f"{heading}:")
        for name, state in states.items():
            _say(f"{name}: {state}.")
        for name, offer in offers.items():
            if name not in states:
                _say(f"{name}: not installed, {offer.megabytes} megabytes, {offer.about}.")
    if not {*voices.CAST.values()} <= {*piper}:
        _say(f"The natural voice is {listed(voices.CAST.values())}: playbyear models install natural")
    _say("To download one: playbyear models install NAME")
    _say("To choose one: playbyear models use NAME")


def _install(asked: str, sha256: str, folder: Path) -> None:
    from ...models.catalogue import MODELS, VOICES
    from ...models.download import Download
    from ...models.installing import install_model, install_voice

    name = asked.casefold()
    if name == NATURAL:
        _install_natural(folder)
        return
    if offer := VOICES.get(name):
        _say(f"Downloading {name}, {offer.megabytes} megabytes.")
        install_voice(name, offer.downloads, folder, _say)
    elif offer := MODELS.get(name):
        _say(f"Downloading {name}, {offer.megabytes} megabytes.")
        install_model(name, offer.downloads[0], folder, _say, _try_out)
    elif address := _ADDRESS.fullmatch(asked):
        name = address["name"].casefold()
        if name in (BUNDLED, SYSTEM, NATURAL, *VOICES):
            raise Problem(f"The name {name} is taken: unpack the file yourself, and use its folder.")
        if not _SHA256.fullmatch(sha256):
            raise Problem("An address needs its checksum: add --sha256 and the 64 characters of the sum.")
        _say(f"Downloading {name}.")
        install_model(name, Download((asked,), sha256), folder, _say, _try_out)
    else:
        names = ", ".join([*MODELS, *VOICES, NATURAL])
        raise Problem(f"Cannot install {plain(asked)}: give {names}, or the web address of a zip file.")
    _say(f"Installed {name}.")
    _say(f"To choose it: playbyear models use {name}")


def _install_natural(folder: Path) -> None:
    """A voice that is whole is kept, and a damaged one is fetched again."""
    from ...models.catalogue import VOICES
    from ...models.installing import install_voice, is_whole

    for number, name in enumerate(voices.CAST.values(), 1):
        offer, file = VOICES[name], voices.installed(folder).get(name)
        if not (file and is_whole(file.parent, offer.downloads)):
            part = f"part {number} of {len(voices.CAST)}"
            _say(f"Downloading the natural voice, {part}: {offer.megabytes} megabytes.")
            install_voice(name, offer.downloads, folder, _say)
    _say("The natural voice is installed. It speaks unless you have chosen another.")


def _use(asked: str, folder: Path) -> None:
    from ...models.catalogue import MODELS, VOICES

    file = SettingsFile()
    settings, _ = file.load()
    voice, model = _named(asked, voices.installed(folder)), _named(asked, speech.installed(folder))
    if asked.casefold() == SYSTEM:
        file.save(replace(settings, voice=SYSTEM))
        _say("The narrator now has the system's voice.")
    elif asked.casefold() == NATURAL:
        if not voices.cast_among(voices.installed(folder)):
            raise Problem("The natural voice is not installed: run playbyear models install natural.")
        file.save(replace(settings, voice=NATURAL))
        _say("The narrator now has the natural voice.")
    elif voice:
        file.save(replace(settings, voice=voice))
        _say(f"The narrator's voice is now {voice}.")
    elif not model and asked.casefold() in MODELS | VOICES and not Path(asked).exists():
        raise Problem(f"{asked} is not installed: run playbyear models install {asked}.")
    else:
        path = speech.find(asked, folder)
        _try_out(path)
        model = model or str(path)
        file.save(replace(settings, model="" if model == BUNDLED else model))
        _say(f"The speech model is now {model}.")


def _remove(asked: str, folder: Path) -> None:
    from ...models.installing import remove

    if asked.casefold() in (BUNDLED, SYSTEM):
        raise Problem(f"{asked} comes with the game, and cannot be removed.")
    places = speech.installed(folder) | {name: file.parent for name, file in voices.installed(folder).items()}
    if asked.casefold() == NATURAL and (names := [name for name in voices.CAST.values() if name in places]):
        for name in names:
            _remove(name, folder)
        return
    if not (name := _named(asked, places)):
        raise Problem(f"Nothing called {plain(asked)} is installed: playbyear models lists what is.")
    file = SettingsFile()
    settings, _ = file.load()
    # The choice goes first, so that the settings never name something that is gone.
    if settings != (without := _without(name, settings)):
        file.save(without)
    remove(places[name], places[name].parents[1])
    _say(f"Removed {name}.")


def _try_out(model: Path) -> None:
    """Tries the model as the game would, and says which of the game's words it cannot hear."""
    from ...voice.ear.recogniser import ModelError, Recogniser

    words = spoken_words()
    try:
        with closing(Recogniser(model, whisper=None)) as recogniser:
            known = recogniser.known(words)
    except ModelError as error:
        raise Problem("Vosk cannot use this speech model: one of its files is damaged.") from error
    missing = sorted(words.difference(known))
    if len(missing) > len(known):
        raise Problem("This speech model lacks most of the game's words: it needs to be an English one.")
    if missing:
        named = ", ".join(missing[:MOST_WORDS_NAMED]) + (" and more" if missing[MOST_WORDS_NAMED:] else "")
        _say(f"It cannot hear these words, which can still be typed: {named}.")


def _is_usable(choice: str, folder: Path) -> bool:
    try:
        return bool(speech.find(choice, folder))
    except ModelProblem:
        return False


def _named(asked: str, places: dict[str, Path]) -> str:
    return next((name for name in places if name.casefold() == asked.casefold()), "")


def _without(name: str, settings: Settings) -> Settings:
    return replace(
        settings,
        model="" if settings.model == name else settings.model,
        voice="" if settings.voice == name else settings.voice,
    )


def _say(line: str) -> None:
    print(plain(line), flush=True)
