"""Installs the peers and runs them beside Formalist: python benchmarks/peers.py CORPUS.

Needs micromamba and npm. Every tool runs as a whole process, with no cache of results.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from timing import FORMALIST, TOOLS, conda_program, measure, print_row, sections, take_words, write

from formalist.positions import LineIndex
from formalist.style.entries import parse_entry
from formalist.style.lists import shipped_lines
from formalist_builder.evaluate.judgement import BUNDLED
from formalist_builder.evaluate.judgement_slips import SLIP_KINDS, read_slips

RUNS = 9
HARPER = """
import { readFileSync } from "node:fs";
import { LocalLinter } from "harper.js";
import { binary } from "harper.js/binary";
const linter = new LocalLinter({ binary });
for (const path of process.argv.slice(2))
  for (const lint of await linter.lint(readFileSync(path, "utf8")))
    console.log(lint.span().start, lint.span().end);
"""
Spans = Iterator[tuple[int, int]]


@dataclass(frozen=True)
class Tool:
    name: str
    command: list[str | Path]
    spans: Callable[[str, LineIndex], Spans]


def formalist_spans(output: str, _: LineIndex) -> Spans:
    for finding in json.loads(output):
        if finding["rule"] != "informal-sentence":
            yield finding["start"]["offset"], finding["end"]["offset"]


def proselint_spans(output: str, lines: LineIndex) -> Spans:
    for file in json.loads(output)["result"].values():
        for found in file["diagnostics"]:
            start = lines.starts[found["pos"][0] - 1] + found["pos"][1] - 1
            yield start, start + found["span"][1] - found["span"][0]


def vale_spans(output: str, lines: LineIndex) -> Spans:
    for alerts in json.loads(output).values():
        for alert in alerts:
            line = lines.starts[alert["Line"] - 1]
            yield line + alert["Span"][0] - 1, line + alert["Span"][1]


def write_good_spans(output: str, lines: LineIndex) -> Spans:
    for line, column, text in re.findall(r':(\d+):(\d+):"(.*?)"', output):
        start = lines.starts[int(line) - 1] + int(column)
        yield start, start + len(text)


def harper_spans(output: str, _: LineIndex) -> Spans:
    return ((int(start), int(end)) for start, end in map(str.split, output.splitlines()))


def vale_command(phrases_per_rule: int | None) -> list[str | Path]:
    """Vale has no formality rules of its own, so it gets our phrases that need no conditions."""
    folder = TOOLS / f"vale-{phrases_per_rule or 'all'}"
    entries = [parse_entry(*line) for line in shipped_lines()]
    plain = [e for e in entries if e.level > 1 and e.rule != "plain-word" and not e.conditions]
    for rule in sorted({entry.rule for entry in plain}):
        names = {
            e.name for e in plain if e.rule == rule and re.fullmatch(r"[a-z][a-z' -]+", e.name)
        }
        tokens = sorted(names, key=lambda name: (len(name), name))[:phrases_per_rule]
        check = {"extends": "existence", "message": "'%s' is informal", "ignorecase": True}
        write(
            folder / f"styles/Formal/{rule}.yml", json.dumps({**check, "tokens": tokens}, indent=1)
        )
    settings = write(folder / "vale.ini", "StylesPath = styles\n[*.md]\nBasedOnStyles = Formal\n")
    return [conda_program("vale"), "--config", settings, "--output", "JSON"]


def install_tools() -> list[Tool]:
    python, node = TOOLS / "python", TOOLS / "node"
    if not (python / "bin/proselint").exists():
        subprocess.run([sys.executable, "-m", "venv", python], check=True)
        subprocess.run([python / "bin/pip", "install", "--quiet", "proselint"], check=True)
    if not (node / "node_modules/harper.js").exists():
        subprocess.run(["npm", "install", "--prefix", node, "write-good", "harper.js"], check=True)
    as_json = ["check", "--output-format", "json"]
    return [
        Tool("Formalist", [FORMALIST, *as_json], formalist_spans),
        Tool("proselint", [python / "bin/proselint", *as_json], proselint_spans),
        Tool("write-good", [node / "node_modules/.bin/write-good", "--parse"], write_good_spans),
        Tool("Vale, our lists", vale_command(None), vale_spans),
        Tool("Vale, 60 phrases a rule", vale_command(60), vale_spans),
        Tool("Harper", ["node", write(node / "harper.mjs", HARPER)], harper_spans),
    ]


def slips_caught(tool: Tool, folder: Path) -> str:
    text, slips = "", []
    for sentence in read_slips(BUNDLED / "slips_test.tsv"):
        marks = [mark for mark in sentence.marks if mark.kind in SLIP_KINDS]
        slips += [(len(text) + mark.start, len(text) + mark.end) for mark in marks]
        text += sentence.text + "\n\n"
    run = subprocess.run([*tool.command, write(folder / "slips.md", text)], capture_output=True)
    spans = list(tool.spans(run.stdout.decode(), LineIndex(text)))
    caught = sum(any(a < end and start < b for a, b in spans) for start, end in slips)
    return f"{caught} of {len(slips)}"


def main(corpus: Path) -> None:
    tools, parts = install_tools(), sections(corpus, seed=7)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        jobs = {
            "Page": [write(folder / "page.md", take_words(parts, 900))],
            "Thesis": [write(folder / "thesis.md", take_words(parts, 80_000))],
            "200 files": [write(folder / f"{n}.md", take_words(parts, 1200)) for n in range(200)],
        }
        sizes = (sum(len(f.read_bytes().split()) for f in files) for files in jobs.values())
        print_row("Tool", *(f"{j}, {n:,} words" for j, n in zip(jobs, sizes, strict=True)), "Slips")
        print_row(*["---"] * 5)
        for tool in tools:
            timings = [measure([*tool.command, *files], RUNS) for files in jobs.values()]
            print_row(tool.name, *timings, slips_caught(tool, folder))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
