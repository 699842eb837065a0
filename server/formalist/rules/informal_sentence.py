"""A sentence that the model finds clearly informal, for reasons that a writer can act on."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from formalist.language.analysis import Sentence
from formalist.language.classes import word_class
from formalist.language.tokens import Mask
from formalist.language.verbs import is_question
from formalist.rules.context import Context, quote
from formalist.rules.flag import Flag
from formalist.style.model import Floats, Reading

CLEARLY_INFORMAL = 36
"""The formality below which a sentence is flagged."""
STILL_INFORMAL = 42
"""A sentence with one word-level finding must stay below this with those words left out."""
FEWEST_WORDS = 3
MOST_REASONS = 3
_CHATTY_WEIGHT = -0.35


def flag_informal_sentences(context: Context, reading: Reading, formality: Floats) -> None:
    analysis = context.analysis
    numbers = np.flatnonzero(formality < CLEARLY_INFORMAL).tolist()
    if not numbers:
        return
    word_flags = defaultdict(list)
    for sentence, flag in context.flags:
        word_flags[sentence.first_token].append(flag)
    claimed = np.zeros(len(analysis.tokens), np.bool_)
    claimed[list(context.claimed)] = True
    rest = ~analysis.quoted & ~claimed
    without_flagged = reading.formality(rest, reading.totals(rest))
    is_chatty = rest & analysis.tokens.is_word & (reading.token_weights < _CHATTY_WEIGHT)

    for number in numbers:
        sentence = analysis.sentence(number)
        flags = word_flags[sentence.first_token]
        if not _is_full_sentence(sentence):
            continue
        if len(flags) < 2 and without_flagged[number] >= STILL_INFORMAL:
            continue
        own_reasons = list(_reasons(sentence, is_chatty, rest, bool(flags)))
        if own_reasons or len(flags) > 1:
            reasons = [*own_reasons[: MOST_REASONS - bool(flags)], *_flagged(sentence, flags)]
            message = f"This sentence reads as informal: it {_series(reasons)}."
            span = sentence.starts[0], sentence.ends[-1]
            context.flags.append((sentence, Flag("informal-sentence", *span, message)))


def _is_full_sentence(sentence: Sentence) -> bool:
    own = [place for place in range(sentence.length) if not sentence.quoted[place]]
    words = [place for place in own if sentence.words[place][:1].isalpha()]
    return (
        sentence.kind in ("paragraph", "item")
        and len(words) >= FEWEST_WORDS
        and 2 * len(words) >= len(own)
        and 2 * len(own) > sentence.length
        and any(sentence.tags[place].startswith(("VB", "MD")) for place in own)
    )


def _reasons(sentence: Sentence, is_chatty: Mask, counted: Mask, has_flag: bool) -> Iterator[str]:
    window = slice(sentence.first_token, sentence.first_token + sentence.length)
    own = np.flatnonzero(counted[window]).tolist()
    words = [sentence.words[place] for place in own]
    opening = sentence.opening
    if any(word[:1] == "!" for word in words):
        yield "exclaims"
    if any(word in ("…", "??", "???") or word[:2] == ".." or _is_smiley(word) for word in words):
        yield "uses the punctuation of chat"
    if sentence.tags[opening] in ("CC", "UH") or sentence.words[opening] == "so":
        if opening in own and sentence.words[opening] not in word_class("polite"):
            yield f"opens with {quote(sentence.written[opening])}"
    if "i" in sentence.written or (
        sentence.written[opening].islower()
        and sentence.kind == "paragraph"
        and sentence.tags[opening]
        in ("PRP", "UH", "RB", "VB", "WP", "WRB", "CC", "VBP", "IN", "DT")
        and opening == 0
        and sentence.starts[0] > 0
    ):
        yield "lacks capital letters"
    if sentence.is_shouted:
        yield "is in capitals"
    chatty = [
        sentence.words[place]
        for place in np.flatnonzero(is_chatty[window]).tolist()
        if sentence.tags[place].startswith(("RB", "JJ", "UH", "VB", "NN"))
        and not sentence.tags[place].startswith("NNP")
    ]
    if chatty:
        yield f"uses everyday words ({', '.join(map(quote, list(dict.fromkeys(chatty))[:3]))})"
    if not word_class("second-person").isdisjoint(words):
        yield "addresses the reader"
    if not {"i", "me", "my"}.isdisjoint(words):
        yield "speaks in the first person"
    if is_question(sentence):
        yield "asks a direct question"


def _is_smiley(word: str) -> bool:
    return (len(word) > 1 and word[0] in ":;") or "\U0001f600" <= word[:1] <= "\U0001f64f"


def _flagged(sentence: Sentence, flags: list[Flag]) -> list[str]:
    if not flags:
        return []
    examples = ", ".join(quote(sentence.text[flag.start : flag.end]) for flag in flags[:3])
    return [f"has informal wording ({examples})"]


def _series(items: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))
