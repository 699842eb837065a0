"""Type into a page and a thesis through the real language server, and time its answers.

    python benchmarks/keystrokes.py [CORPUS...] [--format latex]

The text is that of the corpus, or else Python's own reference manual. Informal sentences are
added until the thesis has 500 findings. CPU time is the server's, over all its threads.
"""

import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import textwrap
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from typing import Any

import click
import psutil

import formalist
from formalist.lsp.framing import read_bodies
from formalist_builder.corpus import read_corpus

FORMALIST = [sys.executable, "-m", "formalist"]
EXTENSIONS = {"markdown": "md", "latex": "tex", "text": "txt", "rst": "rst"}
PAGE_WORDS, THESIS_WORDS, THESIS_FINDINGS = 500, 80_000, 500
TYPED = "The second group didn't figure out why the effect was pretty small in these samples. "
SLIPS = (
    "The second method doesn't depend on this assumption.",
    "A lot of the samples were discarded at this stage.",
    "The committee looked into the cause of the discrepancy.",
    "The appendix gives more info on the procedure.",
    "The estimate for the final year is a bit high.",
)

Message = dict[str, Any]


class Editor:
    """A client that is pushed its diagnostics, and reads them only when it waits for something."""

    def __init__(self, folder: Path, format: str) -> None:
        self.folder, self.format = folder, format
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([*FORMALIST, "server"], stdin=pipe, stdout=pipe)
        self.usage = psutil.Process(self.process.pid)
        assert self.process.stdout
        self.bodies = read_bodies(self.process.stdout)
        self.numbers = count(1)
        self.published: dict[str, Message] = {}
        self.request("initialize", rootUri=folder.as_uri(), capabilities={})
        self.send("initialized")

    def send(self, method: str, number: int | None = None, **params: object) -> None:
        message = {"jsonrpc": "2.0", "method": method, "params": params or None}
        body = json.dumps({**message, "id": number} if number else message).encode()
        assert self.process.stdin
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()

    def receive(self) -> Message:
        message: Message = json.loads(next(self.bodies))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published = {message["params"]["uri"]: message["params"]}
        return message

    def request(self, method: str, **params: object) -> Any:
        self.send(method, number := next(self.numbers), **params)
        while (message := self.receive()).get("id") != number:
            pass
        return message["result"]

    def open(self, name: str, text: str) -> str:
        uri = (self.folder / f"{name}.{EXTENSIONS[self.format]}").as_uri()
        item = {"uri": uri, "languageId": self.format, "version": 0, "text": text}
        self.send("textDocument/didOpen", textDocument=item)
        return uri

    def shut(self, uri: str) -> None:
        self.send("textDocument/didClose", textDocument={"uri": uri})

    def diagnostics(self, uri: str, version: int = 0) -> list[Message]:
        while self.published.get(uri, {}).get("version") != version:
            self.receive()
        found: list[Message] = self.published[uri]["diagnostics"]
        return found

    def edit(self, uri: str, line: int, start: int, end: int, text: str) -> None:
        span = {
            key: {"line": line, "character": at} for key, at in (("start", start), ("end", end))
        }
        document = {"uri": uri, "version": (version := next(self.numbers))}
        changes = [{"range": span, "text": text}]
        self.send("textDocument/didChange", textDocument=document, contentChanges=changes)
        self.diagnostics(uri, version)

    def hover(self, uri: str, line: int) -> None:
        position = {"line": line, "character": 1}
        self.request("textDocument/hover", textDocument={"uri": uri}, position=position)

    def cpu(self) -> float:
        return float(sum(self.usage.cpu_times()[:2]))

    def megabytes(self) -> str:
        return f"{self.usage.memory_info().rss / 1e6:.1f}"

    def close(self) -> None:
        self.request("shutdown")
        self.send("exit")
        self.process.communicate()


def paragraphs(corpus: Sequence[Path]) -> Iterator[str]:
    from pydoc_data.topics import topics

    texts = (document.text for document in read_corpus(corpus)) if corpus else topics.values()
    for text in texts:
        for paragraph in re.split(r"\n\s*\n", text):
            # Without the marks that would be markup in one format or another.
            words = re.sub(r"[\\{}$%&#_^~*`<>\[\]|=\"]", "", paragraph).split()
            if 20 <= len(words) <= 400 and words[0].istitle() and words[-1].endswith("."):
                yield " ".join(words)


def compose(source: Iterator[str], words: int, findings: int, format: str) -> str:
    chosen: list[str] = []
    while words > 0:
        # Numbered, so that no paragraph is a copy of another.
        chosen.append(f"{next(source)} See section {len(chosen)}.")
        words -= len(chosen[-1].split())
    slips, places = cycle(SLIPS), random.Random(0)
    while True:
        text = "\n\n".join(textwrap.fill(each, 80, break_on_hyphens=False) for each in chosen)
        missing = findings - len(formalist.check(text, format=format))
        if missing <= 0:
            return text + "\n"
        for _ in range((missing + 1) // 2):
            chosen[places.randrange(len(chosen))] += " " + next(slips)


def paragraph_lines(text: str) -> list[int]:
    """The first line of each paragraph, in a fixed but scattered order."""
    lines = text.split("\n")
    firsts = [number for number, line in enumerate(lines) if line and not lines[number - 1]]
    return random.Random(0).sample(firsts, len(firsts))


def keys(editor: Editor, uri: str, text: str) -> Iterator[Callable[[], None]]:
    """Type a sentence at the head of one paragraph after another, and then delete it."""
    for line in cycle(paragraph_lines(text)):
        for column, key in enumerate(TYPED):
            yield partial(editor.edit, uri, line, column, column, key)
        yield partial(editor.edit, uri, line, 0, len(TYPED), "")


def timed(step: Callable[[], object]) -> float:
    started = time.perf_counter()
    step()
    return time.perf_counter() - started


def show(name: str, seconds: Sequence[float], cpu: float | None) -> None:
    p95 = sorted(seconds)[round(0.95 * (len(seconds) - 1))]
    figures = (statistics.median(seconds), p95, max(seconds), cpu)
    cells = " | ".join("" if figure is None else f"{figure * 1000:.1f}" for figure in figures)
    click.echo(f"| {name} | {len(seconds)} | {cells} |")


def measure(name: str, editor: Editor, steps: Iterator[Callable[[], None]]) -> None:
    cpu = editor.cpu()
    seconds = [timed(step) for step in steps]
    show(name, seconds, (editor.cpu() - cpu) / len(seconds))


def time_starts(folder: Path, format: str, page: str, thesis: str, runs: int) -> None:
    for name, text in (("page", page), ("thesis", thesis)):
        seconds, cpu = [], []
        for _ in range(runs):
            started = time.perf_counter()
            with closing(Editor(folder, format)) as editor:
                editor.diagnostics(editor.open(name, text))
                seconds.append(time.perf_counter() - started)
                cpu.append(editor.cpu())
        show(f"Start to first diagnostics, {name}", seconds, statistics.median(cpu))

    file = folder / f"thesis.{EXTENSIONS[format]}"
    file.write_text(thesis, "utf-8")
    before = sum(os.times()[2:4])
    check = partial(subprocess.run, [*FORMALIST, "check", file], stdout=subprocess.DEVNULL)
    seconds = [timed(check) for _ in range(runs)]
    show("Cold `formalist check`, thesis", seconds, (sum(os.times()[2:4]) - before) / runs)


def time_typing(editor: Editor, name: str, text: str, number: int) -> None:
    uri = editor.open(name, text)
    found = len(editor.diagnostics(uri))
    size = f"{name} ({len(text.split()):,} words, {found} findings)"
    measure(f"Key to diagnostics, {size}", editor, islice(keys(editor, uri, text), number))
    lines = islice(cycle(paragraph_lines(text)), number)
    measure(f"Hover, {name}", editor, (partial(editor.hover, uri, line) for line in lines))
    editor.shut(uri)


def time_busy_hover(editor: Editor, thesis: str, runs: int) -> None:
    first, rest = [], []
    lines = cycle(paragraph_lines(thesis))
    for run in range(runs):
        uri = editor.open(f"unread{run}", thesis)
        first.append(timed(partial(editor.hover, uri, next(lines))))
        while uri not in editor.published:
            time.sleep(0.005)
            rest.append(timed(partial(editor.hover, uri, next(lines))))
        editor.shut(uri)
    show("Hover sent with the thesis, which waits for it to be read", first, None)
    show("Hover while the thesis is being linted", rest, None)


def watch_memory(editor: Editor, page: str, source: Iterator[str]) -> None:
    def sizes(steps: Iterator[Callable[[], None]], total: int) -> str:
        found = []
        for _ in range(5):
            for step in islice(steps, total // 5):
                step()
            found.append(editor.megabytes())
        return ", ".join(found)

    def open_and_close(number: int) -> None:
        text = "\n\n".join(islice(source, 5))
        editor.diagnostics(uri := editor.open(f"file{number}", text))
        editor.shut(uri)

    edits = keys(editor, editor.open("edited", page), page)
    click.echo(f"\nMB resident after each 2,000 of 10,000 edits: {sizes(edits, 10_000)}")
    files = (partial(open_and_close, number) for number in count())
    click.echo(f"MB resident after each 200 of 1,000 files: {sizes(files, 1000)}")


@click.command(help=__doc__)
@click.argument("corpus", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--format", type=click.Choice(list(EXTENSIONS)), default="markdown")
@click.option("--keys", "number", default=500, help="Keys and hovers to time in each document.")
@click.option("--runs", default=5, help="Times to start the server.")
@click.option("--memory/--no-memory", default=True, help="Watch memory, which takes a minute.")
def main(corpus: tuple[Path, ...], format: str, number: int, runs: int, memory: bool) -> None:
    source = cycle(paragraphs(corpus))
    page = compose(source, PAGE_WORDS, 5, format)
    thesis = compose(source, THESIS_WORDS, THESIS_FINDINGS, format)
    click.echo("| Measure | Runs | Median, ms | p95, ms | Most, ms | CPU, ms |")
    click.echo("| --- | ---: | ---: | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as name:
        time_starts(Path(name), format, page, thesis, runs)
        with closing(Editor(Path(name), format)) as editor:
            time_typing(editor, "page", page, number)
            time_typing(editor, "thesis", thesis, number)
            time_busy_hover(editor, thesis, runs)
        if memory:
            with closing(Editor(Path(name), format)) as editor:
                watch_memory(editor, page, source)


if __name__ == "__main__":
    main()
