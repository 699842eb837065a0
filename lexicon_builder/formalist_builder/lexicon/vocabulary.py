"""Which words and phrases the lexicon holds: no names, numbers or misspellings."""

import re
from collections.abc import Collection, Set
from dataclasses import dataclass

import numpy as np

from formalist.language.classes import word_class
from formalist.language.spelling import one_slip_from
from formalist.language.words import WORD
from formalist_builder.corpus.survey import Survey
from formalist_builder.lexicon.wordnet import WordNet

LONGEST = 31
"""In characters. Every row of the stored lexicon is as wide as its longest entry."""
_JUNK = re.compile(r"\d|(.)\1\1|-.*-.*-")
_LOWER_SHARE = 0.6
_LOWER_SHARE_IN_DICTIONARY = 0.1
_COMMON_SHARE = 0.002
_DOCUMENTS_OF_CLITIC = 200
_WORKS_OUTSIDE_DICTIONARY = 5
_TIMES_COMMONER = 10
_SEEDS_CAPITALISED = 0.1
_PHRASE_OCCURRENCES = 10


@dataclass(frozen=True)
class Dictionary:
    """Words that are known to be real, however rare they are in the corpus."""

    wordnet: WordNet
    others: Set[str]

    def __contains__(self, word: str) -> bool:
        return word in self.others or bool(self.wordnet.lemmas(word))


def fits(entry: str) -> bool:
    return len(entry) <= LONGEST and all(WORD.fullmatch(word) for word in entry.split(" "))


def choose_words(
    survey: Survey, seeds: Collection[str], dictionary: Dictionary | None, most: int
) -> list[str]:
    """Words found in two documents or more, as in the paper, less the names and the junk."""
    documents = len(survey.origin_of)
    lower_share = (survey.lower + 0.5) / (survey.lower + survey.capitalised + 1)
    # Names also open sentences and sign letters; of other words, only the commonest mostly do.
    is_rare = survey.documents < _COMMON_SHARE * documents
    mostly_capitalised = is_rare & (2 * survey.lower <= survey.occurrences)
    shares = [lower_share[survey.types[seed]] for seed in seeds if seed in survey.types]
    if shares and np.mean(np.array(shares) < 0.5) > _SEEDS_CAPITALISED:
        # In this language, as in German, a capital does not mark a name.
        lower_share[:], mostly_capitalised[:] = 1, False
    is_name = mostly_capitalised | (lower_share <= _LOWER_SHARE)

    def belongs(word: str, index: int) -> bool:
        if not fits(word) or _JUNK.search(word):
            return False
        if word.partition("'")[0] == "i":
            # The one English word that has a capital and is no name.
            return bool(survey.works[index] >= _WORKS_OUTSIDE_DICTIONARY)
        if word.endswith("'s"):
            # "it's" and "where's" are words; rare possessives are estimated.
            is_common = survey.documents[index] >= _DOCUMENTS_OF_CLITIC and not is_name[index]
            return bool(is_common or word[:-2] in word_class("wh") | word_class("subject-pronoun"))
        if dictionary is None:
            return bool(survey.documents[index] > 1 and not is_name[index])
        if dictionary.wordnet.lemmas(word):
            return bool(lower_share[index] > _LOWER_SHARE_IN_DICTIONARY)
        if word in dictionary.wordnet.names and is_rare[index]:
            return False
        if word in dictionary.others:
            return bool(survey.works[index] > 1 and not is_name[index])
        return bool(
            survey.works[index] >= _WORKS_OUTSIDE_DICTIONARY
            and not is_name[index]
            and not _is_misspelling(word, survey, dictionary)
        )

    types = list(survey.types)
    chosen: list[str] = []
    for index in np.lexsort((-survey.documents, -survey.works)).tolist():
        if belongs(types[index], index):
            chosen.append(types[index])
            if len(chosen) == most:
                break
    return chosen


def _is_misspelling(word: str, survey: Survey, dictionary: Dictionary) -> bool:
    """A rare word one slip away from a dictionary word that is far commoner."""
    frequency = survey.documents[survey.types[word]]
    least = _TIMES_COMMONER * frequency
    if "'" in word or frequency > _COMMON_SHARE * len(survey.origin_of):
        return False
    return any(
        near in survey.types
        and survey.documents[survey.types[near]] > least
        and (near in dictionary or len(word) > 5)
        for near in one_slip_from(word)
        if near + "s" != word
    )


def choose_phrases(survey: Survey, words: Set[str], most: int) -> list[str]:
    """Frequent phrases whose words attract each other, by NPMI at their weakest joint."""
    types = list(survey.types)
    usable = np.array([word in words for word in types] + [True])
    frequent = (survey.ngram_counts >= _PHRASE_OCCURRENCES) & usable[survey.ngrams].all(axis=1)
    counts = {
        tuple(index for index in ngram if index >= 0): count
        for ngram, count in zip(
            survey.ngrams[frequent].tolist(), survey.ngram_counts[frequent].tolist(), strict=True
        )
    }
    total = float(survey.occurrences.sum())

    def chance(part: tuple[int, ...]) -> float:
        return float(survey.occurrences[part[0]] if len(part) == 1 else counts[part]) / total

    def strength(ngram: tuple[int, ...]) -> float:
        apart = max(chance(ngram[:cut]) * chance(ngram[cut:]) for cut in range(1, len(ngram)))
        npmi = np.log(chance(ngram) / apart) / -np.log(chance(ngram))
        return float(npmi * np.log(counts[ngram]))

    complete = [n for n in counts if len(n) == 2 or (n[:2] in counts and n[1:] in counts)]
    ranked = sorted(complete, key=lambda ngram: (-strength(ngram), ngram))
    phrases = (" ".join(types[index] for index in ngram) for ngram in ranked[:most])
    return [phrase for phrase in phrases if fits(phrase)]
