"""What 's and 'd stand for: a possessive, or which verb."""

from typing import NamedTuple

from formalist.language.analysis import Sentence
from formalist.language.classes import word_class
from formalist.language.inflection import bases
from formalist.language.phrases import LONGEST, is_noun, noun_phrase, phrase_start, with_of_phrases
from formalist.language.verbs import FINITE, joins_clauses, skip_adverbs


class Expansion(NamedTuple):
    readings: tuple[str, ...]
    """Lower-case words for the verb, likeliest first; none where the sentence needs rewording."""
    certain: bool
    subject_end: int | None = None
    """In a question, the end of the subject that "not" must follow."""


def expand_s(sentence: Sentence, host: int, means_have: bool) -> Expansion | None:
    """None for a possessive."""
    word, after = sentence.words[host], host + 2
    if word == "let":
        is_slip_for_lets = (
            sentence.tags[after] in ("DT", "PRP", "PRP$") and sentence.words[after] != "all"
        )
        return None if is_slip_for_lets else Expansion(("us",), certain=True)
    is_pronoun = word in word_class("clitic-host")
    if is_pronoun and _is_misspelt_possessive(sentence, host):
        return None
    if not is_pronoun and not _is_verb_after_noun(sentence, host):
        return None
    if word in word_class("question-word") and _asks_with_do(sentence, after):
        return Expansion(("does",), certain=False)
    following = skip_adverbs(sentence, after, 1)
    tag = sentence.tags[following]
    phrase = noun_phrase(sentence, following)
    is_plural = phrase and sentence.tags[with_of_phrases(sentence, phrase).head] == "NNS"
    if word in ("there", "here") and is_plural:
        # In "there's some jargon readers dislike", the plural may begin a clause.
        is_doubtful = phrase is not None and (
            "NN" in sentence.tags[following : phrase.head] or sentence.tags[phrase.end] in FINITE
        )
        return Expansion(("is", "are") if is_doubtful else ("are", "is"), certain=False)
    if sentence.words[following] in ("been", "got", "gotten", "had"):
        return Expansion(("has",), certain=is_pronoun)
    if word in word_class("question-word") and phrase:
        verb = skip_adverbs(sentence, phrase.end, 1)
        if sentence.words[verb] in ("been", "got", "gone", "done"):
            return Expansion(("has", "is"), certain=False)
        if sentence.tags[verb] in ("VBN", "VBD") and sentence.tags[following] == "PRP":
            return Expansion(("has", "is") if means_have else ("is", "has"), certain=False)
    if sentence.words[following] in ("gone", "come", "become"):
        means_have = means_have or sentence.tags[following + 1] not in ("", ".", ",", "CC")
    if tag in ("VBN", "VBD") or (means_have and tag not in ("DT", "PRP$", "IN", "VBG")):
        return Expansion(("has", "is") if means_have else ("is", "has"), certain=False)
    # Without its verb, "it's" may be a slip for "its", or lean on an earlier "has".
    is_plain = tag in ("DT", "PRP$", "IN", "TO", "VBG", "WP", "WRB", "PRP", "CD", "PDT") or (
        tag in ("JJ", "JJR")
        and not is_noun(sentence, following + 1)
        and not sentence.words[following].endswith(("ed", "en"))
    )
    return Expansion(("is",), certain=is_pronoun and is_plain)


def _is_misspelt_possessive(sentence: Sentence, host: int) -> bool:
    """In "it's own" and "on it's side", writing out "it is" would break the sentence."""
    after, word = host + 2, sentence.words[host]
    if word not in ("it", "who"):
        return False
    if sentence.words[after] == "own":
        return True
    phrase = (
        noun_phrase(sentence, after)
        if sentence.tags[after][:3] in ("NN", "NNS", "JJ", "JJS", "VBN")
        else None
    )
    if phrase is None or sentence.words[phrase.head] in ("time", *word_class("indefinite")):
        return False
    is_object = sentence.tags[host - 1].startswith("VB") and word_class("reporting").isdisjoint(
        bases(sentence.words[host - 1])
    )
    is_subject = sentence.tags[phrase.end] in FINITE and sentence.tags[phrase.head] in ("NN", "NNS")
    return _is_preposition(sentence, host - 1) or is_subject or (is_object and word == "it")


def _is_verb_after_noun(sentence: Sentence, host: int) -> bool:
    """A possessive is far likelier, and breaking one is costly, so the evidence must be strong."""
    written, after = sentence.written[host], host + 2
    if not written[-1].isalpha() or len(written) == 1 or written.endswith("s"):
        return False
    if sentence.words[after] in ("been", "got", "not", "a", "an", "the", "gonna"):
        # Not "Kafka's The Trial", "the firm's not-for-profit arm" or "the board's not having met".
        return sentence.written[after].islower() and sentence.words[after + 1] not in (
            "-",
            "having",
        )
    stands_alone = sentence.tags[after] in ("", ".", ",", ":", "CC")
    if stands_alone or sentence.words[after] in ("was", "were", "did"):
        return False
    if sentence.words[host - 1] in ("he", "she", "it", "who"):
        return False
    following = skip_adverbs(sentence, after, 1)
    is_perfect = sentence.tags[host] == "NN" and sentence.tags[following] in ("VBN", "VBD")
    if sentence.tags[host + 1] != "VBZ" and not is_perfect and not _lacks_verb(sentence):
        return False
    if written.isupper() and not sentence.is_shouted:
        return False
    before = phrase_start(sentence, host) - 1
    if _is_preposition(sentence, before) and sentence.words[host] not in word_class("indefinite"):
        return False
    if sentence.words[before] in ("than", "like"):
        return False
    if sentence.tags[following] not in ("PRP$", "DT", "VBG") and noun_phrase(sentence, after):
        return False
    # In "the clerk's signing was late", the clause has its verb already.
    for place in range(following, min(following + LONGEST, sentence.length)):
        tag, word = sentence.tags[place], sentence.words[place]
        if tag in ("CC", ",", ":", "PRP") or tag[0] == "W" or joins_clauses(word):
            break
        if tag in FINITE and place > following:
            return False
    return sentence.tags[following] not in ("VBZ", "VBP", "MD")


def _lacks_verb(sentence: Sentence) -> bool:
    """A short sentence of running prose with no other verb: "The firm's growing quickly."."""
    is_short = sentence.length <= LONGEST and sentence.words[sentence.length - 1] in (".", "!")
    has_verb = any(tag in (*FINITE, "VB") for tag in sentence.tags[: LONGEST + 1])
    return sentence.kind == "paragraph" and is_short and not has_verb


def _is_preposition(sentence: Sentence, place: int) -> bool:
    return sentence.tags[place] in ("IN", "TO") and not joins_clauses(sentence.words[place])


def _asks_with_do(sentence: Sentence, after: int) -> bool:
    """ "What's it mean?", "Where'd they go?"."""
    phrase = noun_phrase(sentence, after)
    has_subject = phrase is not None and sentence.tags[after] in ("PRP", "DT", "PRP$", "NNP")
    return phrase is not None and has_subject and sentence.tags[phrase.end] in ("VB", "VBP")


def expand_d(sentence: Sentence, host: int, means_have: bool) -> Expansion | None:
    """None for a past tense such as "OK'd"."""
    word, after = sentence.words[host], host + 2
    following = skip_adverbs(sentence, after, 1)
    verb, tag = sentence.words[following], sentence.tags[following]
    is_pronoun = word in word_class("subject-pronoun") or word in word_class("clitic-host")
    if not is_pronoun and (not tag.startswith("VB") or tag == "VBG" or word in ("ok", "cc")):
        return None
    if word in word_class("question-word") and sentence.tags[after] in ("PRP", "DT", "NNP"):
        phrase = noun_phrase(sentence, after)
        is_wish = phrase is not None and sentence.words[phrase.end] in ("like", "be", "have")
        return Expansion(("would", "did") if is_wish else ("did", "would"), certain=False)
    if sentence.words[after] in ("better", "best") or verb in ("been", "got", "had"):
        return Expansion(("had",), certain=verb != "be" or sentence.words[after] == "better")
    if sentence.words[after] in ("rather", "sooner") or verb in ("be", "have", "like"):
        return Expansion(("would",), certain=True)
    if verb in word_class("own-participle") or not tag.startswith("VB"):
        return Expansion(("had", "would") if means_have else ("would", "had"), certain=False)
    agrees = means_have == (tag in ("VBN", "VBD"))
    return Expansion(("had",) if means_have else ("would",), certain=agrees and is_pronoun)
