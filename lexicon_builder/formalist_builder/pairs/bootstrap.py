"""Grows the known pairs round by round: each round's surest finds vote in the next."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from formalist_builder.pairs.known import Pairs, Term
from formalist_builder.pairs.ranking import Offer, Ranker, Space

ROUNDS = 2
MOST_OFFERS = 3
_CLAIMS = 8
_LIKELY_INFORMAL = 0.5
_SURE_OFFER = 0.5
_SHARE_OF_BEST = 0.4


@dataclass(frozen=True)
class Candidate:
    term: Term
    informality: float
    offers: list[Offer]

    @property
    def promise(self) -> float:
        """A wrong alternative is quickly mended, so it counts for less than a wrong term."""
        return float(self.informality**4 * self.offers[0].chance ** 0.5)


@dataclass(frozen=True)
class Recovery:
    """How many hidden terms of the lists got one of their listed alternatives back."""

    terms: int
    first: int
    among_offers: int

    def __str__(self) -> str:
        return (
            f"Of {self.terms:,} listed terms hidden from the search, {self.first:,} got a listed"
            f" alternative first, and {self.among_offers:,} got one among their offers."
        )


def bootstrap(
    space: Space, pairs: Pairs, informal: Mapping[Term, float], seed: int
) -> list[Candidate]:
    """The ranker learns from the lists alone, so that it cannot drift."""
    ranker = Ranker(space, pairs, seed)
    terms = [term for term, chance in informal.items() if chance >= _LIKELY_INFORMAL]
    found: Pairs = {}
    for _ in range(ROUNDS):
        ranked = share_out(ranker.offers(terms, {**pairs, **found}))
        found = {
            term: frozenset(offer.text for offer in offers if offer.chance >= _SURE_OFFER)
            for term, offers in ranked.items()
            if offers[0].chance >= _SURE_OFFER
        }
    return [
        Candidate(
            term,
            informal[term],
            [o for o in offers[:MOST_OFFERS] if o.chance >= _SHARE_OF_BEST * offers[0].chance],
        )
        for term, offers in ranked.items()
    ]


def share_out(ranked: Mapping[Term, list[Offer]]) -> dict[Term, list[Offer]]:
    """The r-th strongest claim on a word has its chance divided by the square root of r.

    A word that suits dozens of terms, as "man" or "sandwich" does, names their kind and no more.
    """
    claims = [(term, offer) for term, offers in ranked.items() for offer in offers[:_CLAIMS]]
    taken: Counter[str] = Counter()
    shared = defaultdict(list)
    for term, offer in sorted(claims, key=lambda claim: -claim[1].chance):
        taken[offer.text] += 1
        shared[term].append(Offer(offer.text, offer.chance / taken[offer.text] ** 0.5))
    return {term: sorted(shared[term], key=lambda offer: -offer.chance) for term in ranked}


def recover_hidden(space: Space, pairs: Pairs, seed: int, fifth: int = 0) -> Recovery:
    """Hide a fifth of the known terms, and search for their alternatives as if they were new."""
    hidden = {term: 1.0 for term in pairs if zlib.crc32(term.text.encode()) % 5 == fifth}
    shown = {term: texts for term, texts in pairs.items() if term not in hidden}
    hits = [
        [offer.text in pairs[candidate.term] for offer in candidate.offers]
        for candidate in bootstrap(space, shown, hidden, seed)
    ]
    return Recovery(len(hidden), sum(hit[0] for hit in hits), sum(map(any, hits)))
