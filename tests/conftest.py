import signal

import pytest

from playbyear.models import voices

SHARE = voices.share_folder()

# A run in the background ignores Ctrl-C, and so would every game that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test may touch the settings and saves of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PLAYBYEAR_HOME", str(home))
    # Most tests take the system voice, which is quick. `natural_voice` brings the other back.
    monkeypatch.setenv(voices.SHARE_VARIABLE, str(home / "share"))
    return home


@pytest.fixture
def natural_voice(private_home, monkeypatch):
    """The files of the natural voice, which the test command has fetched, by kind."""
    monkeypatch.setenv(voices.SHARE_VARIABLE, str(SHARE))
    cast = voices.cast_among(voices.installed(private_home))
    assert cast.keys() == voices.CAST.keys(), "The natural voice is missing: scripts/test.py fetches it."
    return cast
