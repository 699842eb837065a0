"""don't, it's, we'd. Fused words with no clitic, such as "gonna", come from the lists."""

import numpy as np

from formalist.language.analysis import Sentence
from formalist.language.usage import is_writers_own
from formalist.language.words import fold
from formalist.rules.context import Context, quote
from formalist.rules.flag import Flag
from formalist.style.clitics import Expansion, expand_d, expand_s
from formalist.style.lists import Lists
from formalist.style.negatives import expand_negative


def flag_contractions(context: Context) -> None:
    analysis = context.analysis
    is_clitic = analysis.tokens.is_clitic
    clitics = analysis.locate(is_clitic & ~np.roll(is_clitic, 1))
    if not clitics:
        return
    places = np.array([sentence.first_token + place for sentence, place in clitics], np.intp)
    means_have = analysis.tagger.means_have(
        analysis.tokens, analysis.sentences, analysis.tags, places
    )
    for (sentence, clitic), have in zip(clitics, means_have.tolist(), strict=True):
        host, end = clitic - 1, clitic + 1
        while sentence.is_clitic(end):
            end += 1
        expansion = expand(sentence, host, have, context.lists)
        if expansion is None or not is_writers_own(sentence, host, end):
            continue
        if context.is_free(sentence, host, end):
            flag = _flag(sentence, host, end, expansion, context.lists)
            context.add(sentence, host, end, flag)
            context.claim(sentence, end, expansion.subject_end or end)


def expand(sentence: Sentence, host: int, means_have: bool, lists: Lists) -> Expansion | None:
    clitic = sentence.words[host + 1]
    if not sentence.words[host].replace("-", "").isalnum():
        return None
    if clitic == "n't":
        return expand_negative(sentence, host, lists)
    if clitic == "'s":
        return expand_s(sentence, host, means_have)
    if clitic == "'d":
        is_perfect = sentence.words[host + 2] == "'ve"
        return Expansion(("would",), True) if is_perfect else expand_d(sentence, host, means_have)
    if clitic == "'m" and sentence.words[host] != "i":
        return None
    return Expansion((_full_form(clitic, lists),), certain=True)


def _full_form(clitic: str, lists: Lists) -> str:
    return lists.named(clitic)[0].alternatives[0]


def _flag(sentence: Sentence, host: int, end: int, expansion: Expansion, lists: Lists) -> Flag:
    written = sentence.between(host, end)
    rest = [_full_form(clitic, lists) for clitic in sentence.words[host + 2 : end]]
    replacements = tuple(
        _write_out(sentence, host, end, " ".join([reading, *rest]), expansion.subject_end)
        for reading in expansion.readings
    )
    advice = " or ".join(map(quote, replacements))
    advice = f"write {advice}" if advice else "reword the question without it"
    return Flag(
        "contraction",
        sentence.starts[host],
        sentence.ends[(expansion.subject_end or end) - 1],
        f"{quote(written)} is a contraction; {advice}.",
        replacements,
        ("",) * len(replacements),
        expansion.certain,
        fold(written),
    )


def _write_out(
    sentence: Sentence, host: int, end: int, reading: str, subject_end: int | None
) -> str:
    written = sentence.written[host]
    if sentence.written[host + 1].isupper():
        reading = reading.upper()
    elif sentence.is_title_case:
        reading = reading.title()
    if sentence.words[host + 1] != "n't":
        return f"{written} {reading}"
    if written[0].isupper():
        reading = reading[0].upper() + reading[1:]
    if subject_end is None:
        return reading
    verb_end = reading.lower().rindex("not")
    subject = sentence.between(end, subject_end)
    return f"{reading[:verb_end].rstrip()} {subject} {reading[verb_end:]}"
