"""The candidates as a file in the lists' own format, with the evidence in comments."""

import textwrap
from collections.abc import Iterator

from formalist_builder.pairs.search import Findings, Proposal

LIKELY_OFFER = 0.25
_SENSES_SHOWN = 2
_WIDTH = 98
_ADVICE = "choose a more formal word"
_INTRODUCTION = (
    "Candidates found by `formalist build pairs`: model-labelled, and not yet reviewed. Delete the"
    " wrong lines, mend the others, and give a word with a proper sense its conditions. The quoted"
    " examples are the corpus's own text, so delete the comments before you share this file."
)


def review_file(findings: Findings) -> str:
    sections = {
        "Terms with a likely alternative.": [p for p in findings.proposals if _is_paired(p)],
        "Terms that still need an alternative.": [
            p for p in findings.proposals if not _is_paired(p)
        ],
    }
    lines = [*_comment(_INTRODUCTION), *_comment(str(findings.recovery))]
    for title, proposals in sections.items():
        if proposals:
            lines += ["", "# " + "-" * _WIDTH, f"# {title} {len(proposals):,}, best first."]
        for proposal in proposals:
            lines += ["", *_evidence(proposal), _line(proposal)]
    return "\n".join([*lines, ""])


def _is_paired(proposal: Proposal) -> bool:
    return proposal.candidate.offers[0].chance >= LIKELY_OFFER


def _comment(text: str) -> list[str]:
    printable = "".join(filter(str.isprintable, text))
    return [f"# {line}" for line in textwrap.wrap(printable, _WIDTH)]


def _evidence(proposal: Proposal) -> Iterator[str]:
    candidate = proposal.candidate
    offers = ", ".join(f"{offer.text} {offer.chance:.2f}" for offer in candidate.offers)
    yield from _comment(
        f"In {proposal.documents:,} documents. Informal {candidate.informality:.2f}; {offers}."
    )
    for number, sense in enumerate(proposal.senses[:_SENSES_SHOWN], 1):
        yield from _comment(f"Sense {number} of {len(proposal.senses)}: {sense}")
    for example in proposal.examples:
        yield from _comment(f'"{example}"')


def _line(proposal: Proposal) -> str:
    term, offers = proposal.candidate.term, proposal.candidate.offers
    # The search does not learn whether a verb takes an object, so anything may follow it.
    start = f"{term.text}{' ...' * (term.part == 'verb')} | {term.part} | 2 |"
    if _is_paired(proposal):
        return f"{start} {'; '.join(offer.text for offer in offers)}"
    return f"{start} | {_ADVICE}"
