"""Builds the formality model from people's ratings, a teacher's, or a corpus's own labels."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from formalist.errors import FormalistError
from formalist.language.prose import Prose
from formalist.language.tagger import TAGGER, load_tagger
from formalist.language.tokens import hash_strings
from formalist.store import Stored
from formalist.style.lexicon import LEXICON, load_lexicon
from formalist.style.model import MODEL, load_model
from formalist.style.tally import Tallies
from formalist_builder.corpus import Document
from formalist_builder.models.formality_compounds import find_compounds
from formalist_builder.models.formality_fit import featurise, fit
from formalist_builder.models.formality_lists import hash_lists
from formalist_builder.models.formality_pool import SAMPLED_DOCUMENTS, sample_sentences
from formalist_builder.models.formality_ratings import Rated, read_ratings
from formalist_builder.models.sampling import batches, is_held_out, paragraphs, reservoir

POOL_SENTENCES = 120_000
BOUNDARY_DOCUMENTS = 4_000
FEWEST_SENTENCES = 20


def build_model(
    documents: Iterable[Document],
    ratings: Path | None,
    out: Path,
    seed: int = 0,
    teacher: Path | None = None,
) -> dict[str, object]:
    """Ratings are preferred to a corpus's labels, which would teach its topics too."""
    sample = reservoir(documents, SAMPLED_DOCUMENTS, seed)
    labelled = [document for document in sample if document.label]
    people = [rated for rated in read_ratings(ratings) if rated.split != "test"] if ratings else []
    if teacher:
        others = read_ratings(teacher)
    elif people:
        others = []
    elif len({document.label for document in labelled}) < 2:
        raise FormalistError(
            "the corpus needs both formal and informal documents, labelled as such"
        )
    else:
        others = sample_sentences(labelled, POOL_SENTENCES, seed)
    return write_model(people, others, [d for d in sample if not is_held_out(d)], out, seed)


def write_model(
    people: Sequence[Rated],
    others: Sequence[Rated],
    corpus: Sequence[Document],
    out: Path,
    seed: int,
) -> dict[str, object]:
    ratings = [rated for rated in (*people, *others) if rated.sentence]
    if len(ratings) < FEWEST_SENTENCES:
        raise FormalistError(f"too few sentences for a model: {FEWEST_SENTENCES} at least")
    _forget_loaded()
    lexicon = load_lexicon(out if LEXICON.path(out).exists() else None)
    tagger = load_tagger(out if TAGGER.path(out).exists() else None)
    listed = hash_lists()
    examples = featurise([rated.sentence for rated in ratings], tagger, lexicon, listed)
    arrays = fit(examples, np.array([rated.score for rated in ratings]), seed)
    arrays |= {"listed_keys": listed.keys, "listed_kinds": listed.kinds}
    arrays["compounds"] = np.unique(hash_strings(find_compounds(corpus)))
    about: dict[str, object] = {
        "lexicon": lexicon.fingerprint,
        "sentences_rated_by_people": len(people),
        "other_sentences": len(others),
        "document_boundary": 50.0,
        "seed": seed,
    }
    # The boundary is found by running the model, which must first be written.
    MODEL.write(out, Stored(arrays, about))
    labelled = [document for document in corpus if document.label]
    about["document_boundary"] = _document_boundary(labelled[:BOUNDARY_DOCUMENTS], out)
    MODEL.write(out, Stored(arrays, about))
    _forget_loaded()
    return about


def _forget_loaded() -> None:
    for loader in (load_lexicon, load_tagger, load_model):
        loader.cache_clear()


def _document_boundary(documents: Sequence[Document], data: Path) -> float:
    """The mean formality at which a document is as likely formal as informal."""
    is_formal = [document.label == "formal" for document in documents]
    if len(set(is_formal)) < 2:
        return 50.0
    means = []
    for batch in batches(documents, 300):
        blocks = [(n, Prose(text)) for n, d in enumerate(batch) for text in paragraphs(d.text)]
        owners = np.array([number for number, _ in blocks], np.intp)
        tallies = Tallies([prose for _, prose in blocks], data)
        means += tallies.of_documents(owners, len(batch)).formality.tolist()
    line = LogisticRegression(class_weight="balanced").fit(np.array(means)[:, None], is_formal)
    return round(float(np.clip(-line.intercept_[0] / line.coef_[0, 0], 25, 75)), 2)
