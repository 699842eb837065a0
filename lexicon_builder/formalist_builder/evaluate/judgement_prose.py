"""Scores the rules and the model on edited formal prose, and on sentences that people rated."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scipy.stats import spearmanr

from formalist.language.prose import Prose
from formalist.rules.flag import Review
from formalist.rules.review import Reviewer
from formalist.scoring import score_lines, score_prose
from formalist_builder.corpus import Document
from formalist_builder.models.formality_ratings import Rated
from formalist_builder.models.sampling import batches, paragraphs

EDITED_GENRES = ("science", "law", "encyclopedia")
CLEARLY_INFORMAL_RATING = -1.5


@dataclass
class ProseCounts:
    words: int = 0
    sentences: int = 0
    word_findings: int = 0
    sentence_findings: int = 0


def _is_flagged(review: Review) -> int:
    return sum(flag.rule == "informal-sentence" for flag in review.flags)


def count_findings(documents: Iterable[Document], reviewer: Reviewer) -> ProseCounts:
    counts = ProseCounts()
    for batch in batches(documents, 200):
        blocks = [Prose(text) for document in batch for text in paragraphs(document.text)]
        counts.sentences += sum(map(len, score_prose(blocks, reviewer.policy.data)))
        for review in reviewer.review(blocks):
            counts.words += review.words
            counts.sentence_findings += _is_flagged(review)
            counts.word_findings += len(review.flags) - _is_flagged(review)
    return counts


def correlation(ratings: Sequence[Rated], reviewer: Reviewer) -> float:
    lines = "\n".join(rated.sentence for rated in ratings)
    scored = score_lines(lines, data=reviewer.policy.data).sentences
    return float(spearmanr([s.formality for s in scored], [r.score for r in ratings]).statistic)


def flagged_of_informal(ratings: Sequence[Rated], reviewer: Reviewer) -> tuple[int, int]:
    informal = [Prose(r.sentence) for r in ratings if r.score <= CLEARLY_INFORMAL_RATING]
    return sum(_is_flagged(review) > 0 for review in reviewer.review(informal)), len(informal)
