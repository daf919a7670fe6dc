import signal

import pytest

# A run in the background ignores Ctrl-C, and so would every game that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test may touch the settings and saves of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PLAYBYEAR_HOME", str(home))
    return home
