"""What the checker's word lists say about words and phrases, in the lexicon's own spelling."""

from dataclasses import dataclass
from functools import cache
from itertools import product

from formalist.language.inflection import PART_FORMS, inflect
from formalist.language.words import WORD, fold
from formalist.style.entries import OBJECT, Entry, head_of, parse_entry
from formalist.style.lists import shipped_lines


@dataclass(frozen=True)
class Phrase:
    text: str
    forms: tuple[str, ...]
    """Its inflections, the dictionary form first. The phrases of one entry list them alike."""


@dataclass(frozen=True)
class Listed:
    entry: Entry
    phrase: Phrase
    alternatives: tuple[Phrase, ...]


@cache
def listed_phrases() -> list[Listed]:
    listed: list[Listed] = []
    for line, rule, place in shipped_lines():
        entry = parse_entry(line, rule, place)
        if entry.part == "clitic":
            continue
        alternatives = tuple(p for text in entry.alternatives for p in spell_out(text, entry.part))
        phrases = spell_out(line.partition("|")[0], entry.part)
        listed += [Listed(entry, phrase, alternatives) for phrase in phrases]
    return listed


def spell_out(notation: str, part: str) -> list[Phrase]:
    """The phrases that a list's notation stands for, without objects and optional words."""
    words = [word for word in notation.split() if word not in (OBJECT, "...") and word[0] != "("]
    if not words:
        return []
    head = head_of(words, part)
    choices = [fold(word).strip("<>*.").split("/") for word in words]
    if len(choices[0]) > 1:
        return []
    phrases = []
    for chosen in product(*choices):
        if all(WORD.fullmatch(word) for word in chosen):
            forms = [" ".join(chosen)]
            if head is not None and part in PART_FORMS:
                heads = [inflect(chosen[head], form) for form in PART_FORMS[part]]
                forms = [" ".join((*chosen[:head], word, *chosen[head + 1 :])) for word in heads]
            phrases.append(Phrase(forms[0], tuple(forms)))
    return phrases
