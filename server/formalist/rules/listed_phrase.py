"""The rules that the lists decide: phrasal verbs, abbreviations, and colloquial, vague and
plain words."""

from collections.abc import Iterator
from typing import NamedTuple

from formalist.language.analysis import Sentence
from formalist.language.tokens import Hashes
from formalist.language.usage import is_writers_own
from formalist.rules.context import Context, quote
from formalist.rules.flag import Flag, Policy
from formalist.style.alternatives import word_alternative
from formalist.style.entries import DELETE, Entry, plain_name
from formalist.style.fitting import Rewrite, fit
from formalist.style.lists import Lists
from formalist.style.senses import Finder, Usage, is_in_formal_compound

MOST_ALTERNATIVES = 6
_VERDICTS = {
    "contraction": "is a contraction",
    "vague-word": "is vague",
    "abbreviation": "is an informal short form",
    "plain-word": "has a more formal twin",
}


class Offer(NamedTuple):
    rewrite: Rewrite
    gloss: str
    deletes: bool


class ListedPhrases:
    def __init__(self, policy: Policy, lists: Lists, compounds: Hashes) -> None:
        self._compounds = compounds
        self._policy = policy
        self._lists = lists
        self._finder = Finder(lists, self._is_informal)
        self._flagged_alternatives: dict[tuple[str, str], bool] = {}

    def _is_informal(self, entry: Entry) -> bool:
        """An entry whose rule is off still matches, so that no other rule takes its words."""
        policy = self._policy
        return entry.level >= policy.level and not (policy.allow_courtesy and entry.courtesy)

    def _is_name(self, entry: Entry) -> bool:
        return entry.order < 0 and self._policy.pairs[entry.order].has_capitals

    def __call__(self, context: Context) -> None:
        for usage in self._finder.usages(context.analysis):
            sentence, match = usage.sentence, usage.match
            start, end = match.start, match.end
            # "I'm fed up" holds a contraction, which is another rule's, and then the idiom.
            if match.rest and (sentence.is_clitic(start) or match.rest > start + 1):
                start = match.rest
            if sentence.is_clitic(start) or _ends_in_contraction(sentence, end):
                continue
            is_name = self._is_name(match.entry)
            if not is_writers_own(sentence, start, end, match.inner_places, may_be_name=is_name):
                continue
            if self._policy.level > 1 and is_in_formal_compound(usage, self._compounds):
                continue
            if match.entry.rule in self._policy.rules and context.is_free(sentence, start, end):
                context.add(sentence, start, end, self._flag(usage, start))
            elif not any(map(sentence.is_clitic, range(start, end))):
                context.claim(sentence, start, end)

    def _flag(self, usage: Usage, start: int) -> Flag:
        sentence, entry = usage.sentence, usage.match.entry
        span = sentence.starts[start], sentence.ends[usage.match.end - 1]
        offers = list(self._offers(usage))
        if offers:
            # The best alternative sets the span; the others are offered where they fit in it.
            span = offers[0].rewrite.start, offers[0].rewrite.end
        glosses: dict[str, str] = {}
        for offer in offers:
            text = offer.rewrite.within(*span, sentence.text)
            if text is not None and len(glosses) < MOST_ALTERNATIVES:
                glosses.setdefault(text, offer.gloss)
        shown = quote(sentence.between(start, usage.match.end))
        verdict = _VERDICTS.get(entry.rule, "is informal")
        return Flag(
            entry.rule,
            *span,
            f"{shown} {verdict}; {_advice(offers, usage)}.",
            tuple(glosses),
            tuple(glosses.values()),
            phrase=entry.name,
        )

    def _offers(self, usage: Usage) -> Iterator[Offer]:
        """Each sense's best alternative, and then the others."""
        by_sense = []
        for sense in usage.senses:
            gloss = sense.entry.gloss if len(usage.senses) > 1 else ""
            is_name = self._is_name(sense.entry)
            offers = []
            for alternative in sense.entry.alternatives:
                if self._is_flagged(alternative, sense.entry.part):
                    continue
                wording = word_alternative(alternative, sense, usage.sentence)
                if wording and (rewrite := fit(wording, usage.sentence, is_name=is_name)):
                    offers.append(Offer(rewrite, gloss, alternative == DELETE))
            by_sense.append(offers)
        yield from (offers[0] for offers in by_sense if offers)
        yield from (offer for offers in by_sense for offer in offers[1:])

    def _is_flagged(self, alternative: str, part: str) -> bool:
        """Under stricter settings, an alternative may be one that would be flagged in its turn."""
        if self._policy.level > 1 and "plain-word" not in self._policy.rules:
            return False
        if (alternative, part) not in self._flagged_alternatives:
            name = plain_name(alternative)
            phrases = {name, " ".join(name.split()[:2]), *name.split()}
            self._flagged_alternatives[alternative, part] = any(
                self._is_informal(entry)
                and entry.rule in self._policy.rules
                and (entry.part in (part, "any") or phrase != name)
                and not entry.is_specific
                for phrase in phrases
                for entry in self._lists.named(phrase)
            )
        return self._flagged_alternatives[alternative, part]


def _ends_in_contraction(sentence: Sentence, end: int) -> bool:
    return sentence.is_clitic(end) and sentence.tags[end] != "POS"


def _advice(offers: list[Offer], usage: Usage) -> str:
    if not offers:
        entry = usage.match.entry
        examples = [plain_name(option) for option in entry.alternatives if option != DELETE]
        if examples:
            return f"reword the sentence, perhaps with {quote(examples[0])}"
        return "leave it out" if entry.alternatives else entry.gloss or "reword the sentence"
    if offers[0].deletes:
        return "leave it out"
    senses = {offer.gloss: offer for offer in reversed(offers) if offer.gloss and not offer.deletes}
    if len(senses) > 1 and offers[0].gloss:
        leaders = [offer for offer in offers if senses.get(offer.gloss) is offer][:3]
        return "try " + " or ".join(f"{quote(o.rewrite.text)} ({o.gloss})" for o in leaders)
    or_delete = ", or leave it out" if any(offer.deletes for offer in offers) else ""
    return f"try {quote(offers[0].rewrite.text)}{or_delete}"
