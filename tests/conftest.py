import pytest


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test may touch the settings and saves of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PLAYBYEAR_HOME", str(home))
    return home
