"""A sentence that the model finds clearly informal, for reasons that a writer can act on."""

from collections import defaultdict

import numpy as np

from formalist.language.analysis import Sentence
from formalist.rules.context import Context, quote
from formalist.rules.flag import Flag
from formalist.rules.sentence_reasons import (
    ASKS,
    LIKE_SPEECH,
    MOST_EXAMPLES,
    PERSONAL,
    find_reasons,
)
from formalist.style.model import Floats, Reading

LIMITS = (0, 33, 42, 46)
"""The formality below which a sentence is flagged, by how many reasons there are."""
STILL_INFORMAL = 45
"""A sentence with one word-level finding must stay below this with those words left out."""
VERY_LOW = 28
"""Below this, a sentence with no verb is likely one whose chat spelling misled the tagger."""
UNMISTAKABLE = 22
"""Below this, the phrasing is itself a reason."""
FEWEST_WORDS, FEWEST_WITHOUT_VERB = 3, 5
SHORT = 6
"""People rate any short sentence low, so one of this many tokens must be very low."""
EVERYDAY = 30
"""The formality below which a word is worth naming."""


def flag_informal_sentences(context: Context, reading: Reading, formality: Floats) -> None:
    analysis = context.analysis
    numbers = np.flatnonzero(formality < LIMITS[-1]).tolist()
    if not numbers:
        return
    wordings = defaultdict(list)
    for sentence, start, end in context.cores:
        wordings[sentence.first_token].append(sentence.between(start, end))
    rest = ~analysis.quoted
    rest[list(context.claimed)] = False
    without_flagged = reading.formality(rest, reading.totals(rest))
    is_everyday = (reading.signals.word_formality < EVERYDAY) & (reading.token_weights < 0)

    for number in numbers:
        flagged = wordings[int(analysis.sentences.bounds[number])]
        if len(flagged) < 2 and without_flagged[number] >= STILL_INFORMAL:
            continue
        sentence = analysis.sentence(number)
        if not _is_full_sentence(sentence, formality[number]):
            continue
        window = slice(sentence.first_token, sentence.first_token + sentence.length)
        reasons = find_reasons(sentence, rest[window].tolist(), is_everyday[window].tolist())
        if set(reasons) <= {ASKS} and without_flagged[number] < UNMISTAKABLE:
            reasons.append(LIKE_SPEECH)
        # Formal prose asks questions too, and one word-level finding has said all there is.
        if set(reasons) <= {ASKS} and len(flagged) < 2:
            continue
        # A courteous letter says "I" and "you" and asks questions, so together they count once.
        evidence = len(flagged) + len(set(reasons) - PERSONAL) + (not PERSONAL.isdisjoint(reasons))
        is_short = sentence.length <= SHORT and evidence < len(LIMITS) - 1
        if formality[number] < (VERY_LOW if is_short else LIMITS[min(evidence, len(LIMITS) - 1)]):
            context.flags.append((sentence, _flag(sentence, reasons, flagged)))


def _is_full_sentence(sentence: Sentence, formality: float) -> bool:
    own = [place for place in range(sentence.length) if not sentence.quoted[place]]
    words = sum(sentence.words[place][-1:].isalpha() for place in own)
    has_verb = any(sentence.tags[place].startswith(("VB", "MD")) for place in own)
    return (
        sentence.kind in ("paragraph", "item")
        and words >= FEWEST_WORDS
        and 2 * words >= len(own)
        and 2 * len(own) > sentence.length
        and (has_verb or (words >= FEWEST_WITHOUT_VERB and formality < VERY_LOW))
    )


def _flag(sentence: Sentence, reasons: list[str], flagged: list[str]) -> Flag:
    reasons = reasons[: MOST_EXAMPLES - bool(flagged)]
    if flagged:
        examples = list(dict.fromkeys(flagged))[:MOST_EXAMPLES]
        reasons.append(f"has informal wording ({', '.join(map(quote, examples))})")
    series = " and ".join(filter(None, (", ".join(reasons[:-1]), reasons[-1])))
    message = f"This sentence reads as informal: it {series}."
    return Flag("informal-sentence", sentence.starts[0], sentence.ends[-1], message)
