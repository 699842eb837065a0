"""Fits new words to their neighbours: capitals, "a" and "an", possessives, commas and spaces."""

from typing import NamedTuple

from formalist.language.analysis import Sentence
from formalist.language.classes import word_class
from formalist.language.inflection import indefinite_article
from formalist.language.prose import OPAQUE
from formalist.style.alternatives import Wording
from formalist.style.entries import OBJECT

_ARTICLES = ("a", "an", "the")


class Rewrite(NamedTuple):
    """New text for a span of a block."""

    start: int
    end: int
    text: str

    def within(self, start: int, end: int, block: str) -> str | None:
        """The same change as a replacement for a wider span, or None if it does not fit inside."""
        if start > self.start or end < self.end:
            return None
        return block[start : self.start] + self.text + block[self.end : end]


def match_capitals(text: str, sentence: Sentence, start: int) -> str:
    """Text in the case of the token at `start`, unless that is "ASAP" or "I"."""
    written = sentence.written[start]
    if sentence.is_shouted:
        return text.upper()
    if sentence.is_title_case:
        minor = word_class("minor-word")
        text = " ".join(w if w in minor else w[:1].upper() + w[1:] for w in text.split(" "))
    is_capitalised = start <= sentence.opening or (written.istitle() and written != "I")
    return text[:1].upper() + text[1:] if written[0].isupper() and is_capitalised else text


def fit(wording: Wording, sentence: Sentence, *, is_name: bool = False) -> Rewrite | None:
    """The capital of a name does not pass to the words that replace it."""
    if not wording.words:
        return _delete(wording.start, wording.end, sentence)
    adjusted = _suit_word_before(wording, sentence)
    if adjusted is None:
        return None
    start, end = adjusted.start, adjusted.end
    text = " ".join(adjusted.words).replace(OBJECT, "\0")
    if not is_name or start <= sentence.opening or sentence.is_shouted or sentence.is_title_case:
        text = match_capitals(text, sentence, start)
    text = text.replace("\0", adjusted.kept)
    if sentence.tags[end] == "POS" or (
        sentence.words[end] == "'" and sentence.tags[end - 1] == "NNS"
    ):
        # "the kids' toys" becomes "the children's toys".
        was_bare, is_bare = sentence.words[end] == "'", adjusted.words[-1].endswith("s")
        if was_bare and not is_bare:
            text, end = text + sentence.written[end] + "s", end + 1
    if sentence.is_attached(start) and sentence.words[start - 1][-1:].isalnum():
        text = " " + text
    if sentence.is_attached(end) and sentence.words[end][:1].isalnum():
        text += " "
    return Rewrite(sentence.starts[start], sentence.ends[end - 1], text)


def _suit_word_before(wording: Wording, sentence: Sentence) -> Wording | None:
    before, first = sentence.words[wording.start - 1], wording.words[0]
    lost_article = sentence.words[wording.start] in ("a", "an") and first not in ("a", "an")
    if before in ("a", "an") and not _is_letter_name(sentence, wording.start - 1):
        if first in _ARTICLES:
            return wording._replace(start=wording.start - 1)
        if (article := indefinite_article(first)) != before:
            return wording._replace(start=wording.start - 1, words=(article, *wording.words))
    elif first in _ARTICLES and (before == "the" or sentence.tags[wording.start - 1] == "PRP$"):
        return None
    elif lost_article and before in ("quite", "rather"):
        return wording._replace(start=wording.start - 1)
    elif (
        (lost_article and before in ("such", "what"))
        or (
            first in word_class("intensifier") and before in (*word_class("degree"), "more", "most")
        )
        or first == before
    ):
        return None
    return wording


def _is_letter_name(sentence: Sentence, place: int) -> bool:
    """In "vitamin A", the letter is no article."""
    is_special = sentence.is_shouted or sentence.is_title_case or place <= sentence.opening
    return sentence.written[place] == "A" and not is_special


def _delete(start: int, end: int, sentence: Sentence) -> Rewrite | None:
    words, starts, ends = sentence.words, sentence.starts, sentence.ends
    comma_before, comma_after = words[start - 1] == ",", words[end] == ","
    # "maps, letters and whatnot" would lose the conjunction that its list needs.
    if words[start] in ("and", "or") and "," in words[max(start - 6, 0) : start - 1]:
        return None
    if start <= sentence.opening:
        following = end + comma_after
        if not words[following][:1].isalpha():
            return None
        written = sentence.written[following]
        if sentence.written[start][0].isupper() and written.islower():
            return Rewrite(starts[start], ends[following], written.capitalize())
        return Rewrite(starts[start], starts[following], "")
    if comma_before and comma_after:
        is_inside_clause = sentence.tags[end + 1].startswith(("VB", "MD")) or (
            sentence.tags[start - 2].startswith(("VB", "MD", "CC", "IN", "DT"))
        )
        return Rewrite(starts[start - 1], ends[end if is_inside_clause else end - 1], "")
    if not words[end][:1].isalnum() and words[end] != OPAQUE:
        if words[start - 1] == "(":
            return None
        if (
            comma_after
            and words[start - 1] in (";", ":", "--", "—", "–", "-")
            and end + 1 < sentence.length
        ):
            return Rewrite(starts[start], starts[end + 1], "")
        return Rewrite(starts[start - 1] if comma_before else ends[start - 1], ends[end - 1], "")
    if words[start - 1] in ("a", "an") and indefinite_article(words[end]) != words[start - 1]:
        article = match_capitals(indefinite_article(sentence.written[end]), sentence, start - 1)
        return Rewrite(starts[start - 1], ends[end - 1], article)
    return Rewrite(starts[start], starts[end], "")
