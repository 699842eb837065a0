import itertools

import numpy as np
import pytest

import formalist
from formalist.language.hashing import class_scores
from formalist.language.sentences import whole_blocks
from formalist.language.tagger import TAGS, load_tagger
from formalist.language.tokens import tokenise
from formalist_builder.corpus import Document
from formalist_builder.models.formality import build_model
from formalist_builder.models.formality_compounds import find_compounds
from formalist_builder.models.sampling import reservoir
from formalist_builder.models.softmax import fit_softmax
from formalist_builder.models.tagger import build_tagger
from formalist_builder.models.tagger_examples import align, read_treebank

NOUNS = ["board", "clerk", "pump", "court", "survey", "valve"]
FORMAL = [f"The {a} was examined by the {b}." for a, b in itertools.permutations(NOUNS, 2)]
CASUAL = [f"wow, i love your {a} and it is my {b}!" for a, b in itertools.permutations(NOUNS, 2)]


def test_softmax_learns_which_feature_gives_the_label():
    labels = np.arange(3000, dtype=np.uint32) % 3
    features = [labels + 10, np.zeros(3000, np.uint32)]
    weights = fit_softmax(features, labels.astype(np.uint8), (256, 3), seed=0)
    assert (class_scores(weights, features).argmax(axis=1) == labels).all()


def test_a_sample_is_even_and_repeatable():
    sample = reservoir(range(10_000), 500, seed=1)
    assert sample == reservoir(range(10_000), 500, seed=1)
    assert len(set(sample)) == 500 and 4500 < np.mean(sample) < 5500


def test_a_treebanks_tags_are_aligned_with_our_tokens(tmp_path):
    rows = [
        ("1-2", "It's", "_", "_"),
        ("1", "It", "PRP", "_"),
        ("2", "'s", "VBZ", "_"),
        ("3", "follow", "VB", "SpaceAfter=No"),
        ("4", "-", "HYPH", "SpaceAfter=No"),
        ("5", "up", "RP", "_"),
        ("6", "work", "NN", "_"),
    ]
    lines = ("\t".join([n, form, "_", "_", tag, *"____", notes]) for n, form, tag, notes in rows)
    (tmp_path / "x-dev.conllu").write_text("\n".join(lines))
    (sentence,) = read_treebank(tmp_path, "dev")
    assert sentence.text.strip() == "It's follow-up work"
    tags = align([sentence], tokenise([sentence.text]))
    assert [TAGS[tag] for tag in tags] == ["PRP", "VBZ", "JJ", "NN"]


def test_a_tagger_learns_from_spacy(tmp_path):
    pytest.importorskip("en_core_web_sm")
    build_tagger((FORMAL + CASUAL) * 5, None, tmp_path)
    tokens = tokenise(["The valve was examined by the clerk."])
    tags = load_tagger(tmp_path).tag(tokens, whole_blocks(tokens))
    assert " ".join(TAGS[tag] for tag in tags) == "DT NN VBD VBN IN DT NN ."


def test_a_model_learns_from_a_corpuss_own_labels(tmp_path):
    # The labels are the wrong way round, so that only this model can give the answers.
    labelled = [(text, "informal") for text in FORMAL] + [(text, "formal") for text in CASUAL]
    documents = [Document(str(n), text, label=label) for n, (text, label) in enumerate(labelled)]
    build_model(documents, None, tmp_path)
    scores = formalist.score([FORMAL[0], CASUAL[0]], data=tmp_path)
    assert [score.label for score in scores] == ["informal", "formal"]
    with pytest.raises(formalist.FormalistError, match="both formal and informal"):
        build_model(documents[:30], None, tmp_path)


def test_a_compound_needs_several_formal_works():
    documents = [Document(f"w{n}", "a buddy allocator", label="formal") for n in range(3)]
    documents += [Document(f"one#{n}", "buddy movies", label="formal") for n in range(9)]
    assert find_compounds(documents) == ["a buddy", "buddy allocator"]
