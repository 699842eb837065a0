"""The reference genres that a report plots beside a document."""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import median

from formalist.fixing.atomic import write_atomically
from formalist.report.genres import FILE_NAME, FORMAT_VERSION
from formalist.scoring import score_texts
from formalist.style.lexicon import load_lexicon
from formalist_builder.corpus import Document

_SAMPLE = 200
_CHARACTERS = 20_000
_NAMES = {
    "science": "Research papers",
    "law": "Statutes and terms",
    "encyclopedia": "Encyclopedia",
    "textbook": "Textbooks",
    "news": "Journalism",
    "fiction": "Older novels",
    "email": "Office e-mail",
    "review": "Film reviews",
    "forum": "Forum posts",
}


def write_genres(documents: Iterable[Document], out: Path, seed: int = 0) -> dict[str, object]:
    """Write each genre's median formality and styles into the folder `out`.

    They are measured with the lexicon and model in `out`, or else with the shipped ones. Only
    the genres that a reader will recognise are measured, and a corpus may have none of them.
    """
    data = out if any(out.glob("*.safetensors")) else None
    samples = _samples(documents, random.Random(seed))
    measured = (_measure(name, texts, data) for name, texts in sorted(samples.items()))
    stored = {
        "version": FORMAT_VERSION,
        "lexicon": load_lexicon(data).fingerprint,
        "genres": [genre for genre in measured if genre],
    }
    write_atomically(out / FILE_NAME, f"{json.dumps(stored, indent=1)}\n".encode())
    return {"sample": _SAMPLE, "characters": _CHARACTERS, "seed": seed}


def _samples(documents: Iterable[Document], chance: random.Random) -> dict[str, list[str]]:
    """An even sample of each genre in one pass, by reservoir sampling."""
    samples: dict[str, list[str]] = defaultdict(list)
    seen: Counter[str] = Counter()
    for document in documents:
        if name := _NAMES.get(document.genre):
            seen[name] += 1
            if seen[name] <= _SAMPLE:
                samples[name].append(document.text[:_CHARACTERS])
            elif (slot := chance.randrange(seen[name])) < _SAMPLE:
                samples[name][slot] = document.text[:_CHARACTERS]
    return samples


def _measure(name: str, texts: Sequence[str], data: Path | None) -> dict[str, object] | None:
    scores = list(score_texts(texts, data))
    formality = [score.formality for score in scores if score.formality is not None]
    styles = [score.styles for score in scores if score.styles]
    if not formality or not styles:
        return None
    return {
        "name": name,
        "documents": len(formality),
        "formality": round(median(formality), 1),
        "styles": {key: round(median(each[key] for each in styles), 3) for key in styles[0]},
    }
