"""Builds a lexicon from a corpus and a recipe."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from formalist.errors import FormalistError
from formalist.manifest import file_digest
from formalist.store import Stored
from formalist.style.lexicon import LEXICON, NEUTRAL, load_lexicon
from formalist_builder import labelled
from formalist_builder.arrays import Arrays, Floats, standardise
from formalist_builder.cache import Cache, digest
from formalist_builder.corpus import Document
from formalist_builder.corpus.counts import Counts
from formalist_builder.corpus.engine import Engine
from formalist_builder.lexicon import evidence, formality, paper, slang, vectors
from formalist_builder.lexicon.form import fit_form, spelling_matrix
from formalist_builder.lexicon.gather import gather
from formalist_builder.lexicon.kernel import Kernel
from formalist_builder.lexicon.recipe import REFINEMENTS, Recipe
from formalist_builder.lexicon.refinement import refine
from formalist_builder.lexicon.seeds import NO, SHIPPED_SEEDS, YES, Seeds, read_seeds
from formalist_builder.lexicon.styles import Hint, doubts, fit_styles, honour_seeds
from formalist_builder.lexicon.teacher import embed
from formalist_builder.lexicon.vocabulary import Dictionary
from formalist_builder.lexicon.wordnet import WordNet
from formalist_builder.progress import say, step

_COMMONEST = 200
_JUDGED_SHARE = 0.2
_RESERVED_NAMES = ("word", "formality")


@dataclass(frozen=True)
class Built:
    """What the report and the manifest need to know of a new lexicon."""

    parameters: dict[str, object]
    seeds: Seeds
    missing_seeds: list[str]
    coverage: float
    """The share of the corpus's running words that the lexicon holds."""


def build_lexicon(
    documents: Iterable[Document], recipe: Recipe, engine: Engine, out: Path
) -> Built:
    seeds_file = recipe.seeds or SHIPPED_SEEDS
    all_seeds = read_seeds(seeds_file)
    tested = evidence.TestWords(evidence.read_words(recipe.labelled.find(labelled.VOTES)))
    if recipe.seeds is None:
        all_seeds = all_seeds.only({word for word in all_seeds.words if word not in tested})
    _check_styles(all_seeds, seeds_file, recipe, "in the file")
    registers = evidence.read_registers(recipe.labelled)
    wordnet = WordNet(recipe.wordnet) if recipe.wordnet else None
    dictionary = Dictionary(wordnet, registers.words) if wordnet else None
    with engine:
        counts = gather(documents, all_seeds.words, dictionary, recipe, engine)
    seeds = all_seeds.only(counts.rows)
    _check_styles(seeds, seeds_file, recipe, "found in the corpus")

    with threadpool_limits(engine.workers):
        views = word_views(counts, recipe, wordnet, engine.workers, engine.cache)
        with step("Learning the styles"):
            if recipe.method == "kernel":
                hints = {}
                if recipe.seeds is None:
                    hints[slang.STYLE] = slang.slang_hints(
                        counts, seeds, registers, tested, recipe.seed
                    )
                    # Most words of opinion are unsure of it, and would otherwise pass for abstract.
                    hints["abstract"] = doubts(seeds, "abstract")
                styles = _styles_by_kernel(counts, views, seeds, hints, recipe.seed)
            else:
                styles = _styles_by_paper(counts, seeds, recipe, engine.workers)
        with step("Learning formality"):
            scores, is_learned = _formality(counts, views, recipe)
        del views
        with step("Learning to estimate from spelling"):
            fingerprint = _write(out, counts, seeds.styles, styles, scores)

    is_word = np.array([" " not in entry for entry in counts.entries])
    parameters = _parameters(recipe, seeds_file) | {
        "fingerprint": fingerprint,
        "styles": list(seeds.styles),
        "words": int(is_word.sum()),
        "phrases": int((~is_word).sum()),
        "seeds_found": len(seeds.words),
        "formality": "learned" if is_learned else "from length, frequency and register",
    }
    missing = [word for word in all_seeds.words if word not in counts.rows]
    return Built(
        parameters, seeds, missing, counts.occurrences[is_word].sum() / counts.running_words
    )


def word_views(
    counts: Counts, recipe: Recipe, wordnet: WordNet | None, threads: int, cache: Cache
) -> vectors.Views:
    with step("Learning word vectors"):
        size = recipe.size if recipe.method == "kernel" else Recipe().size
        views = vectors.corpus_views(counts, size, recipe.seed, threads, cache)
    if recipe.teacher:
        views |= vectors.teacher_view(embed(counts.entries, recipe.teacher, cache))
    if wordnet:
        with step("Reading definitions"):
            views |= vectors.wordnet_views(counts, wordnet, views)
    return views


def _check_styles(seeds: Seeds, path: Path, recipe: Recipe, where: str) -> None:
    if recipe.method != "kernel" and len(seeds.styles) < 2:
        raise FormalistError(f"{path}: the paper's methods compare styles; name two or more")
    for style, labels in zip(seeds.styles, seeds.labels.T, strict=True):
        if style in _RESERVED_NAMES:
            raise FormalistError(f"{path}: '{style}' is the name of another figure; rename it")
        if not (labels == YES).any():
            raise FormalistError(
                f"{path}: no seed of the style '{style}' is {where}; add seeds that the corpus uses"
            )
        if not (labels == NO).any():
            raise FormalistError(
                f"{path}: no word that lacks the style '{style}' is {where}; mark some with 0"
            )


def _styles_by_kernel(
    counts: Counts,
    views: vectors.Views,
    seeds: Seeds,
    hints: Mapping[str, Mapping[str, Hint]],
    seed: int,
) -> Floats:
    joined = vectors.join(views)
    kernel = Kernel(joined, np.array([counts.rows[word] for word in seeds.words]), seed)
    coefficients = fit_styles(kernel, counts.rows, seeds, hints)
    scores = kernel.predict(coefficients, np.arange(len(joined)))
    honour_seeds(scores, counts.rows, seeds)
    styles = standardise(scores)
    if hints:
        column = seeds.styles.index(slang.STYLE)
        is_defined = np.count_nonzero(views.get("classes", views["topics"]), axis=1) > 0
        styles[:, column] = slang.temper(styles[:, column], counts, hints[slang.STYLE], is_defined)
    return standardise(styles)


def _styles_by_paper(counts: Counts, seeds: Seeds, recipe: Recipe, threads: int) -> Floats:
    rows = np.array([counts.rows[word] for word in seeds.words])
    documents = paper.long_documents(counts, recipe.min_types)
    (base,) = paper.base_vectors(
        recipe.method, documents, rows, [seeds.labels == YES], recipe.size, recipe.seed, threads
    )
    return standardise(refine(base, rows, seeds.labels, REFINEMENTS[recipe.refinement]))


def _formality(counts: Counts, views: vectors.Views, recipe: Recipe) -> tuple[Floats, bool]:
    """Also says whether it was learned, which needs an English corpus."""
    tested = evidence.read_pairs(evidence.NEAR_SYNONYMS, "test")
    if paraphrases := recipe.labelled.find(labelled.PARAPHRASES):
        tested += evidence.read_pairs(paraphrases)
    known = formality.judgements(read_seeds(SHIPPED_SEEDS), recipe.labelled, set(tested))
    judged = {word for each in known for word in (each.higher, each.lower)} & counts.rows.keys()
    commonest = np.argsort(-counts.frequency, kind="stable")[:_COMMONEST]
    if np.mean([counts.entries[row] in judged for row in commonest]) < _JUDGED_SHARE:
        say("The corpus is not English: formality comes from length, frequency and register.")
        return formality.guess_formality(counts), False
    return formality.learn_formality(counts, views, known, recipe.seed), True


def _write(
    out: Path, counts: Counts, names: tuple[str, ...], styles: Floats, scores: Floats
) -> str:
    encoded = [entry.encode() for entry in counts.entries]
    words = np.array(encoded, f"S{max(map(len, encoded)) + 1}")
    single = [row for row, entry in enumerate(counts.entries) if " " not in entry]
    spellings = spelling_matrix([counts.entries[row] for row in single])
    form = fit_form(spellings, np.column_stack([styles, scores - NEUTRAL])[single])
    arrays: Arrays = {
        # The entries are sorted by code point, which is also the order of their UTF-8.
        "words": words.view(np.uint8).reshape(len(words), -1),
        "styles": styles.astype(np.float16),
        "formality": scores.astype(np.float16),
        "frequency": np.log1p(counts.frequency).astype(np.float16),
        "form": form.astype(np.float16),
    }
    fingerprint = digest(*names, *(array.tobytes() for array in arrays.values()))
    LEXICON.write(out, Stored(arrays, {"styles": list(names), "fingerprint": fingerprint}))
    load_lexicon.cache_clear()
    return fingerprint


def _parameters(recipe: Recipe, seeds_file: Path) -> dict[str, object]:
    parameters: dict[str, object] = {
        "method": recipe.method,
        "dimensions": recipe.size,
        "most_words": recipe.words,
        "most_phrases": recipe.phrases,
        "seed": recipe.seed,
        "seeds": {"file": seeds_file.name, "sha256": file_digest(seeds_file)},
        "teacher": recipe.teacher and _public_name(recipe.teacher),
        "wordnet": "Princeton WordNet" if recipe.wordnet else None,
        "labelled": recipe.labelled.credits(labelled.FORMALITY_SEEDS, labelled.REGISTERS),
        "held_out": recipe.labelled.credits(labelled.VOTES, labelled.PARAPHRASES),
    }
    if recipe.method != "kernel":
        parameters |= {"refinement": recipe.refinement, "min_types": recipe.min_types}
    return parameters


def _public_name(model: str) -> str:
    """A manifest may be published, so it names no folder of the machine."""
    return Path(model).name if Path(model).exists() else model
