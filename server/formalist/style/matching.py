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
from formalist.language.phrases import NounPhrase, noun_phrase, with_of_phrases
from formalist.language.prose import OPAQUE
from formalist.language.verbs import (
    is_predicate,
    skip_adverbs,
    verb_form,
)
from formalist.style.entries import GERUND, OBJECT, Element, Entry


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
    is_doubtful: bool = False
    """Whether the particle looks like a preposition, so that a line must name the context."""
    adverb: str = ""
    """An adverb after the verb, as in "look *closely* into"."""
    pronouns: dict[str, str] = field(default_factory=dict)

    @property
    def inner_places(self) -> range:
        return (
            range(self.inner_object.start, self.inner_object.end) if self.inner_object else range(0)
        )


def match_phrase(entry: Entry, sentence: Sentence, start: int) -> Match | None:
    """For any part of speech but the verb."""
    match = match_words(entry, entry.pattern.elements, sentence, start)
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
    return match if following or not entry.pattern.takes_object or match.inner_object else None


def match_words(
    entry: Entry, elements: tuple[Element, ...], sentence: Sentence, start: int
) -> Match | None:
    match = Match(entry, start, start, start)
    place, head = start, entry.pattern.head
    for number, element in enumerate(elements):
        word = sentence.words[place]
        if element.slot == OBJECT:
            match.inner_object = _inner_object(sentence, place, elements[number + 1])
            if match.inner_object is None:
                return None
            place = match.inner_object.end
        elif element.slot == GERUND:
            if sentence.tags[place] != "VBG":
                return None
            place += 1
        elif number == head:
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
            elif entry.rule == "phrasal-verb" and _adverb_intervenes(
                sentence, place, elements[number + 1 :]
            ):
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
    is_adverb = is_adverb and sentence.words[place] not in word_class("fixed-adverb")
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
    # In "turn its back on", "its" is no object.
    is_possessive = sentence.tags[place] == "PRP$" and sentence.words[place] not in ("her", "his")
    if is_possessive and sentence.words[place + 1] in following.words:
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
        if tag == "RB" and sentence.tags[match.end] in ("", ".", ",", "CC", "IN"):
            return is_predicate(sentence, match.start)
        return tag == "JJ" or "-" in word or is_participle or _only_an_adjective(word, tag)
    if part == "adv" and is_one_word:
        modifies = sentence.tags[match.end] in ("JJ", "RB") and tag == "JJ"
        return (
            tag.startswith("RB")
            or word.endswith("ly")
            or (modifies and sentence.tags[match.start - 1].startswith("VB"))
        )
    return True


def _only_an_adjective(word: str, tag: str) -> bool:
    """The tagger has seldom met slang, and guesses a noun; the ending knows better."""
    return tag in ("NN", "NNP", "UH") and word.endswith(("y", "ish", "ous", "ful", "able", "less"))


def _is_break(sentence: Sentence, place: int) -> bool:
    word = sentence.words[place]
    return (
        not word[:1].isalnum() and word not in (OPAQUE, "/", "-") and not sentence.is_clitic(place)
    )
