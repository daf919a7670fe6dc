from dataclasses import replace

import pytest

from playbyear.models import download
from playbyear.models.download import Download, fetch
from playbyear.models.problem import ModelProblem
from support.downloads import Server

DATA = bytes(range(256)) * 10_000


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Server() as running:
        yield running


def refusal(wanted, tmp_path):
    with pytest.raises(ModelProblem) as raised:
        fetch(wanted, tmp_path / "file", print)
    return str(raised.value)


def test_a_file_arrives_whole_with_progress_in_plain_lines(server, tmp_path, monkeypatch):
    monkeypatch.setattr(download, "REPORT_SECONDS", 0)
    lines = []
    fetch(server.offer("file", DATA), tmp_path / "file", lines.append)
    assert (tmp_path / "file").read_bytes() == DATA
    percents = [int(line.removesuffix(" percent.")) for line in lines]
    assert len(percents) > 1 and percents == sorted(percents) and percents[-1] == 100


def test_a_redirect_is_followed(server, tmp_path):
    def redirect(request):
        request.send_response(302)
        request.send_header("Location", server.offer("real", DATA).addresses[0])
        request.end_headers()

    fetch(server.offer("file", DATA, redirect), tmp_path / "file", print)
    assert (tmp_path / "file").read_bytes() == DATA


def test_the_next_address_is_tried_when_one_fails(server, tmp_path):
    wrong, right = server.offer("wrong", DATA + b"more"), server.offer("right", DATA)
    lines = []
    fetch(replace(right, addresses=wrong.addresses + right.addresses), tmp_path / "file", lines.append)
    assert (tmp_path / "file").read_bytes() == DATA
    assert "Trying another address." in lines


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (lambda request: request.send(DATA[::-1], len(DATA)), "checksum differs"),
        (lambda request: request.send(DATA[:1000], len(DATA)), "cut short"),
        (lambda request: request.send(b"", 10**12), "limit of 500 megabytes"),
        (lambda request: request.send_error(404), "no such file"),
        (lambda request: request.send_error(503), "error 503"),
        (lambda request: request.wfile.write(b"nonsense\r\n"), "broke off"),
    ],
)
def test_a_bad_reply_is_named(server, tmp_path, reply, cause):
    assert cause in refusal(server.offer("file", DATA, reply), tmp_path)


def test_an_endless_file_is_cut_off_at_the_limit(server, tmp_path, monkeypatch):
    def endless(request):
        request.send(b"")
        while True:
            request.wfile.write(DATA)

    monkeypatch.setattr(download, "SIZE_LIMIT", 3_000_000)
    assert "limit of 3 megabytes" in refusal(server.offer("file", DATA, endless), tmp_path)
    assert (tmp_path / "file").stat().st_size <= 4_000_000


def test_a_silent_server_times_out(server, tmp_path, monkeypatch):
    monkeypatch.setattr(download, "SILENCE_SECONDS", 0.2)
    assert "silent" in refusal(server.offer("file", DATA, lambda _: server.closing.wait()), tmp_path)


def test_a_trickle_times_out(server, tmp_path, monkeypatch):
    def trickle(request):
        request.send(b"", len(DATA))
        while not server.closing.wait(0.01):
            request.wfile.write(b".")

    monkeypatch.setattr(download, "TOTAL_SECONDS", 0.2)
    assert "took longer" in refusal(server.offer("file", DATA, trickle), tmp_path)


def test_a_server_that_has_gone_is_named(server, tmp_path):
    with Server() as gone:
        wanted = gone.offer("file", DATA)
    assert "cannot be reached" in refusal(wanted, tmp_path)


def test_a_malformed_address_is_named(server, tmp_path):
    assert "not valid" in refusal(Download((server.address("two words"),), "0" * 64), tmp_path)
