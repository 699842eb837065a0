"""Every line of the shipped lists is well formed, so that a slip in one is caught here."""

from collections import Counter

from formalist.language.classes import word_class
from formalist.language.prose import Prose
from formalist.rules.review import Reviewer
from formalist.settings import Settings
from formalist.style.conditions import FLAGS, PLACES
from formalist.style.entries import DELETE, PARTS, parse_entry, plain_name
from formalist.style.lists import shipped_lines

ENTRIES = [parse_entry(*line) for line in shipped_lines()]


def test_every_line_is_well_formed():
    for entry in ENTRIES:
        assert entry.part in PARTS and entry.level in range(4), entry.phrase
        assert entry.level < 2 or entry.alternatives or entry.gloss, entry.phrase
        for condition in entry.conditions:
            assert condition.name in (PLACES if condition.values else FLAGS), entry.phrase
            classes = [value[1:] for value in condition.values.split(",") if value[:1] == "@"]
            assert all(map(word_class, classes)), entry.phrase


def test_coverage():
    phrases = {(entry.rule, entry.name) for entry in ENTRIES if entry.level > 1}
    assert len(phrases) >= 4000
    assert Counter(rule for rule, _ in phrases)["phrasal-verb"] >= 700


def test_no_alternative_is_itself_flagged():
    frames = {
        "verb": "They will {}.",
        "noun": "We discussed the {}.",
        "nouns": "We discussed the {}.",
        "adj": "The outcome is {}.",
    }
    sentences = {
        frames.get(entry.part, "This is, {}, the case.").format(
            plain_name(alternative) + " the matter" * entry.pattern.takes_object
        )
        for entry in ENTRIES
        for alternative in entry.alternatives
        if entry.level > 1 and alternative != DELETE
    }
    blocks = [Prose(sentence) for sentence in sorted(sentences)]
    reviews = Reviewer(Settings().policy).review(blocks)
    flagged = [
        block.text
        for block, review in zip(blocks, reviews, strict=True)
        if any(flag.rule != "informal-sentence" for flag in review.flags)
    ]
    assert flagged == []
