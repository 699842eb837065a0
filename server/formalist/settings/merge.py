"""The settings for one file, and how layers add up to them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from formalist.formats import ReadOptions
from formalist.results import Severity
from formalist.rules.catalogue import RULES
from formalist.rules.flag import Policy
from formalist.settings.layer import Layer, Spelling, profile_layers
from formalist.settings.patterns import Patterns, absolute, covers

Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class Settings:
    """`Settings()` is the standard profile."""

    policy: Policy = field(default_factory=lambda: merge(()).policy)
    read_options: ReadOptions = field(default_factory=ReadOptions)
    severities: tuple[tuple[str, Severity], ...] = ()
    spelling: Spelling = "auto"
    exclude: tuple[Patterns, ...] = ()
    baseline: Path | None = None

    def severity(self, rule: str) -> Severity:
        for name, severity in self.severities:
            if name == rule:
                return severity
        return RULES[rule].severity

    def excludes(self, path: Path, *, is_folder: bool = False) -> bool:
        return covers(self.exclude, absolute(path), is_folder=is_folder)


def merge(given: Sequence[Layer]) -> Settings:
    """Later layers win, but for lists and tables, which add up."""
    named = [(index, layer.profile) for index, layer in enumerate(given) if layer.profile]
    named_at, profile = named[-1] if named else (0, "standard")
    base = profile_layers(profile)
    layers = [*base, *given]
    # To name a profile is to ask for its rules, so it cancels the `select` of a lower layer.
    cancelled = range(len(base), len(base) + named_at)

    rules: frozenset[str] = frozenset()
    for index, layer in enumerate(layers):
        if layer.select is not None and index not in cancelled:
            rules = layer.select
        rules = (rules | layer.extend_select) - layer.ignore

    defaults = Policy(rules)
    pairs = {(pair.phrase, pair.part): pair for layer in layers for pair in layer.pairs}
    severities = {rule: level for layer in layers for rule, level in layer.severities}
    return Settings(
        Policy(
            rules,
            allow=_union(layer.allow for layer in layers),
            pairs=tuple(pairs.values()),
            level=_last((layer.level for layer in layers), defaults.level),
            allow_courtesy=_last((layer.allow_courtesy for layer in layers), False),
            data=_last((layer.data for layer in layers), None),
        ),
        ReadOptions(
            skip_environments=tuple(sorted(_union(layer.skip_environments for layer in layers))),
            skip_styles=tuple(sorted(_union(layer.skip_styles for layer in layers))),
        ),
        tuple(sorted(severities.items())),
        _last((layer.spelling for layer in layers), "auto"),
        tuple(layer.exclude for layer in layers if layer.exclude),
        _last((layer.baseline for layer in layers), None),
    )


def _last(values: Iterable[Value | None], default: Value) -> Value:
    given = [value for value in values if value is not None]
    return given[-1] if given else default


def _union(sets: Iterable[frozenset[str]]) -> frozenset[str]:
    return frozenset[str]().union(*sets)
