"""What shows only from outside: streams, signals, workers and imports."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from formalist.formats.registry import _BY_EXTENSION
from formalist.version import VERSION

COMMAND = [sys.executable, "-m", "formalist"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


def launcher(preamble):
    return ("-c", f"{preamble}\nfrom formalist.cli import main\nmain()")


def test_version_names_the_data(process):
    assert re.fullmatch(rf"formalist {VERSION} \(data \S.*\)\n", process("--version").out)


def test_output_is_utf8_in_any_locale(process):
    result = process("check -", stdin="Le café 🙂 doesn’t open.".encode(), PYTHONIOENCODING="ascii")
    assert (result.status, result.err) == (1, "")
    assert "café 🙂 doesn’t" in result.out


@pytest.mark.parametrize(
    ("line", "unwanted"),
    [
        ("--help", "numpy formalist_builder pygls pyromark"),
        ("check --sample", "rich pygls docx pathspec multiprocessing scipy formalist_builder"),
    ],
)
def test_nothing_is_imported_that_is_not_needed(process, line, unwanted):
    imported = set(process(line, PYTHONPROFILEIMPORTTIME="1").err.split())
    assert "click" in imported
    assert imported.isdisjoint(unwanted.split())


@pytest.mark.parametrize("missing", ["scipy sklearn dask spacy", "rich"])
def test_a_missing_extra_gets_one_line(process, write, missing):
    write("corpus/a.txt", "Some text.")
    hide = f"import sys; sys.modules.update(dict.fromkeys({missing.split()}))"
    result = process("build lexicon corpus --out built", launcher=launcher(hide))
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert 'pip install ".[builder]"' in result.err


def test_a_mistyped_command_gets_advice(formalist, write):
    write("a.md", "")
    assert "did you mean 'check'?" in formalist("chekc").err
    assert "formalist check a.md" in formalist("a.md").err


def test_spawned_workers_give_what_one_process_gives(process, formalist, write):
    write(".formalist.toml", '[[overrides]]\npaths = ["b.md", "d.md"]\nprofile = "strict"')
    for name in "abcde":
        write(f"{name}.md", f"Pump {name} doesn't start, so we can't buy it.")
    spawn = launcher("import multiprocessing; multiprocessing.set_start_method('spawn')")
    line = "check --output-format json . gone.md"
    alone, shared = formalist(f"{line} --jobs 1"), process(f"{line} --jobs 2", launcher=spawn)
    assert (shared.status, shared.json, shared.err) == (2, alone.json, alone.err)
    assert len({finding["path"] for finding in shared.json}) == 5


@posix_only
def test_a_closed_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, "check", "--sample"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_gets_one_line():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, "rule"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)


@posix_only
def test_ctrl_c_is_quiet_and_writes_nothing(write):
    path = write("a.md", "It doesn't start. It can't stop.")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A test run in the background would otherwise hand down an ignored SIGINT.
    heed = launcher("import signal; signal.signal(signal.SIGINT, signal.default_int_handler)")
    with subprocess.Popen([sys.executable, *heed, "check", "--interactive"], **pipes) as child:
        child.stdin.write(b"1\n")
        child.stdin.flush()
        assert any(b"1  cannot" in line for line in child.stdout)
        child.send_signal(signal.SIGINT)
        assert (child.wait(30), child.stderr.read()) == (130, b"")
    assert path.read_text() == "It doesn't start. It can't stop."


@posix_only
def test_a_patch_is_made_harmless_only_for_a_terminal(formalist, write):
    write("a.md", "It doesn't start.\x1b[2J\n")
    assert "\x1b[2J" in formalist("check --diff").out
    screen, device = os.openpty()
    subprocess.run([*COMMAND, "check", "--diff"], stdout=device, timeout=120)
    # So that the read returns even if the command wrote nothing.
    os.write(device, b"\n")
    shown = os.read(screen, 4096).decode()
    for descriptor in (screen, device):
        os.close(descriptor)
    assert "+It does not start.␛[2J" in shown


def test_the_shell_completes_rule_names(process, formalist):
    assert "_FORMALIST_COMPLETE" in formalist("completion zsh").out
    result = process(
        "",
        _FORMALIST_COMPLETE="bash_complete",
        COMP_WORDS="formalist check --select contraction,va",
        COMP_CWORD="3",
    )
    assert result.out == "plain,contraction,vague-word\n"


def test_the_pre_commit_hook_covers_every_extension():
    hooks = (Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text()
    [pattern] = re.findall(r"&documents (.*)", hooks)
    assert [each for each in _BY_EXTENSION if not re.search(pattern, f"a{each}")] == []
