"""A document that is being fixed, checked again after each change."""

from collections.abc import Callable, Sequence

from formalist.errors import FormalistError
from formalist.fixing import Edit, apply_edits, choose_edits
from formalist.formats import Document, reread
from formalist.results import Finding

_MOST_PASSES = 12


class Revision:
    def __init__(
        self,
        document: Document,
        findings: list[Finding],
        check: Callable[[Document], list[Finding]],
    ) -> None:
        self.document = document
        self.findings = findings
        self.edits = 0
        self._check = check

    def apply(self, edits: Sequence[Edit]) -> None:
        self.document = reread(self.document, apply_edits(self.document.source, edits))
        self.findings = self._check(self.document)
        self.edits += len(edits)

    def settle(self, unsafe: bool) -> None:
        """Fix until nothing is left to fix, since one fix can uncover or overlap another."""
        for _ in range(_MOST_PASSES):
            changing = [each for each in self.findings if each.replacements[:1] != [each.text]]
            edits = choose_edits(changing, unsafe)
            if not edits:
                return
            self.apply(edits)
        starts = {edit.start for edit in edits}
        culprit = next(each for each in changing if each.start.offset in starts)
        raise FormalistError(
            f"{culprit.path}: the replacement for '{culprit.text}' is flagged in its turn, without"
            " end, so nothing was fixed; change the pair in the settings, or add it to 'allow'"
        )
