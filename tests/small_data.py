"""Small copies of the shipped data, to damage."""

import json
from dataclasses import asdict
from functools import cache

import formalist
from formalist.language.tagger import TAGGER, load_tagger
from formalist.store import SHIPPED, Stored
from formalist.style.lexicon import LEXICON, load_lexicon
from formalist.style.model import MODEL, load_model

PARTS = [LEXICON, TAGGER, MODEL]
TEXT = "It's gone, and we'd put it off. The kids don't like 3 blorpy things!"


def small(part):
    return _small(PARTS.index(part))


@cache
def _small(number):
    part = PARTS[number]
    stored = part.read(part.path(SHIPPED))
    arrays = {
        name: array[:: max(len(array) // 128, 1)][:128].copy()
        for name, array in stored.arrays.items()
    }
    return Stored(arrays, stored.about)


def use(folder):
    """Check, score and look up with a folder's data. The results must be fit for JSON."""
    for load in (load_lexicon, load_tagger, load_model):
        load.cache_clear()
    results = [
        formalist.word("blorpy kids", data=folder),
        formalist.score(TEXT, data=folder),
        *formalist.check(TEXT, data=folder),
    ]
    json.dumps([asdict(result) for result in results], allow_nan=False)
    return results
