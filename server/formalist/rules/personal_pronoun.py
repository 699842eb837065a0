"""The first and second person, for styles that want an impersonal voice."""

from formalist.language.analysis import Sentence
from formalist.language.classes import word_class
from formalist.language.usage import is_writers_own
from formalist.rules.context import Context, quote
from formalist.rules.flag import Flag


def flag_personal_pronouns(context: Context) -> None:
    pronouns = word_class("first-person") | word_class("second-person")
    flag_pronouns(context, pronouns, "personal-pronoun", "is personal; try an impersonal subject")


def flag_pronouns(context: Context, pronouns: frozenset[str], rule: str, verdict: str) -> None:
    for sentence, place in context.analysis.locate(context.analysis.tokens.among(pronouns)):
        span = sentence, place, place + 1
        if _is_pronoun(sentence, place) and context.is_free(*span) and is_writers_own(*span):
            message = f"{quote(sentence.written[place])} {verdict}."
            start, end = sentence.starts[place], sentence.ends[place]
            context.add(*span, Flag(rule, start, end, message, phrase=sentence.words[place]))


def _is_pronoun(sentence: Sentence, place: int) -> bool:
    """Not "type I", "(i)", "the US" or "a coal mine"."""
    if sentence.words[place] == "i":
        has_verb = sentence.tags[place + 1].startswith(("VB", "MD", "RB"))
        is_numeral = sentence.words[place - 1] in word_class("numbered")
        return not is_numeral and (has_verb or sentence.words[place - 1] == "and")
    return sentence.tags[place].startswith("PRP")
