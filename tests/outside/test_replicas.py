"""Three replicas behind nginx, with the shipped configuration on free ports."""

import itertools
import json
import subprocess
import time
import urllib.error
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from conftest import DIRECT, ROOT, Service, free_port, serving


@pytest.fixture
def cluster(request, tmp_path):
    settings = getattr(request, "param", {})
    with ExitStack() as stack:
        replicas, port = [stack.enter_context(serving(env=settings)) for _ in range(3)], free_port()
        config = (ROOT / "docs/nginx.conf").read_text().replace("listen 8080", f"listen 127.0.0.1:{port}")
        for shipped, replica in zip((8081, 8082, 8083), replicas, strict=True):
            config = config.replace(f"127.0.0.1:{shipped}", replica.url.removeprefix("http://"))
        (tmp_path / "nginx.conf").write_text(config)
        errors = stack.enter_context((tmp_path / "errors.log").open("w"))
        nginx = stack.enter_context(
            subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-g", "daemon off;"], stderr=errors)
        )
        stack.callback(nginx.terminate)
        proxy = Service(f"http://127.0.0.1:{port}")
        for _ in range(200):
            with suppress(urllib.error.URLError):
                proxy.fetch("/healthz")
                break
            time.sleep(0.05)
        yield proxy, replicas


def metric(replica, name):
    lines = replica.fetch("/metrics").decode().splitlines()
    return sum(float(line.split()[1]) for line in lines if line.startswith(name))


def test_each_maze_is_built_on_one_replica(cluster):
    proxy, replicas = cluster
    for seed, tail in itertools.product(range(60), ["", "/path", "/check"]):
        proxy.fetch(f"/mazes/prim-9x9-{seed}{tail}")
    counts = [metric(replica, "mazed_store_builds_total") for replica in replicas]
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


def test_a_replica_that_dies_late_in_a_job_fails_no_request_and_logs_no_query(cluster, tmp_path):
    proxy, replicas = cluster
    with ThreadPoolExecutor(1) as client:
        reply = client.submit(proxy.json, "/mazes/kruskal-5000x5000-1/check?points=4711")
        time.sleep(1.2)
        [busy] = [replica for replica in replicas if metric(replica, "mazed_memory_bytes")]
        busy.process.kill()
        assert reply.result()["valid"]
    assert "points" not in (tmp_path / "errors.log").read_text() + (tmp_path / "access.log").read_text()


@pytest.mark.parametrize("cluster", [{"MAZED_JOB_TIMEOUT": "1", "MAZED_MAX_CELLS": "100000000"}], indirect=True)
def test_a_missed_deadline_is_not_repeated_on_other_replicas(cluster):
    proxy, replicas = cluster
    with pytest.raises(urllib.error.HTTPError) as refusal:
        proxy.fetch("/mazes/aldous-broder-10000x10000-1/check")
    assert "deadline" in json.load(refusal.value)["detail"]
    assert sum(metric(replica, 'mazed_requests_total{route="/mazes/{id}/check"') for replica in replicas) == 1


@pytest.mark.parametrize("cluster", [{"MAZED_WRITE_TIMEOUT": "0.5"}], indirect=True)
def test_a_slow_client_gets_a_whole_batch(cluster):
    """80 kB a second under the default write timeout, with the clock sped up twenty times."""
    proxy, _ = cluster
    batch = b""
    with DIRECT.open(f"{proxy.url}/mazes/batch", b'{"size": 10, "count": 57000}') as reply:
        while part := reply.read(160_000):
            batch += part
            time.sleep(0.1)
    assert len(batch) > 23_000_000 and json.loads(batch.splitlines()[-1])["remaining"] == 0
