"""From a document and its settings to findings. Every front end calls this."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from formalist.formats import Block, Document
from formalist.formats.directives import Switches
from formalist.language.prose import Prose
from formalist.positions import LineIndex
from formalist.results import Finding
from formalist.rules.flag import Flag, Review
from formalist.settings import Settings

if TYPE_CHECKING:
    from formalist.rules.review import Reviewer

Reviews = dict[Prose, Review]


class Placed(NamedTuple):
    """A flag, with its span and replacements as they stand in the source."""

    flag: Flag
    start: int
    end: int
    replacements: tuple[str, ...]
    glosses: tuple[str, ...]
    safe: bool


class Linter:
    def __init__(
        self, settings: Settings, on_error: Callable[[Exception], None] | None = None
    ) -> None:
        self.settings = settings
        self._on_error = on_error

    @cached_property
    def reviewer(self) -> "Reviewer":
        from formalist.rules.review import Reviewer

        return Reviewer(self.settings.policy, on_error=self._on_error)

    def check(
        self, document: Document, path: str = "", known: Reviews | None = None
    ) -> list[Finding]:
        """The findings in source order. `known` is as for `review`."""
        reviews = self.review(document.blocks, known)
        british = self.is_british(reviews)
        switches = Switches(document)
        lines = LineIndex(document.source)
        findings = []
        heading = None
        for block, review in zip(document.blocks, reviews, strict=True):
            for placed in self.place(document, block, review, british):
                if not switches.is_off(placed.flag.rule, placed.start):
                    findings.append(self.finding(placed, lines, path, heading))
            if document.format == "docx" and block.prose.kind == "heading":
                heading = " ".join(document.source[block.start : block.end].split())
        findings.sort(key=lambda finding: (finding.start.offset, -finding.end.offset))
        return findings

    def review(self, blocks: Iterable[Block], known: Reviews | None = None) -> list[Review]:
        """Review blocks in one batch. Those in `known` are not reviewed again; the rest join it."""
        known = {} if known is None else known
        prose = [block.prose for block in blocks]
        new = [each for each in dict.fromkeys(prose) if each not in known]
        if new:
            known.update(zip(new, self.reviewer.review(new), strict=True))
        return [known[each] for each in prose]

    def is_british(self, reviews: Iterable[Review]) -> bool:
        if self.settings.spelling != "auto":
            return self.settings.spelling == "british"
        return sum(review.british_lead for review in reviews) > 0

    def place(
        self, document: Document, block: Block, review: Review, british: bool
    ) -> list[Placed]:
        """Map one block's flags to the source. Comments that switch rules off are not applied."""
        flags = review.british_flags if british else review.flags
        return [_place(document, block, flag) for flag in flags]

    def finding(
        self, placed: Placed, lines: LineIndex, path: str = "", heading: str | None = None
    ) -> Finding:
        flag = placed.flag
        return Finding(
            path=path,
            rule=flag.rule,
            severity=self.settings.severity(flag.rule),
            message=flag.message,
            text=lines.source[placed.start : placed.end],
            replacements=list(placed.replacements),
            start=lines.position(placed.start),
            end=lines.position(placed.end),
            glosses=list(placed.glosses),
            safe=placed.safe,
            phrase=flag.phrase,
            heading=heading,
        )


def _place(document: Document, block: Block, flag: Flag) -> Placed:
    placement = document.place(block, flag.start, flag.end, flag.replacements)
    # Markup may rule some replacements out, and glosses and safety follow those that remain.
    kept = placement.kept
    return Placed(
        flag,
        placement.start,
        placement.end,
        tuple(placement.replacements),
        tuple(flag.glosses[index] if index < len(flag.glosses) else "" for index in kept),
        flag.safe and 0 in kept,
    )
