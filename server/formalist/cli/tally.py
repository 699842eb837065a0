"""Counts of findings, for the closing summary and for `--statistics`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from formalist.cli.terminal import counted
from formalist.results import Finding

_NOUNS = {"error": "error", "warning": "warning", "info": "note", "hint": "hint"}


@dataclass(slots=True)
class Tally:
    files: int = 0
    fixed: int = 0
    accepted: int = 0
    replaceable: int = 0
    """Findings that `--unsafe-fixes` would change and `--fix` would not."""
    severities: Counter[str] = field(default_factory=Counter)
    phrases: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By rule and phrase."""
    fixable: Counter[str] = field(default_factory=Counter)
    """By rule, the findings that `--fix` would change."""

    @property
    def fails(self) -> bool:
        return bool(self.severities["error"] or self.severities["warning"])

    def count(self, findings: Sequence[Finding], *, rewritable: bool) -> None:
        """Count one file."""
        self.files += 1
        self.severities.update(finding.severity for finding in findings)
        self.phrases.update((finding.rule, finding.phrase) for finding in findings)
        if rewritable:
            self.fixable.update(finding.rule for finding in findings if finding.safe)
            self.replaceable += sum(bool(each.replacements) and not each.safe for each in findings)

    def add(self, other: "Tally") -> None:
        self.files += other.files
        self.fixed += other.fixed
        self.accepted += other.accepted
        self.replaceable += other.replaceable
        self.severities.update(other.severities)
        self.phrases.update(other.phrases)
        self.fixable.update(other.fixable)

    def summary(self) -> str:
        kinds = [
            counted(self.severities[key], noun)
            for key, noun in _NOUNS.items()
            if self.severities[key]
        ]
        found = " and ".join(filter(None, (", ".join(kinds[:-1]), *kinds[-1:]))) or "No findings"
        lines = [f"{found}{' left' if self.fixed else ''} in {counted(self.files, 'file')}."]
        if self.fixed:
            lines.insert(0, f"Made {counted(self.fixed, 'change')}.")
        if self.accepted:
            lines.append(f"The baseline hides {counted(self.accepted, 'finding')}.")
        if self.fixable:
            lines.append(f"--fix corrects {self.fixable.total():,} safely.")
        if self.replaceable:
            more = " more" if self.fixable else ""
            lines.append(f"--interactive offers alternatives for {self.replaceable:,}{more}.")
        return " ".join(lines) + "\n"
