"""Tagged text to learn from: a treebank's, and what spaCy makes of the corpus."""

import lzma
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from formalist.errors import FormalistError
from formalist.language.tagger import TAGS, Tags
from formalist.language.tokens import Tokens

SPACY_MODEL = "en_core_web_sm"
_MERGED = {
    "-LRB-": "(", "``": "(", "-RRB-": "SYM", "''": "SYM", "HYPH": ":", "ADD": "NN", "AFX": "JJ",
    "GW": "NN", "LS": "CD",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class TaggedWord:
    start: int
    end: int
    tag: str
    lemma: str = ""


@dataclass(frozen=True, slots=True)
class TaggedText:
    text: str
    words: list[TaggedWord]


def read_treebank(folder: Path, split: str) -> list[TaggedText]:
    """The sentences of the CoNLL-U files whose names hold `split`: train, dev or test."""
    files = sorted(folder.glob(f"*{split}.conllu*"))
    if not files:
        raise FormalistError(f"{folder}: no *{split}.conllu file; name a treebank's folder")
    sentences = []
    for file in files:
        data = file.read_bytes()
        text = (lzma.decompress(data) if file.suffix == ".xz" else data).decode("utf-8-sig")
        for record in text.replace("\r\n", "\n").strip().split("\n\n"):
            sentences.append(_treebank_sentence(record.split("\n")))
    return sentences


def _treebank_sentence(lines: list[str]) -> TaggedText:
    text, words = "", []
    joined_until, space_after_group = 0, True
    for row in (line.split("\t") for line in lines if line[:1].isdigit()):
        number, form, lemma, _, tag, *_, notes = row
        space = "SpaceAfter=No" not in notes
        if "-" in number:
            joined_until, space_after_group = int(number.partition("-")[2]), space
        elif number.isdigit():
            words.append(TaggedWord(len(text), len(text) + len(form), tag, lemma))
            if int(number) <= joined_until:
                space = int(number) == joined_until and space_after_group
            text += form + " " * space
    return TaggedText(text, words)


def tag_with_spacy(texts: Iterable[str]) -> Iterator[TaggedText]:
    import spacy

    try:
        teacher = spacy.load(SPACY_MODEL, enable=["tok2vec", "tagger"])
    except OSError as error:
        raise FormalistError(
            f"the tagger's teacher is missing; run: python -m spacy download {SPACY_MODEL}"
        ) from error
    for tagged in teacher.pipe(texts, batch_size=32):
        words = [TaggedWord(w.idx, w.idx + len(w), w.tag_) for w in tagged if not w.is_space]
        yield TaggedText(tagged.text, words)


def align(examples: Sequence[TaggedText], tokens: Tokens) -> Tags:
    """The examples' tags for our own tokens, which keep hyphenated words whole."""
    numbers = {tag: number for number, tag in enumerate(TAGS)}
    starts = np.fromiter(
        (
            offset + word.start
            for example, offset in zip(examples, tokens.block_offsets.tolist(), strict=False)
            for word in example.words
        ),
        np.intp,
    )
    theirs = np.fromiter(
        (
            numbers.get(_MERGED.get(word.tag, word.tag), numbers["SYM"])
            for example in examples
            for word in example.words
        ),
        np.uint8,
    )
    first = np.searchsorted(starts, tokens.starts, side="right") - 1
    last = np.searchsorted(starts, tokens.ends, side="left") - 1
    tags: Tags = theirs[first]
    for place in np.flatnonzero((last > first) & tokens.where(lambda word: "-" in word)):
        following = TAGS[theirs[min(last[place] + 1, len(theirs) - 1)]]
        tags[place] = numbers[_compound_tag(TAGS[theirs[last[place]]], following)]
    return tags


def _compound_tag(last_part: str, following: str) -> str:
    if last_part in ("NNP", "NNPS", "CD"):
        return last_part
    if following.startswith(("NN", "JJ")) and last_part not in ("VB", "VBD", "VBZ", "VBP", "NNS"):
        return "JJ"
    return "NN" if last_part in ("RP", "IN") else last_part
