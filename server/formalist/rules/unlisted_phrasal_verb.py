"""Any verb with a particle, as the paper counts phrasal verbs. For the strict level only."""

from formalist.language.phrases import noun_phrase
from formalist.language.tagger import has_tag
from formalist.language.usage import is_writers_own
from formalist.rules.context import Context, quote
from formalist.rules.flag import Flag

_LONGEST_OBJECT = 5


def flag_unlisted_phrasal_verbs(context: Context) -> None:
    for sentence, particle in context.analysis.locate(has_tag(context.analysis.tags, "RP")):
        earlier = range(particle - 1, max(particle - _LONGEST_OBJECT - 2, -1), -1)
        verb = next((place for place in earlier if sentence.tags[place].startswith("VB")), None)
        if verb is None:
            continue
        between = noun_phrase(sentence, verb + 1)
        span = sentence, verb, particle + 1
        is_joined = verb + 1 == particle or (between is not None and between.end == particle)
        if is_joined and context.is_free(*span) and is_writers_own(*span):
            shown = quote(sentence.between(verb, particle + 1))
            message = f"{shown} is a phrasal verb; look for a single verb."
            phrase = f"{sentence.words[verb]} {sentence.words[particle]}"
            start, end = sentence.starts[verb], sentence.ends[particle]
            context.add(*span, Flag("phrasal-verb", start, end, message, phrase=phrase))
