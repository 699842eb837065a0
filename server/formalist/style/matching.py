"""Whether an entry's words, and the grammar that it asks for, stand at a place in a sentence."""

from dataclasses import dataclass, field

from formalist.language.analysis import Sentence
from formalist.language.classes import word_class
from formalist.language.inflection import (
    NOUN_FORMS,
    PART_FORMS,
    Form,
    forms_of,
)
from formalist.language.phrases import NounPhrase, is_adverbial, noun_phrase, with_of_phrases
from formalist.language.verbs import (
    begins_clause,
    fronted_object,
    is_passive,
    skip_adverbs,
    subject,
    verb_form,
)
from formalist.style.entries import OBJECT, Element, Entry

_BEFORE_NOUNS = ("DT", "PRP$", "POS", "JJ")
# These particles are more often plain prepositions, so the tagger must vouch for them.
_PREPOSITION_LIKE = frozenset(("in", "on", "over", "by", "about", "through", "across", "along"))


@dataclass(slots=True)
class Match:
    entry: Entry
    start: int
    end: int
    head: int
    form: Form = "base"
    passive: bool = False
    inner_object: NounPhrase | None = None
    """The object, where it stands inside the phrase: "put *the vote* off"."""
    object_head: int | None = None
    rest: int = 0
    """Where the phrase resumes after an opening "be" and any adverbs."""
    adverb: str = ""
    """An adverb after the verb, as in "look *closely* into"."""
    pronouns: dict[str, str] = field(default_factory=dict)

    @property
    def inner_places(self) -> range:
        return (
            range(self.inner_object.start, self.inner_object.end) if self.inner_object else range(0)
        )


def match_entry(entry: Entry, sentence: Sentence, start: int) -> Match | None:
    if entry.part == "verb":
        return _match_verb(entry, sentence, start)
    match = _match_words(entry, entry.elements, sentence, start)
    if match is None or not _part_fits(match, sentence):
        return None
    stop_follows = sentence.words[match.end] == "." and match.end + 1 < sentence.length
    if (
        entry.rule == "abbreviation"
        and stop_follows
        and sentence.words[match.end + 1][:1].isalnum()
    ):
        match.end += 1
    if following := noun_phrase(sentence, match.end):
        match.object_head = with_of_phrases(sentence, following).head
    return match if following or not entry.takes_object or match.inner_object else None


def _match_words(
    entry: Entry, elements: tuple[Element, ...], sentence: Sentence, start: int
) -> Match | None:
    match = Match(entry, start, start, start)
    place = start
    for number, element in enumerate(elements):
        word = sentence.words[place]
        if element.slot == OBJECT:
            match.inner_object = _inner_object(sentence, place, elements[number + 1])
            if match.inner_object is None:
                return None
            place = match.inner_object.end
        elif number == entry.head:
            possible = _possible_forms(entry, element, sentence, place)
            if not possible:
                return None
            match.head = place
            is_verb = entry.part == "verb"
            match.form = verb_form(sentence, place, possible) if is_verb else possible[0]
            place += 1
            if is_verb and "be" in element.words and len(elements) > 1:
                if sentence.words[place] not in elements[1].words:
                    place = skip_adverbs(sentence, place, 1)
                match.rest = place
            elif is_verb and _adverb_intervenes(sentence, place, elements[number + 1 :]):
                match.adverb = sentence.words[place]
                place += 1
        elif word in element.words and not (word == "." and place + 1 == sentence.length):
            if element.slot:
                match.pronouns[element.slot] = word
            place += 1
        elif not element.optional:
            return None
    match.end = place
    return match


def _adverb_intervenes(sentence: Sentence, place: int, rest: tuple[Element, ...]) -> bool:
    is_adverb = sentence.tags[place] == "RB" and sentence.words[place].endswith("ly")
    return is_adverb and len(rest) == 1 and sentence.words[place + 1] in rest[0].words


def _possible_forms(
    entry: Entry, head: Element, sentence: Sentence, place: int
) -> tuple[Form, ...]:
    word = sentence.words[place]
    if word == "'s" and sentence.tags[place] == "POS":
        return ()
    candidates = PART_FORMS.get(entry.part, NOUN_FORMS)
    return tuple(form for base in head.words for form in forms_of(word, base, candidates))


def _inner_object(sentence: Sentence, place: int, following: Element) -> NounPhrase | None:
    phrase = noun_phrase(sentence, place)
    if phrase is None:
        return None
    # The tagger may have taken the word that ends the idiom for part of the object.
    for end in range(phrase.start + 1, phrase.end):
        if sentence.words[end] in following.words and sentence.words[end - 1] not in ("the", "a"):
            return NounPhrase(phrase.start, end, end - 1)
    if sentence.words[phrase.end] in following.words:
        return phrase
    return with_of_phrases(sentence, phrase)


def _part_fits(match: Match, sentence: Sentence) -> bool:
    part, tag = match.entry.part, sentence.tags[match.head]
    word, is_one_word = sentence.words[match.head], match.end - match.start == 1
    if part == "interj":
        return _is_break(sentence, match.start - 1) and _is_break(sentence, match.end)
    if part == "det":
        return noun_phrase(sentence, match.end) is not None
    if part in ("noun", "nouns"):
        tag = sentence.tags[match.end - 1] if part == "nouns" else tag
        return tag.startswith("NN") or "-" in word or (not is_one_word and tag[:2] != "VB")
    if part == "adj" and is_one_word:
        if match.form != "base":
            return tag in ("JJR", "JJS")
        is_participle = tag in ("VBN", "VBG") and not noun_phrase(sentence, match.end)
        return tag == "JJ" or "-" in word or is_participle or _only_an_adjective(word, tag)
    if part == "adv" and is_one_word:
        modifies = sentence.tags[match.end] in ("JJ", "RB") and tag == "JJ"
        return (
            tag.startswith("RB")
            or word.endswith("ly")
            or (modifies and sentence.tags[match.start - 1].startswith("VB"))
        )
    return part != "clitic"


def _only_an_adjective(word: str, tag: str) -> bool:
    """The tagger has seldom met slang, and guesses a noun; the ending knows better."""
    return tag in ("NN", "NNP", "UH") and word.endswith(("y", "ish", "ous", "ful", "able", "less"))


def _is_break(sentence: Sentence, place: int) -> bool:
    word = sentence.words[place]
    return (
        not word[:1].isalnum()
        and word not in ("\ufffc", "/", "-")
        and not sentence.is_clitic(place)
    )


def _match_verb(entry: Entry, sentence: Sentence, start: int) -> Match | None:
    elements = entry.elements
    joined = tuple(element for element in elements if element.slot != OBJECT)
    if len(joined) < len(elements):
        match = _match_words(entry, elements, sentence, start)
        if match and match.inner_object and _reads_as_verb(match, sentence):
            match.object_head = match.inner_object.head
            if not entry.is_separable or _ends_in_particle(match, sentence):
                return match
    match = _match_words(entry, joined, sentence, start)
    if match is None or not _reads_as_verb(match, sentence):
        return None
    match.passive = not match.rest and is_passive(sentence, match.head, match.form)
    if entry.takes_object:
        may_follow = len(joined) == len(elements) or entry.is_separable
        return match if _finds_object(match, sentence, may_follow) else None
    following = noun_phrase(sentence, match.end)
    if entry.takes_anything:
        match.object_head = following.head if following else None
        return match
    return match if _stands_without_object(match, sentence, following) else None


def _reads_as_verb(match: Match, sentence: Sentence) -> bool:
    before, tag = sentence.tags[match.head - 1], sentence.tags[match.head]
    after_article = sentence.words[match.head - 1] in ("a", "an", "the") or before == "PRP$"
    if before in ("TO", "MD") and match.form != "base" and not sentence.is_clitic(match.head - 1):
        return match.form == "ing"
    if tag.startswith("VB"):
        return not after_article
    if before in _BEFORE_NOUNS and (after_article or before != "DT"):
        return False
    if before in ("TO", "MD") or sentence.words[match.head - 1] in ("i", "we", "they", "he", "she"):
        return True
    has_particle = sentence.tags[match.end - 1] == "RP" and before != "IN"
    is_idiom = len(match.entry.elements) - bool(match.inner_object) > 2 and before != "IN"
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


def _ends_in_particle(match: Match, sentence: Sentence) -> bool:
    last, word = sentence.words[match.end - 1], sentence.words[match.end]
    is_direction = (
        last in ("up", "down", "on") and word == "to" and sentence.tags[match.end] == "IN"
    )
    is_pair = word == "and" and sentence.words[match.end + 1] in (*word_class("particle"), "forth")
    return not (is_direction or is_pair or _governs_what_follows(match, sentence))


def _finds_object(match: Match, sentence: Sentence, may_follow: bool) -> bool:
    entry, last = match.entry, sentence.words[match.end - 1]
    ends_in_function_word = match.end - match.start > 1 and (
        last in word_class("particle") or sentence.tags[match.end - 1] in ("IN", "TO")
    )
    if match.passive:
        match.object_head = subject(sentence, match.head)
        if entry.is_separable:
            return _ends_in_particle(match, sentence)
        return not (ends_in_function_word and _governs_what_follows(match, sentence))
    following = noun_phrase(sentence, match.end) if may_follow else None
    tag, word = sentence.tags[match.end], sentence.words[match.end]
    if entry.is_separable and (word == "of" or word in word_class("object-pronoun") - {"her"}):
        return False
    is_doubtful = entry.is_separable and last in _PREPOSITION_LIKE and not entry.is_specific
    if following:
        match.object_head = with_of_phrases(sentence, following).head
        return not is_doubtful or sentence.tags[match.end - 1] != "IN"
    if may_follow and (tag == "VBG" or word in word_class("clause-word") or word == '"'):
        match.object_head = match.end
        is_adjunct = word in ("when", "if", "where") and not entry.is_separable
        return not is_adjunct and not (is_doubtful and sentence.tags[match.end - 1] == "IN")
    match.object_head = fronted_object(sentence, match.head)
    return match.object_head is not None and (
        not entry.is_separable or _ends_in_particle(match, sentence)
    )


def _stands_without_object(match: Match, sentence: Sentence, following: NounPhrase | None) -> bool:
    last = sentence.words[match.end - 1]
    if match.passive and sentence.words[skip_adverbs(sentence, match.head - 1, -1)] in word_class(
        "be-form"
    ):
        return False
    if last in word_class("particle") and match.end - match.start > 1:
        word = sentence.words[match.end]
        is_pair = word in ("and", "or") and sentence.words[match.end + 1] in (
            *word_class("particle"),
            "forth",
        )
        return not is_pair and not _governs_what_follows(match, sentence)
    if following is None or is_adverbial(sentence, following):
        return True
    # A long idiom is itself whatever follows, unless its last noun begins a compound.
    is_compound = sentence.tags[match.end].startswith("NN")
    return begins_clause(sentence, match.end) or (match.end - match.start > 2 and not is_compound)
