"""The release binary, as other people's tools meet it."""

import json
import os
import socket
import subprocess
import threading
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("MAZED_BIN", ROOT / "target/release/mazed"))
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Service:
    def __init__(self, url, process=None):
        self.url, self.process = url, process

    def fetch(self, path, body=None):
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        with DIRECT.open(self.url + path, data, timeout=60) as reply:
            return reply.read()

    def json(self, path, body=None):
        return json.loads(self.fetch(path, body))


@contextmanager
def serving(command=(BINARY,), env=None, **options):
    env = {**os.environ, "MAZED_PORT": "0", **(env or {})}
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True, **options) as process:
        try:
            address = process.stderr.readline().split()[-1]
            # The log must go somewhere, or a full pipe would stop the service.
            threading.Thread(target=process.stderr.read, daemon=True).start()
            yield Service(address, process)
        finally:
            process.kill()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture(scope="session")
def service():
    with serving() as running:
        yield running
