"""A verb's form, voice and subject, read from the tags around it."""

from formalist.language.analysis import Sentence
from formalist.language.classes import word_class
from formalist.language.inflection import Form, bases
from formalist.language.phrases import LONGEST, is_noun, noun_phrase, phrase_start

FINITE = ("VBZ", "VBP", "VBD", "MD")
_RELATIVE = ("WDT", "WP")


def skip_adverbs(sentence: Sentence, place: int, step: int) -> int:
    """The nearest place from here, going by `step`, that holds no adverb."""
    for _ in range(4):
        word = sentence.words[place]
        if not sentence.tags[place].startswith("RB") and word not in word_class("mid-adverb"):
            break
        place += step
    return place


def auxiliary(sentence: Sentence, verb: int) -> int:
    """The place where the verb's auxiliary would be, looking past the subject of a question."""
    before = skip_adverbs(sentence, verb - 1, -1)
    if sentence.tags[before] == "PRP" or is_noun(sentence, before):
        inverted = skip_adverbs(sentence, phrase_start(sentence, before) - 1, -1)
        opens = inverted == sentence.opening or sentence.tags[inverted - 1].startswith("W")
        if opens and sentence.tags[inverted] in FINITE and is_question(sentence):
            return inverted
    return before


def joins_clauses(word: str) -> bool:
    return word in word_class("subordinator") or word in word_class("loose-subordinator")


def is_question(sentence: Sentence) -> bool:
    return "?" in "".join(sentence.words[max(sentence.length - 2, 0) : sentence.length])


def verb_form(sentence: Sentence, verb: int, possible: tuple[Form, ...]) -> Form:
    """Which form a verb has, where its spelling allows several, as "put" and "made" do."""
    if len(possible) == 1:
        return possible[0]
    before = auxiliary(sentence, verb)
    word, tag = sentence.words[before], sentence.tags[verb]
    after_auxiliary = any(word in word_class(f"{name}-form") for name in ("be", "have", "get"))
    if "participle" in possible and (after_auxiliary or word == "'s"):
        return "participle"
    if tag == "VBN" and "past" in possible and _is_only_verb(sentence, verb, before):
        return "past"
    if "base" in possible:
        is_command = before < sentence.opening or word == "please"
        if sentence.tags[before] in ("TO", "MD") or word in word_class("do-form") or is_command:
            return "base"
        if "past" in possible and (tense := _tense_from_context(sentence, verb, before)):
            return tense
        if tag not in ("VBD", "VBN"):
            return "base"
    if "participle" in possible and (tag in ("VBN", "JJ") or "past" not in possible):
        return "participle"
    return "past" if "past" in possible else possible[0]


def _is_only_verb(sentence: Sentence, verb: int, before: int) -> bool:
    """The tagger may take a past tense for a participle, but a clause needs a verb."""
    if sentence.kind != "paragraph" or not (
        sentence.tags[before] == "PRP" or is_noun(sentence, before)
    ):
        return False
    for step in (-1, 1):
        for place in range(verb + step, verb + step * 2 * LONGEST, step):
            tag, word = sentence.tags[place], sentence.words[place]
            if tag in (*FINITE, "VB") or (step < 0 and word in (",", ":", "with")):
                return tag == "," and sentence.tags[place + 1] in ("DT", "PRP", "PRP$")
            if tag in ("", "CC", ":") or tag[0] == "W" or joins_clauses(word):
                break
    return sentence.words[sentence.length - 1] in (".", "!")


def _tense_from_context(sentence: Sentence, verb: int, before: int) -> Form | None:
    """ "She put" must be past, for want of an s; "they put" follows the sentence's other verbs."""
    has_subject = sentence.tags[before] in ("PRP", *_RELATIVE) or is_noun(sentence, before)
    if not has_subject or sentence.tags[verb] == "VBN":
        return None
    governor = sentence.words[phrase_start(sentence, before) - 1]
    if not word_class("causative").isdisjoint(bases(governor)):
        return "base"
    if is_plural(sentence, verb) is False and sentence.words[before] != "i":
        return "past"
    nearby = range(max(verb - 2 * LONGEST, 0), min(verb + 2 * LONGEST, sentence.length))
    tags = {sentence.tags[place] for place in nearby if place != verb}
    is_past, is_present = "VBD" in tags, not tags.isdisjoint(("VBZ", "VBP"))
    if not is_past and not is_present and sentence.words[before] in ("i", "we"):
        return "past"
    return None if is_past == is_present else "past" if is_past else "base"


def is_passive(sentence: Sentence, verb: int, form: Form) -> bool:
    """A participle is passive unless "have" governs it."""
    if form != "participle":
        return False
    before = auxiliary(sentence, verb)
    if sentence.tags[before] == "CC":
        earlier = _earlier_verb(sentence, before)
        return (
            earlier is not None
            and sentence.tags[earlier] == "VBN"
            and (sentence.words[auxiliary(sentence, earlier)] in word_class("be-form"))
        )
    return sentence.words[before] not in (*word_class("have-form"), "'d", "'s")


def _earlier_verb(sentence: Sentence, place: int) -> int | None:
    nearby = range(place - 1, max(place - LONGEST, -1), -1)
    return next((i for i in nearby if sentence.tags[i].startswith("VB")), None)


def subject(sentence: Sentence, verb: int) -> int | None:
    """The head of the verb's subject: in "the price of grain has gone up", it is "price"."""
    place = verb - 1
    while place >= max(verb - 2 * LONGEST, 0):
        tag = sentence.tags[place]
        if tag in ("PRP", "EX", "DT") and sentence.words[place] not in word_class("mid-adverb"):
            return _head_before_prepositions(sentence, place)
        if tag == "WP" and not is_noun(sentence, place - 1) and sentence.words[place - 1] != ",":
            return place
        if is_noun(sentence, place):
            return _head_before_prepositions(sentence, place)
        if tag == "CC":
            place = _earlier_verb(sentence, place) or 0
        elif sentence.words[place] in (")", ",") and sentence.tags[place + 1] not in _RELATIVE:
            place = _start_of_aside(sentence, place)
        elif tag == "IN" and sentence.words[place] != "that":
            return None
        place -= 1
    return None


def _start_of_aside(sentence: Sentence, end: int) -> int:
    opener = "(" if sentence.words[end] == ")" else ","
    nearby = range(end - 1, max(end - 2 * LONGEST, -1), -1)
    return next((i for i in nearby if sentence.words[i] == opener), 0)


def _head_before_prepositions(sentence: Sentence, head: int) -> int:
    for _ in range(3):
        link = phrase_start(sentence, head) - 1
        is_preposition = sentence.tags[link] == "IN" and not joins_clauses(sentence.words[link])
        if not is_preposition or not is_noun(sentence, link - 1):
            break
        if sentence.words[link - 1] in word_class("quantity"):
            break
        head = link - 1
    return head


def is_plural(sentence: Sentence, verb: int) -> bool | None:
    """Whether the verb's subject takes "are" and "were"; None where it cannot be told."""
    head = subject(sentence, verb)
    if head is None or sentence.tags[head] in ("EX", "CD"):
        return None
    if sentence.tags[head] in ("NNS", "NNPS") or sentence.words[head] in word_class(
        "plural-pronoun"
    ):
        return True
    start = phrase_start(sentence, head)
    return None if sentence.words[start - 1] == "and" and is_noun(sentence, start - 2) else False


def form_of_be(sentence: Sentence, verb: int, form: Form) -> str | None:
    """The form of "be" that can stand in this verb's place, if any can."""
    before = auxiliary(sentence, verb)
    if sentence.words[before] in word_class("do-form") or form == "ing":
        return None
    if form in ("s", "participle"):
        return "is" if form == "s" else "been"
    if form == "base" and (sentence.tags[verb] == "VB" or sentence.tags[before] in ("TO", "MD")):
        return "be"
    head = subject(sentence, verb)
    if form == "base":
        return "am" if head is not None and sentence.words[head] == "i" else "are"
    plural = is_plural(sentence, verb)
    return None if plural is None else "were" if plural else "was"


def fronted_object(sentence: Sentence, verb: int) -> int | None:
    """An object that came earlier: "the faults that we sorted out", "faults to sort out"."""
    place = verb - 1
    while place > verb - 6 and sentence.tags[place].startswith(("RB", "MD", "VB", "TO")):
        if sentence.tags[place] == "TO" and sentence.tags[place - 1].startswith(("NN", "JJ", "WP")):
            is_noun_before = sentence.tags[place - 1] != "JJ"
            return place - 1 if is_noun_before else subject(sentence, place - 1) or place - 1
        place -= 1
    if sentence.tags[place] != "PRP" and not is_noun(sentence, place):
        return None
    before = phrase_start(sentence, place) - 1
    if sentence.tags[before] in FINITE and sentence.tags[before - 1] == "WP":
        return before - 1
    if sentence.tags[before] in _RELATIVE or sentence.words[before] == "that":
        antecedent = before - 2 if sentence.words[before - 1] == "," else before - 1
        if is_noun(sentence, antecedent):
            return antecedent
        return before if sentence.tags[before] in _RELATIVE else None
    return before if sentence.tags[before] in ("NN", "NNS") else None


def begins_clause(sentence: Sentence, place: int) -> bool:
    """Whether a subject and its verb begin here."""
    phrase = noun_phrase(sentence, place)
    return phrase is not None and sentence.tags[skip_adverbs(sentence, phrase.end, 1)] in FINITE


def is_negated(sentence: Sentence, place: int) -> bool:
    for earlier in range(place - 1, max(place - LONGEST, -1), -1):
        if sentence.words[earlier] in word_class("negation"):
            return True
        if sentence.words[earlier] in (",", ";", ":", "but"):
            break
    return False


def is_predicate(sentence: Sentence, place: int) -> bool:
    before = auxiliary(sentence, place)
    if sentence.words[before] in ("a", "an"):
        before = skip_adverbs(sentence, before - 1, -1)
    if sentence.words[before] == "'s":
        return sentence.tags[before] != "POS"
    return not word_class("linking").isdisjoint(bases(sentence.words[before]))
