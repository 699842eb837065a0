"""A tiny corpus in an invented language, whose styles are known by construction."""

import json
import random
from itertools import product
from types import SimpleNamespace

import pytest
from click.testing import CliRunner


def _words(prefix, count):
    stems = ("".join(letters) for letters in product("bdklmnprst", "aeiou", "gvz"))
    return [prefix + stem for stem, _ in zip(stems, range(count), strict=False)]


@pytest.fixture(scope="session")
def invented(tmp_path_factory):
    """Each document mixes common words with those of one style. Half of those are seeds."""
    folder = tmp_path_factory.mktemp("invented")
    styles = {"salty": _words("sa", 24), "sweet": _words("we", 24), "sour": _words("ou", 24)}
    common = _words("co", 130)
    chance = random.Random(0)
    records = []
    for number in range(150):
        style = list(styles)[number % 3]
        words = chance.sample(common, 105) + chance.sample(styles[style], 12)
        chance.shuffle(words)
        records.append({"id": number, "text": " ".join([*words, "and Zanzibar 1999 tip top."])})
    corpus = folder / "corpus.jsonl"
    corpus.write_text("".join(f"{json.dumps(record)}\n" for record in records))
    seeds = folder / "seeds.csv"
    rows = [f"{word},{style}\n" for style, words in styles.items() for word in words[::2]]
    seeds.write_text("".join(["word,style\n", *rows, "absent,sour\n"]))
    return SimpleNamespace(
        corpus=corpus, seeds=seeds, styles=styles, common=common, cache=folder / "cache"
    )


@pytest.fixture(scope="session")
def build():
    """Run `formalist build`. A FormalistError comes through, as the real command prints it."""
    from formalist_builder.commands.build import command

    def run(*arguments):
        result = CliRunner().invoke(command, [*map(str, arguments)], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    return run


@pytest.fixture(scope="session")
def build_invented(build, invented):
    def run(out, *more, part="lexicon"):
        inputs = ["--seeds", invented.seeds, "--cache", invented.cache, "--workers", 1]
        return build(part, invented.corpus, "--out", out, *inputs, *more)

    return run


@pytest.fixture(scope="session")
def built(build_invented, tmp_path_factory):
    out = tmp_path_factory.mktemp("built")
    build_invented(out)
    return out
