import json
import random
from itertools import product

import pytest

from formalist.errors import FormalistError
from formalist.language.analysis import Analysis
from formalist.language.prose import Prose
from formalist.language.tagger import load_tagger
from formalist.style.lists import Lists
from formalist.style.senses import Finder
from formalist_builder.pairs.bootstrap import Candidate, Recovery, share_out
from formalist_builder.pairs.known import Term, read_known
from formalist_builder.pairs.ranking import Offer
from formalist_builder.pairs.review import review_file
from formalist_builder.pairs.search import Findings, Proposal

NEW_WORDS = {"zorky": ("adj", "excellent"), "blarg": ("noun", "problem")}


def list_lines(text):
    return [line for line in text.splitlines() if line and not line.startswith("#")]


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """The two words of a pair stand between the same cues, in documents of different registers."""
    known = read_known()
    meanings = {formal: (new, part) for new, (part, formal) in NEW_WORDS.items()}
    for term, texts in sorted(known.pairs.items()):
        formal, taken = min(texts), {informal for informal, _ in meanings.values()}
        is_simple = (term.text + formal).isalpha() and term.part in ("noun", "adj")
        if is_simple and term.text in known.informal - taken and len(meanings) < 150:
            meanings.setdefault(formal, (term.text, term.part))
    cues = ("".join(letters) for letters in product("bdkmpt", "aeiou", "gvzx", "aeiou"))
    frames = {"noun": "the {} {{}} {} of", "adj": "very {} {{}} {} than"}
    uses = [
        (frames[part].format(next(cues), next(cues)), (informal, formal))
        for formal, (informal, part) in meanings.items()
    ]
    chance = random.Random(0)
    texts = (
        " ".join(frame.format(words[number % 2]) for frame, words in chance.sample(uses, 25))
        for number in range(240)
    )
    path = tmp_path_factory.mktemp("pairs") / "corpus.jsonl"
    records = ({"text": text, "source": str(number % 2)} for number, text in enumerate(texts))
    path.write_text("\n".join(map(json.dumps, records)))
    return path


def test_new_pairs_are_found_and_the_same_each_time(build, corpus, tmp_path):
    out = tmp_path / "pairs.txt"
    arguments = ["pairs", corpus, "--out", out, "--workers", 1, "--cache", tmp_path / "cache"]
    build(*arguments)
    text = out.read_text()
    assert {"zorky | adj | 2 | excellent", "blarg | noun | 2 | problem"} <= set(list_lines(text))
    assert read_known().listed.isdisjoint(line.split(" |")[0] for line in list_lines(text))
    assert any(line.startswith('# "') and " zorky " in line for line in text.splitlines())

    out.write_text("reviewed")
    with pytest.raises(FormalistError, match="may hold your review"):
        build(*arguments)
    assert out.read_text() == "reviewed"
    build(*arguments, "--force")
    assert out.read_text() == text


def test_a_corpus_without_the_listed_words(build, invented, tmp_path):
    with pytest.raises(FormalistError, match="add English text"):
        build("pairs", invented.corpus, "--out", tmp_path / "pairs.txt", "--workers", 1)
    assert not (tmp_path / "pairs.txt").exists()


def test_the_file_works_as_a_list():
    def proposal(text, part, offer):
        candidate = Candidate(Term(text, part), 0.9, [offer])
        return Proposal(candidate, 7, [], ["an example\nwith | 3 | a break\u2028in it"])

    proposals = [
        proposal("zork", "verb", Offer("examine", 0.8)),
        proposal("blarg", "noun", Offer("vegetable", 0.1)),
    ]
    lines = list_lines(review_file(Findings(proposals, Recovery(0, 0, 0))))
    assert lines == [
        "zork ... | verb | 2 | examine",
        "blarg | noun | 2 | | choose a more formal word",
    ]
    lists = Lists(tuple((line, "colloquial-word", -1) for line in lines))
    analysis = Analysis([Prose("They have zorked the blargs.")], load_tagger(None))
    usages = Finder(lists, lambda entry: entry.level > 1).usages(analysis)
    assert [usage.match.entry.name for usage in usages] == ["zork", "blarg"]


def test_a_word_that_many_terms_claim_counts_for_less():
    terms = [Term(text, "noun") for text in ("sarnie", "hoagie", "wrap", "cuppa")]
    ranked = {term: [Offer("sandwich", 0.9 - place / 10)] for place, term in enumerate(terms)}
    ranked[terms[3]].append(Offer("tea", 0.4))
    shared = share_out(ranked)
    assert shared[terms[0]] == [Offer("sandwich", 0.9)]
    assert shared[terms[3]] == [Offer("tea", 0.4), Offer("sandwich", pytest.approx(0.3))]
