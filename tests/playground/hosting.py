"""A local web server, which a test can make misbehave."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.helpers import ROOT, python


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if any(self.path.endswith(name) for name in self.server.missing):
            return self.send_error(404)
        return super().do_GET()

    def guess_type(self, path):
        return self.server.types.get(os.path.splitext(path)[1]) or super().guess_type(path)

    def end_headers(self):
        for header in self.server.headers.items():
            self.send_header(*header)
        super().end_headers()

    def log_message(self, *arguments):
        pass


def build_again(manual, builder, folder, *options):
    """Build the manual in another way, from the sources as its first build read them."""
    shutil.copytree(manual / ".doctrees", folder / ".doctrees")
    python("-m", "sphinx", "-b", builder, *options, "-q", ROOT / "docs", folder)


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.missing, server.types, server.headers = [], {}, {}
        server.origin = f"http://127.0.0.1:{server.server_port}"
        server.handle_error = lambda *_: None  # a page that is closed drops its connections
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
