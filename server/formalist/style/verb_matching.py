"""Whether a listed verb stands at a place in a sentence, with the object that it asks for."""

from formalist.language.analysis import Analysis, Sentence
from formalist.language.classes import word_class
from formalist.language.phrases import NounPhrase, is_adverbial, noun_phrase, with_of_phrases
from formalist.language.tagger import has_tag
from formalist.language.tokens import Mask
from formalist.language.verbs import (
    begins_clause,
    fronted_object,
    is_passive,
    joins_clauses,
    skip_adverbs,
    subject,
)
from formalist.style.entries import OBJECT, Entry
from formalist.style.matching import Match, match_words

_ARTICLES = frozenset(("a", "an", "the"))
# These particles are more often plain prepositions, so the tagger must vouch for them.
_PREPOSITION_LIKE = frozenset(("in", "on", "over", "by", "about", "through", "across", "along"))


def never_verbs(analysis: Analysis) -> Mask:
    """Tokens that begin no verb: "a *look* into", "of *work* out", "we *can* it"."""
    before = analysis.sentences.shift(analysis.tags, -1)
    after_article = analysis.sentences.shift(analysis.tokens.among(_ARTICLES), -1)
    is_verb = has_tag(analysis.tags, "VB")
    is_modified = has_tag(before, "POS", "JJ") | (
        has_tag(before, "IN") & has_tag(analysis.tags, "NN")
    )
    is_noun = after_article | has_tag(before, "PRP$") | (is_modified & ~is_verb)
    never: Mask = is_noun | has_tag(analysis.tags, "MD")
    return never


def match_verb(entry: Entry, sentence: Sentence, start: int) -> Match | None:
    elements = entry.pattern.elements
    joined = tuple(element for element in elements if element.slot != OBJECT)
    if len(joined) < len(elements):
        match = match_words(entry, elements, sentence, start)
        if match and match.inner_object and _reads_as_verb(match, sentence):
            match.object_head = match.inner_object.head
            if not entry.pattern.is_separable or _ends_in_particle(match, sentence):
                return match
    match = match_words(entry, joined, sentence, start)
    if match is None or not _reads_as_verb(match, sentence):
        return None
    match.passive = not match.rest and is_passive(sentence, match.head, match.form)
    if entry.pattern.takes_object:
        may_follow = len(joined) == len(elements) or entry.pattern.is_separable
        return match if _finds_object(match, sentence, may_follow) else None
    following = noun_phrase(sentence, match.end)
    if entry.pattern.takes_anything:
        match.object_head = following.head if following else None
        return match
    return match if _stands_without_object(match, sentence, following) else None


def _reads_as_verb(match: Match, sentence: Sentence) -> bool:
    """The tagger takes many an informal verb for a noun, so other evidence may overrule it."""
    before, tag = sentence.tags[match.head - 1], sentence.tags[match.head]
    if before in ("TO", "MD") and match.form != "base" and not sentence.is_clitic(match.head - 1):
        return match.form == "ing"
    if tag.startswith("VB"):
        return not (before == "JJ" and match.form == "s")
    if before in ("TO", "MD") or sentence.words[match.head - 1] in ("i", "we", "they", "he", "she"):
        return True
    has_particle = sentence.tags[match.end - 1] == "RP" and before != "IN"
    is_idiom = len(match.entry.pattern.elements) - bool(match.inner_object) > 2 and before != "IN"
    is_past = match.form in ("past", "participle") and match.end - match.start > 1
    return has_particle or is_idiom or is_past


def _governs_what_follows(match: Match, sentence: Sentence) -> bool:
    """Whether the last word is a preposition with its own object: "put it *on* the table"."""
    last, word = sentence.words[match.end - 1], sentence.words[match.end]
    if word == "of":
        return True
    following = noun_phrase(sentence, match.end)
    if following and not is_adverbial(sentence, following):
        return sentence.tags[match.end - 1] == "IN" or not begins_clause(sentence, match.end)
    if last in _PREPOSITION_LIKE and sentence.tags[match.end - 1] != "RP":
        return sentence.tags[match.end] not in ("", ".", ",", ":", "CC", "IN", "TO", "RB", "WRB")
    return False


def _pairs_with_particle(word: str) -> bool:
    """The second half of "up and down" or "back and forth"."""
    return word in word_class("particle") or word == "forth"


def _ends_in_particle(match: Match, sentence: Sentence) -> bool:
    last, word = sentence.words[match.end - 1], sentence.words[match.end]
    is_direction = (
        last in ("up", "down", "on") and word == "to" and sentence.tags[match.end] == "IN"
    )
    is_pair = word == "and" and _pairs_with_particle(sentence.words[match.end + 1])
    return not (is_direction or is_pair or _governs_what_follows(match, sentence))


def _finds_object(match: Match, sentence: Sentence, may_follow: bool) -> bool:
    entry, last = match.entry, sentence.words[match.end - 1]
    ends_in_function_word = match.end - match.start > 1 and (
        last in word_class("particle") or sentence.tags[match.end - 1] in ("IN", "TO")
    )
    if match.passive:
        match.object_head = subject(sentence, match.head)
        if entry.pattern.is_separable:
            return _ends_in_particle(match, sentence)
        return not (may_follow and ends_in_function_word and _governs_what_follows(match, sentence))
    following = noun_phrase(sentence, match.end) if may_follow else None
    tag, word = sentence.tags[match.end], sentence.words[match.end]
    if entry.pattern.is_separable and (
        word == "of" or word in word_class("object-pronoun") - {"her"}
    ):
        return False
    if joins_clauses(last) and begins_clause(sentence, match.end):
        return False
    is_preposition = last in _PREPOSITION_LIKE and sentence.tags[match.end - 1] == "IN"
    is_doubtful = entry.pattern.is_separable and is_preposition
    if following:
        match.object_head = with_of_phrases(sentence, following).head
        match.is_doubtful = is_doubtful and tag != "SYM"
        return True
    if may_follow and (tag == "VBG" or word in word_class("clause-word") or word == '"'):
        match.object_head = match.end
        match.is_doubtful = is_doubtful
        return entry.pattern.is_separable or word not in ("when", "if", "where")
    match.object_head = fronted_object(sentence, match.head)
    return match.object_head is not None and (
        not entry.pattern.is_separable or _ends_in_particle(match, sentence)
    )


def _stands_without_object(match: Match, sentence: Sentence, following: NounPhrase | None) -> bool:
    last = sentence.words[match.end - 1]
    if match.passive and sentence.words[skip_adverbs(sentence, match.head - 1, -1)] in word_class(
        "be-form"
    ):
        return False
    if last in word_class("particle") and match.end - match.start > 1:
        word = sentence.words[match.end]
        is_pair = word in ("and", "or") and _pairs_with_particle(sentence.words[match.end + 1])
        return not is_pair and not _governs_what_follows(match, sentence)
    if following is None or is_adverbial(sentence, following):
        return True
    # A long idiom is itself whatever follows, unless its last noun begins a compound.
    is_compound = sentence.tags[match.end].startswith("NN")
    return begins_clause(sentence, match.end) or (match.end - match.start > 2 and not is_compound)
