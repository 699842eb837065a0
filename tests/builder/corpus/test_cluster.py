"""A real scheduler and two workers, each a process of its own on the loopback address."""

import json
import socket
import subprocess
import sys
import time

import pytest
from distributed import Client

from formalist.errors import FormalistError
from formalist_builder.corpus import engine, survey


@pytest.fixture
def cluster(tmp_path):
    def start(*arguments):
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", "dask", *map(str, arguments), *local]
        processes.append(subprocess.Popen(command, stderr=subprocess.DEVNULL, cwd=tmp_path))

    processes = []
    file = tmp_path / "scheduler.json"
    try:
        start("scheduler", "--port", 0, "--scheduler-file", file)
        for name in ("first", "second"):
            start("worker", "--scheduler-file", file, "--no-nanny", "--nthreads", 1, "--name", name)
        with Client(scheduler_file=str(file), timeout=120, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            yield json.loads(file.read_text())["address"], client, processes[1]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_build_survives_the_death_of_a_worker(cluster, build, invented, tmp_path, monkeypatch):
    address, client, first_worker = cluster
    batches = survey._batches
    monkeypatch.setattr(survey, "SHARD_CHARACTERS", 10_000)

    def killing(documents):
        for number, batch in enumerate(batches(documents)):
            if number == 3:
                # Three shards have been sent and none collected, so the worker dies holding one.
                while not any(client.has_what().get(worker) for worker in doomed):
                    time.sleep(0.05)
                first_worker.kill()
            yield batch

    workers = client.scheduler_info()["workers"]
    doomed = [worker for worker, about in workers.items() if about["name"] == "first"]
    arguments = ["lexicon", invented.corpus, "--seeds", invented.seeds, "--workers", 1]
    build(*arguments, "--out", tmp_path / "whole", "--scheduler", address)
    monkeypatch.setattr(survey, "_batches", killing)
    build(*arguments, "--out", tmp_path / "wounded", "--scheduler", address)

    assert len(client.nthreads()) == 1
    whole, wounded = (tmp_path / name / "lexicon.safetensors" for name in ("whole", "wounded"))
    assert whole.read_bytes() == wounded.read_bytes()


def test_a_scheduler_that_does_not_answer(build, invented, tmp_path, monkeypatch):
    monkeypatch.setattr(engine, "_SECONDS_TO_CONNECT", 0.3)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(FormalistError, match="no Dask scheduler answers"):
            build("lexicon", invented.corpus, "--out", tmp_path, "--scheduler", address)
