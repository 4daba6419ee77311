"""Three replicas behind nginx, with the shipped configuration on free ports."""

import itertools
import subprocess
import time
import urllib.error
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from conftest import ROOT, Service, free_port, serving


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as stack:
        replicas, port = [stack.enter_context(serving()) for _ in range(3)], free_port()
        config = (ROOT / "docs/nginx.conf").read_text().replace("listen 8080", f"listen 127.0.0.1:{port}")
        for shipped, replica in zip((8081, 8082, 8083), replicas, strict=True):
            config = config.replace(f"127.0.0.1:{shipped}", replica.url.removeprefix("http://"))
        (tmp_path / "nginx.conf").write_text(config)
        nginx = stack.enter_context(
            subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-g", "daemon off;"])
        )
        stack.callback(nginx.terminate)
        proxy = Service(f"http://127.0.0.1:{port}")
        for _ in range(200):
            with suppress(urllib.error.URLError):
                proxy.fetch("/healthz")
                break
            time.sleep(0.05)
        yield proxy, replicas


def builds(replica):
    lines = replica.fetch("/metrics").decode().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("mazed_store_builds_total"))


def test_each_maze_is_built_on_one_replica(cluster):
    proxy, replicas = cluster
    for seed, tail in itertools.product(range(60), ["", "/path", "/check"]):
        proxy.fetch(f"/mazes/prim-9x9-{seed}{tail}")
    counts = [builds(replica) for replica in replicas]
    assert sum(counts) == 60 and min(counts) > 0


def test_killing_a_replica_under_load_fails_no_get(cluster):
    proxy, replicas = cluster
    paths = [f"/mazes/wilson-30x30-{seed}{tail}" for seed in range(40) for tail in ("", "/path", "?format=png")]
    expected = {path: replicas[0].fetch(path) for path in paths}
    assert all(replica.fetch(path) == expected[path] for replica in replicas[1:] for path in paths)

    def get(nth):
        if nth == 1000:
            replicas[1].process.kill()
        path = paths[nth % len(paths)]
        return proxy.fetch(path) == expected[path]

    with ThreadPoolExecutor(8) as clients:
        assert all(clients.map(get, range(3000)))
    assert replicas[1].process.poll() is not None
