from playbyear.app.terminal import screen_reader


def list_processes(folder, *names):
    for number, name in enumerate(names):
        (folder / str(number)).mkdir()
        (folder / str(number) / "comm").write_text(name + "\n")
    return folder


def test_a_reader_is_found_by_its_name(tmp_path):
    assert screen_reader.found_among(list_processes(tmp_path, "bash", "orca"))


def test_other_processes_are_not_readers(tmp_path):
    assert not screen_reader.found_among(list_processes(tmp_path, "orcaslicer", "brltty", "bash"))


def test_over_ssh_nobody_can_tell(monkeypatch):
    monkeypatch.setenv("SSH_CONNECTION", "somewhere")
    monkeypatch.setattr(screen_reader, "found_among", lambda _: True)
    assert screen_reader.running() is None
