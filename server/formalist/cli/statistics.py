"""The counts by rule and phrase that `--statistics` shows."""

from dataclasses import dataclass

from formalist.cli.encoding import to_json
from formalist.cli.tally import Tally
from formalist.cli.terminal import Screen, one_line, shorten

_PHRASES_SHOWN = 8


@dataclass(frozen=True, slots=True)
class _RuleCount:
    rule: str
    count: int
    fixable: int
    phrases: dict[str, int]


def statistics(tally: Tally, output_format: str, screen: Screen) -> str:
    counts = _by_rule(tally)
    if output_format == "json":
        return to_json(counts) + "\n"
    return "".join(_row(each, screen) for each in counts)


def _by_rule(tally: Tally) -> list[_RuleCount]:
    """The commonest rule first, and within each the commonest phrase."""
    phrases: dict[str, dict[str, int]] = {}
    for (rule, phrase), number in tally.phrases.most_common():
        phrases.setdefault(rule, {})[phrase] = number
    counts = [
        _RuleCount(
            rule,
            sum(numbers.values()),
            tally.fixable[rule],
            {phrase: number for phrase, number in numbers.items() if phrase},
        )
        for rule, numbers in phrases.items()
    ]
    return sorted(counts, key=lambda each: (-each.count, each.rule))


def _row(count: _RuleCount, screen: Screen) -> str:
    commonest = list(count.phrases.items())[:_PHRASES_SHOWN]
    listed = ", ".join(f"{one_line(phrase)} ({number:,})" for phrase, number in commonest)
    figure = screen.paint(f"{count.count:7,}", bold=True)
    return f"{figure}  {count.rule:18} {shorten(listed, screen.columns - 29)}".rstrip() + "\n"
