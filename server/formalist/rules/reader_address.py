"""Addressing the reader as "you", which academic prose avoids."""

from formalist.language.classes import word_class
from formalist.rules.context import Context
from formalist.rules.personal_pronoun import flag_pronouns


def flag_reader_address(context: Context) -> None:
    verdict = "addresses the reader; name who is meant, or use the passive"
    flag_pronouns(context, word_class("second-person"), "reader-address", verdict)
