"""A web server on this machine that can misbehave, and zip files for it to serve."""

import hashlib
import io
import threading
import zipfile
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from playbyear.models.download import Download
from playbyear.models.speech import BUNDLED

SKELETON = ("am/final.mdl", "conf/mfcc.conf", "graph/HCLr.fst", "graph/Gr.fst", "graph/disambig_tid.int")


def zipped(files, method=zipfile.ZIP_STORED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def skeleton(top="model/", data=b"hollow"):
    """The files of a model, with nothing usable in them."""
    return {top + name: data for name in SKELETON}


def bundled_files(top="model/"):
    files = (file for file in BUNDLED.rglob("*") if file.is_file())
    return {top + file.relative_to(BUNDLED).as_posix(): file.read_bytes() for file in files}


def files_in(folder):
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())


class Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.replies = {}
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def address(self, name):
        return f"http://127.0.0.1:{self.server_port}/{name}"

    def offer(self, name, data, reply=None):
        """Serves `data` under `name`, unless `reply` is given the request to answer in its own way."""
        self.replies[f"/{name}"] = reply or (lambda request: request.send(data, len(data)))
        return Download((self.address(name),), hashlib.sha256(data).hexdigest())


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        with suppress(ConnectionError):
            self.server.replies.get(self.path, lambda request: request.send_error(404))(self)

    def send(self, data, promised=None):
        self.send_response(200)
        if promised is not None:
            self.send_header("Content-Length", str(promised))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass
