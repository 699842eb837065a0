"""Runs the rules over blocks of prose."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

import numpy as np

from formalist.language.analysis import Analysis
from formalist.language.prose import Prose, in_batches
from formalist.language.spelling import british_vote, respell_new_words
from formalist.language.tagger import load_tagger
from formalist.rules.context import Context
from formalist.rules.contraction import flag_contractions
from formalist.rules.exclamation import flag_exclamations
from formalist.rules.flag import Flag, Pair, Policy, Review
from formalist.rules.informal_sentence import flag_informal_sentences
from formalist.rules.listed_phrase import ListedPhrases
from formalist.rules.personal_pronoun import flag_personal_pronouns
from formalist.rules.reader_address import flag_reader_address
from formalist.rules.unlisted_phrasal_verb import flag_unlisted_phrasal_verbs
from formalist.rules.unlisted_slang import flag_unlisted_slang
from formalist.style.lists import RULE_OF_FILE, Line, load_lists
from formalist.style.model import load_model
from formalist.style.signals import WORDS

Check = Callable[[Context], None]


class Reviewer:
    def __init__(self, policy: Policy, on_error: Callable[[Exception], None] | None = None) -> None:
        """With `on_error`, a rule that fails is reported to it and the others still run."""
        self._shown = policy.rules
        if policy.rules == {"informal-sentence"}:
            # Word-level findings are among its reasons, so they are sought though not shown.
            policy = replace(
                policy, rules=policy.rules | set(RULE_OF_FILE.values()) - {"plain-word"}
            )
        self.policy = policy
        self._on_error = on_error
        self._tagger = load_tagger(policy.data)
        self._model = load_model(policy.data)
        own_lines = tuple(map(_as_line, policy.pairs, count(-len(policy.pairs))))
        # A neutral word shields nothing, so its list is left out unless its rule is on.
        self._lists = load_lists(own_lines, "" if "plain-word" in policy.rules else "plain-word")
        self._checks = list(self._word_checks())

    def _word_checks(self) -> Iterator[Check]:
        """In order of precedence: words that one has flagged are closed to the rest."""
        rules = self.policy.rules
        yield ListedPhrases(self.policy, self._lists, self._model.compounds)
        if "contraction" in rules:
            yield flag_contractions
        if "colloquial-word" in rules:
            yield flag_unlisted_slang
        if "phrasal-verb" in rules and self.policy.level < 2:
            yield flag_unlisted_phrasal_verbs
        if "reader-address" in rules:
            yield flag_reader_address
        if "personal-pronoun" in rules:
            yield flag_personal_pronouns
        if "exclamation" in rules:
            yield flag_exclamations

    def review(self, blocks: Sequence[Prose]) -> list[Review]:
        return [review for batch in in_batches(blocks) for review in self._review_batch(batch)]

    def _review_batch(self, blocks: Sequence[Prose]) -> Iterator[Review]:
        analysis = Analysis(blocks, self._tagger)
        context = Context(analysis, self.policy, self._lists)
        for check in self._checks:
            self._run(check, context)
        context.part_overlaps()
        reading, own = self._model.read(analysis), ~analysis.quoted
        totals = reading.totals(own)
        formality = reading.formality(own, totals)
        if "informal-sentence" in self.policy.rules:
            self._run(
                partial(flag_informal_sentences, reading=reading, formality=formality), context
            )

        flags: list[list[Flag]] = [[] for _ in blocks]
        for sentence, flag in context.flags:
            if flag.rule in self._shown:
                flags[sentence.block].append(flag)
        by_block = partial(np.bincount, analysis.block_of_sentence, minlength=len(blocks))
        words = by_block(totals[:, WORDS])
        means = by_block(totals[:, WORDS] * formality) / np.maximum(words, 1)
        votes = np.array(list(map(british_vote, analysis.tokens.folded)), np.int8)
        leads = by_block(analysis.sentences.total(votes[analysis.tokens.ids] * own))
        rows = zip(blocks, flags, leads.tolist(), words.tolist(), means.tolist(), strict=True)
        for block, found, lead, size, mean in rows:
            found.sort(key=lambda flag: (flag.start, -flag.end))
            british = tuple(_in_british(flag, block) for flag in found)
            yield Review(tuple(found), british, int(lead), int(size), mean)

    def _run(self, check: Check, context: Context) -> None:
        try:
            check(context)
        except Exception as error:
            if self._on_error is None:
                raise
            self._on_error(error)


def _as_line(pair: Pair, order: int) -> Line:
    phrase = " ".join(pair.phrase.split())
    if pair.part == "verb" and "<obj>" not in phrase and not phrase.endswith("..."):
        phrase += " ..."
    alternatives = ";".join(pair.alternatives)
    return f"{phrase} | {pair.part} | 3 | {alternatives}", pair.rule, order


def _in_british(flag: Flag, block: Prose) -> Flag:
    if not flag.replacements or flag.rule == "contraction":
        return flag
    respell = partial(respell_new_words, written=block.text[flag.start : flag.end])
    replacements = tuple(map(respell, flag.replacements))
    if replacements == flag.replacements:
        return flag
    return replace(flag, replacements=replacements, message=respell(flag.message))
