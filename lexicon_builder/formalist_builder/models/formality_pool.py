"""The corpus sentences that the formality model learns from, besides those that people rated."""

import random
from collections import defaultdict
from collections.abc import Iterable

from formalist.language.sentences import split_sentences
from formalist.language.tokens import tokenise
from formalist_builder.corpus import Document
from formalist_builder.models.formality_ratings import Rated
from formalist_builder.models.sampling import is_held_out, paragraphs, reservoir

SAMPLED_DOCUMENTS = 200_000
LONGEST_SENTENCE = 320
RATING_OF_LABEL = {"formal": 1.5, "informal": -1.5, None: 0.0}
# The product is for present-day working prose; verse and old novels would only blur it.
GENRE_WEIGHTS = {
    "poetry": 0.0,
    "fiction": 0.15,
    "essay": 0.4,
    "travel": 0.4,
    "review": 0.5,
    "email": 2.0,
}


def sample_sentences(documents: Iterable[Document], size: int, seed: int) -> list[Rated]:
    """Sentences in random order, rated by their document's label until a teacher does better.

    Each source's share grows more slowly than its size, so that none dominates.
    """
    chance = random.Random(seed)
    by_source = defaultdict(list)
    for document in reservoir(
        (d for d in documents if not is_held_out(d)), SAMPLED_DOCUMENTS, seed
    ):
        if document.text.strip():
            by_source[document.source].append(document)
    candidates = [document for group in by_source.values() for document in group]
    weights = [
        GENRE_WEIGHTS.get(d.genre, 1.0) / len(by_source[d.source]) ** 0.4 + 1e-9 for d in candidates
    ]
    chosen = (
        chance.choices(candidates, weights, k=min(size, 20 * len(candidates))) if weights else []
    )
    texts = []
    for document in chosen:
        parts = paragraphs(document.text)
        texts.append(" ".join(chance.choices(parts, list(map(len, parts)))[0].split())[:1500])

    tokens = tokenise(texts)
    bounds = split_sentences(tokens).bounds
    firsts = bounds.searchsorted(tokens.block_bounds).tolist()
    rated = {}
    for document, first, end in zip(chosen, firsts, firsts[1:], strict=False):
        # A long paragraph was cut short, and its last sentence with it.
        number = chance.randrange(first, end - 1 if end - first > 4 else end)
        sentence = tokens.text[tokens.starts[bounds[number]] : tokens.ends[bounds[number + 1] - 1]]
        if len(sentence) <= LONGEST_SENTENCE and any(map(str.isalpha, sentence)):
            rated[sentence] = Rated(document.source, RATING_OF_LABEL[document.label], sentence)
    return list(rated.values())
