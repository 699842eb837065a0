"""What "doesn't" and its like stand for, and where "not" goes in a question."""

from formalist.language.analysis import Sentence
from formalist.language.classes import word_class
from formalist.language.phrases import is_noun, noun_phrase, with_of_phrases
from formalist.language.prose import OPAQUE
from formalist.language.verbs import is_plural, is_question, skip_adverbs, subject
from formalist.style.clitics import Expansion
from formalist.style.lists import Lists

_SUBJECT_STARTS = ("PRP", "EX", "DT", "PRP$", "NN", "NNS", "NNP", "NNPS", "CD", "JJ")


def expand_negative(sentence: Sentence, host: int, lists: Lists) -> Expansion | None:
    """For "doesn't" and its like."""
    entries = lists.named(sentence.words[host] + "n't")
    if not entries:
        return None
    after = host + 2
    inverted = _is_inverted(sentence, host)
    if sentence.words[host] == "ai":
        reading = _aint(sentence, host, inverted)
    elif sentence.words[host] == "are" and sentence.words[after] == "i":
        reading = "am not"
    else:
        reading = entries[0].alternatives[0]
    if not inverted:
        may_ask = is_question(sentence) and sentence.tags[after] in _SUBJECT_STARTS
        return Expansion((reading,), certain=sentence.words[host] != "ai" and not may_ask)
    end = _subject_end(sentence, host, after)
    return Expansion((reading,) if end else (), certain=False, subject_end=end)


def _is_inverted(sentence: Sentence, host: int) -> bool:
    after = host + 2
    word, before = sentence.words[after], skip_adverbs(sentence, host - 1, -1)
    if word in ("i", "he", "she", "we", "they") and not _follows_subject(sentence, before):
        return True
    begins_subject = sentence.tags[after] in _SUBJECT_STARTS or word in ("there", "that", OPAQUE)
    if not begins_subject:
        return False
    if sentence.tags[before] == "WRB" or sentence.words[before] in ("nor", "why"):
        return True
    opens = host <= sentence.opening or sentence.tags[before] in (",", ":", "CC", "(", "UH", "")
    asks = is_question(sentence) or "?" in sentence.words[after : after + 4]
    is_lexical = _is_be_or_have(sentence, host)
    if word in ("it", "you", "there") and opens and sentence.tags[before] != "CC":
        return asks or sentence.tags[before] != "," or sentence.tags[after + 1] in (".", "")
    if not asks:
        return False
    if word in ("you", "it") and not is_lexical and sentence.tags[before] != "PRP":
        return True
    if is_lexical and sentence.tags[before] in (",", "CC"):
        return not _has_earlier_subject(sentence, before)
    # After "do" or a modal only a verb can follow, so that a noun phrase must be the subject.
    return opens or (
        not is_lexical and sentence.tags[0 if before < 0 else sentence.opening][0] == "W"
    )


def _has_earlier_subject(sentence: Sentence, place: int) -> bool:
    return (
        sentence.tags[place] == "CC"
        and sentence.words[place - 1] != ","
        and place > sentence.opening
    )


def _follows_subject(sentence: Sentence, before: int) -> bool:
    """ "If it doesn't we stop" has no inversion; "Which part didn't we test?" has."""
    is_subject = sentence.tags[before] in ("PRP", "EX", "DT") or is_noun(sentence, before)
    return is_subject and not (is_question(sentence) and sentence.tags[sentence.opening][0] == "W")


def _is_be_or_have(sentence: Sentence, host: int) -> bool:
    word = sentence.words[host]
    return word == "ai" or word in word_class("be-form") or word in word_class("have-form")


def _subject_end(sentence: Sentence, host: int, start: int) -> int | None:
    words, tags = sentence.words, sentence.tags
    if tags[start] in ("PRP", "EX") or words[start] == "there":
        return start + 1
    # "Why didn't anyone ask?" would become "Why did no one ask?".
    if words[start].startswith("any"):
        return None
    phrase = noun_phrase(sentence, start)
    if words[start] in ("this", "that", "these", "those") and (
        phrase is None or tags[start + 1] == "DT" or tags[phrase.end] in (".", "")
    ):
        return start + 1
    if phrase is None:
        return None
    end = with_of_phrases(sentence, phrase).end
    verb = skip_adverbs(sentence, end, 1)
    if words[host] in word_class("be-form") or words[host] == "ai":
        is_whole = tags[verb] in ("JJ", "JJR", "VBN", "VBG", "DT") or (
            tags[verb] in ("IN", "RP")
            and not any(
                t in ("JJ", "VBN", "VBG") and not is_noun(sentence, i + 1)
                for i, t in enumerate(tags[verb : verb + 8], verb)
            )
        )
        return end if is_whole else None
    if tags[verb].startswith("VB"):
        return end
    # The tagger took the verb for a noun: "Why doesn't the pump work?".
    if end - start > 1 and tags[end - 1] == "NN" and is_noun(sentence, end - 2):
        return end - 1
    return None


def _aint(sentence: Sentence, host: int, inverted: bool) -> str:
    head = host + 2 if inverted else subject(sentence, host)
    is_first_person = head is not None and sentence.words[head] == "i"
    if inverted:
        plural = sentence.words[host + 2] in word_class("plural-pronoun")
    else:
        plural = bool(is_plural(sentence, host))
    if sentence.words[host + 2 + inverted] in ("got", "been", "seen", "done", "had"):
        return "have not" if plural or is_first_person else "has not"
    return "am not" if is_first_person else "are not" if plural else "is not"
