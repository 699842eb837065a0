"""Learns from known pairs which formal word goes with an informal one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.preprocessing import MultiLabelBinarizer

from formalist.language.words import WORD
from formalist_builder.arrays import Floats, Integers, Mask
from formalist_builder.corpus.counts import Counts
from formalist_builder.lexicon.wordnet import WordNet
from formalist_builder.models.sampling import batches
from formalist_builder.pairs.known import PARTS, Pairs, Term
from formalist_builder.pairs.terms import WORDNET_PARTS, require_examples

_SHORTLIST = 12
_TERMS_AT_ONCE = 256
_SHARPNESS = 15
"""How much more a near neighbour's vote counts than a far one's."""


@dataclass(frozen=True)
class Offer:
    text: str
    chance: float
    """That the lists would give this alternative, to judge by the terms that they hold."""


@dataclass(frozen=True)
class Shortlist:
    term: Term
    texts: list[str]
    evidence: Floats


@dataclass(frozen=True)
class Space:
    """The corpus's entries, as the search sees them."""

    counts: Counts
    views: Sequence[Floats]
    """Vectors at length one. The first view decides which terms are neighbours."""
    formal: Mapping[str, Integers]
    wordnet: WordNet | None

    def shortlists(self, terms: Sequence[Term], voters: Pairs) -> Iterator[Shortlist]:
        """Each term's best formal words by any one kind of evidence, with all the evidence."""
        for part in PARTS:
            own_voters = {voter: texts for voter, texts in voters.items() if voter.part == part}
            if own_voters and len(self.formal[part]):
                own_terms = [term for term in terms if term.part == part]
                yield from self._of_one_part(own_terms, own_voters, self.formal[part])

    def _of_one_part(
        self, terms: Sequence[Term], voters: Pairs, offered: Integers
    ) -> Iterator[Shortlist]:
        names = [self.counts.entries[row] for row in offered]
        columns = {name: column for column, name in enumerate(names)}
        ballots = (
            MultiLabelBinarizer(classes=names, sparse_output=True)
            .fit_transform([texts & columns.keys() for texts in voters.values()])
            .astype(np.float32)
        )
        voter_rows = self._rows(list(voters))
        of_voters, of_offered = self.views[0][voter_rows], [view[offered] for view in self.views]
        # A word that is near every informal term says little about any one of them.
        crowding = np.sort(of_offered[0] @ of_voters.T)[:, -_SHORTLIST:].mean(1)
        frequency = self.counts.frequency

        for batch in batches(terms, _TERMS_AT_ONCE):
            rows = self._rows(batch)
            # A known term has no vote of its own, since a new term will have none.
            may_vote = rows[:, None] != voter_rows
            votes = np.exp(_SHARPNESS * (self.views[0][rows] @ of_voters.T - 1)) * may_vote
            shares = votes / (votes.sum(1, keepdims=True) + 1e-20)
            cosines = [v[rows] @ o.T for v, o in zip(self.views, of_offered, strict=True)]
            matches = [shares @ ballots, *cosines, *self._by_wordnet(batch, columns)]
            of_pairs = [*matches, votes @ ballots, 2 * cosines[0] - crowding]
            for place, term in enumerate(batch):
                chosen = _best([match[place] for match in matches], offered != rows[place])
                if not len(chosen):
                    continue
                texts = [names[column] for column in chosen]
                evidence = np.column_stack([figures[place, chosen] for figures in of_pairs])
                # Taken from the best on the shortlist too, so that rivals count against a word.
                inputs = [
                    evidence,
                    evidence - evidence.max(0),
                    frequency[offered[chosen]],
                    [_spelling(term.text, text) for text in texts],
                    np.full(len(chosen), frequency[rows[place]]),
                ]
                yield Shortlist(term, texts, np.column_stack(inputs))

    def _rows(self, terms: Sequence[Term]) -> Integers:
        return np.array([self.counts.rows[term.text] for term in terms])

    def _by_wordnet(self, terms: Sequence[Term], columns: Mapping[str, int]) -> list[Floats]:
        """Synonyms, relatives and defining words, weighted by how common the sense is."""
        if not self.wordnet:
            return []
        synsets = self.wordnet.synsets
        weights = np.zeros((3, len(terms), len(columns)), np.float32)
        for place, term in enumerate(terms):
            keys = self.wordnet.senses.get(term.text, {}).get(WORDNET_PARTS[term.part], [])
            for rank, key in enumerate(keys, 1):
                relatives = [
                    word for other in synsets[key].related for word in synsets[other].words
                ]
                groups = synsets[key].words, relatives, WORD.findall(synsets[key].definition)
                for kind, words in enumerate(groups):
                    found = list({columns[word] for word in words if word in columns})
                    weights[kind, place, found] += 1 / (rank * len(keys)) ** 0.5
        return list(weights)


def _spelling(term: str, text: str) -> tuple[bool, bool]:
    """A clipped word begins as its full form does; "unkempt" and "kempt" are no pair."""
    return text.startswith(term[:4]), not (term.endswith(text) or text.endswith(term))


def _best(matches: Sequence[Floats], allowed: Mask) -> Integers:
    chosen = []
    for match in matches:
        most = min(_SHORTLIST, len(match))
        top = np.argpartition(-match, most - 1)[:most]
        chosen.append(top[(match[top] > 0) & allowed[top]])
    return np.unique(np.concatenate(chosen))


class Ranker:
    def __init__(self, space: Space, pairs: Pairs, seed: int) -> None:
        self._space = space
        shortlists = list(space.shortlists(list(pairs), pairs))
        is_right = [text in pairs[each.term] for each in shortlists for text in each.texts]
        require_examples(sum(is_right), "pairs")
        evidence = np.vstack([each.evidence for each in shortlists])
        self._model = HistGradientBoostingClassifier(
            # All evidence but the term's own frequency can only count for a word. Left free, the
            # trees learn to recognise the lists' favourite words and offer them for anything.
            monotonic_cst=[1] * (evidence.shape[1] - 1) + [0],
            learning_rate=0.08,
            max_leaf_nodes=15,
            l2_regularization=5,
            early_stopping=False,
            random_state=seed,
        ).fit(evidence, is_right)

    def offers(self, terms: Sequence[Term], voters: Pairs) -> dict[Term, list[Offer]]:
        """Each term's alternatives, best first."""
        ranked = {}
        for batch in batches(self._space.shortlists(terms, voters), _TERMS_AT_ONCE):
            evidence = np.vstack([each.evidence for each in batch])
            chances = iter(self._model.predict_proba(evidence)[:, 1].tolist())
            for each in batch:
                offers = [Offer(text, next(chances)) for text in each.texts]
                ranked[each.term] = sorted(offers, key=lambda offer: -offer.chance)
        return ranked
