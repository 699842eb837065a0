import io
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from formalist.cli.group import run
from formalist.settings import clear_cache, files


@dataclass
class Result:
    status: int
    raw: bytes
    err: str

    @property
    def out(self):
        return self.raw.decode().replace(os.linesep, "\n")

    @property
    def json(self):
        return json.loads(self.raw)


@pytest.fixture(autouse=True)
def _empty_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / ".config"))
    monkeypatch.setattr(files, "user_settings_file", lambda: tmp_path / ".config/none.toml")
    for name in ("NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def write():
    def write(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def formalist(monkeypatch, capsysbinary):
    """Run the command in this process, where the models are already loaded."""

    def formalist(line, *arguments, stdin=b""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "argv", ["formalist", *line.split(), *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), "utf-8"))
        clear_cache()
        status = run()
        out, err = capsysbinary.readouterr()
        return Result(status, out, err.decode())

    return formalist


@pytest.fixture
def process():
    """Run the command as a process of its own."""

    def process(line, *, stdin=b"", launcher=("-m", "formalist"), **environment):
        done = subprocess.run(
            [sys.executable, *launcher, *line.split()],
            input=stdin,
            capture_output=True,
            env=os.environ | environment,
            timeout=120,
        )
        return Result(done.returncode, done.stdout, done.stderr.decode())

    return process
