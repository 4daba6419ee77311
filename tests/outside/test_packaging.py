"""Each way to install gives a binary that serves from any folder. Each builds the product once."""

import json
import os
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

import pytest

from conftest import ROOT, Service, serving

# The dependencies are built once, for all of them.
BUILT = ROOT / "target/packaging"
CARGO_ENV = {**os.environ, "CARGO_TARGET_DIR": str(BUILT)}


def cargo(*arguments, cwd=ROOT):
    subprocess.run(["cargo", *arguments], cwd=cwd, env=CARGO_ENV, check=True)


def assert_serves(service):
    assert service.json("/mazes/backtracker-3x4-42/path")["moves"] == "NNWSWNW"
    assert b"<canvas" in service.fetch("/") and len(service.fetch("/docs/swagger-ui-bundle.js")) > 100_000


@pytest.mark.parametrize("source", ["git", "crate"])
def test_cargo_install(source, tmp_path):
    if source == "git":
        cargo("install", "--locked", "--root", tmp_path, "--git", ROOT.as_uri())
    else:
        cargo("package", "--locked", "--no-verify", "--allow-dirty")
        with tarfile.open(max((BUILT / "package").glob("*.crate"), key=os.path.getmtime)) as crate:
            crate.extractall(tmp_path / "unpacked", filter="data")
        cargo("install", "--locked", "--root", tmp_path, "--path", next((tmp_path / "unpacked").iterdir()))
        shutil.rmtree(tmp_path / "unpacked")
    with serving([tmp_path / "bin/mazed"], cwd="/") as service:
        assert_serves(service)


def test_the_dockerfile_builds_from_what_it_copies_and_serves_without_root():
    steps = [line.split(" ", 1) for line in (ROOT / "Dockerfile").read_text().splitlines() if line]
    given = dict(steps)
    with tempfile.TemporaryDirectory() as folder:
        build, image = Path(folder, "build"), Path(folder, "image")
        for made in (build, image):
            made.mkdir()
        for *sources, target in (words.split() for step, words in steps if step == "COPY" and "--from" not in words):
            assert {f"!{source}" for source in sources} <= set((ROOT / ".dockerignore").read_text().split())
            subprocess.run(["cp", "-r", *sources, build / target], cwd=ROOT, check=True)
        subprocess.run(given["RUN"], shell=True, cwd=build, env=CARGO_ENV, check=True)
        shutil.copy(BUILT / given["COPY"].split()[1].removeprefix("/build/target/"), image)
        shutil.rmtree(build)
        os.chmod(folder, 0o755)

        user, group = map(int, given["USER"].split(":"))
        identity = {"user": user, "group": group} if os.geteuid() == 0 else {}
        env = dict([given["ENV"].split("=")], PATH=str(image))
        with serving(json.loads(given["ENTRYPOINT"]), env, cwd="/", **identity) as running:
            host, port = running.url.rsplit(":", 1)
            assert host == "http://0.0.0.0" and os.stat(f"/proc/{running.process.pid}").st_uid != 0
            assert_serves(Service(f"http://127.0.0.1:{port}"))
            health_check = json.loads(given["HEALTHCHECK"].split("CMD")[1])
            assert subprocess.run(health_check, env={**env, "MAZED_PORT": port}, **identity).returncode == 0


def test_a_build_that_aborts_on_panic_survives_clients_that_leave():
    cargo("rustc", "--release", "--locked", "--bin", "mazed", "--", "-C", "panic=abort")
    env = {**os.environ, "MAZED_BIN": str(BUILT / "release/mazed")}
    subprocess.run(["cargo", "test", "--test", "process", "leav"], cwd=ROOT, env=env, check=True)
