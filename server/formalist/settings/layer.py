"""One source of settings, with its keys and values checked."""

import re
import tomllib
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from formalist.errors import FormalistError
from formalist.language.words import fold_phrase
from formalist.results import Severity
from formalist.rules.catalogue import RULES
from formalist.rules.flag import Pair
from formalist.settings.patterns import Patterns, absolute, compile_patterns

Spelling = Literal["auto", "british", "american"]
Choice = TypeVar("Choice", bound=str)

FORMAT_VERSION = 1
PROFILES = Path(__file__).parent.parent / "data" / "profiles"

_PAIR_PARTS = ("any", "noun", "nouns", "verb", "adj", "adv", "det", "interj")
_PAIR_RULES = ("colloquial-word", "phrasal-verb", "vague-word", "abbreviation", "plain-word")
_KEYS_ANYWHERE = (
    "profile",
    "select",
    "extend-select",
    "ignore",
    "severity",
    "level",
    "allow",
    "allow-courtesy",
    "pairs",
    "spelling",
    "skip-environments",
    "skip-styles",
    "data",
)
_KEYS_OF_FILE = (*_KEYS_ANYWHERE, "version", "exclude", "baseline", "overrides")
_KEYS_OF_OVERRIDE = (*_KEYS_ANYWHERE, "paths")


class Layer(NamedTuple):
    """None stands for a key that was not given."""

    profile: str | None = None
    select: frozenset[str] | None = None
    extend_select: frozenset[str] = frozenset()
    ignore: frozenset[str] = frozenset()
    severities: tuple[tuple[str, Severity], ...] = ()
    level: int | None = None
    allow: frozenset[str] = frozenset()
    allow_courtesy: bool | None = None
    pairs: tuple[Pair, ...] = ()
    spelling: Spelling | None = None
    skip_environments: frozenset[str] = frozenset()
    skip_styles: frozenset[str] = frozenset()
    data: Path | None = None
    exclude: Patterns | None = None
    baseline: Path | None = None
    overrides: tuple[tuple[Patterns, "Layer"], ...] = ()

    def applying_to(self, path: Path | None) -> list["Layer"]:
        """This layer, and then those of its overrides that name the path."""
        named = (layer for paths, layer in self.overrides if path and paths.verdict(path))
        return [self, *named]


def profile_names() -> list[str]:
    return sorted(path.stem for path in PROFILES.glob("*.toml"))


@cache
def profile_layers(name: str) -> tuple[Layer, ...]:
    """A profile's own layer, after those of the profile that it extends."""
    path = PROFILES / f"{name}.toml"
    layer = parse_layer(tomllib.loads(path.read_text("utf-8")), str(path), PROFILES)
    return (*(profile_layers(layer.profile) if layer.profile else ()), layer)


def unknown(kind: str, name: object, known: Collection[str]) -> str:
    """The complaint about a name that is not known, with the nearest that is."""
    from difflib import get_close_matches

    nearest = get_close_matches(str(name).lower(), known, n=1, cutoff=0.5)
    remedy = f"did you mean '{nearest[0]}'?" if nearest else f"choose from {', '.join(known)}"
    return f"unknown {kind} {name!r}; {remedy}"


def parse_layer(values: object, origin: str, folder: Path, *, anywhere: bool = False) -> Layer:
    """`origin` names the source in messages, and paths are relative to `folder`.

    With `anywhere`, patterns apply to all files and not only to those under `folder`.
    """
    table = _Table(values, origin, folder, None if anywhere else folder)
    # First, because a newer format may have keys that this release does not know.
    version = table.value("version", int, "a whole number") or FORMAT_VERSION
    if version > FORMAT_VERSION:
        raise table.fault(f"written for a newer Formalist (format {version}); upgrade")
    table.check_keys(_KEYS_OF_FILE)
    return _layer(table)


def _layer(table: "_Table") -> Layer:
    level = table.value("level", int, "1, 2 or 3")
    if level not in (None, 1, 2, 3):
        raise table.fault(f"'level' must be 1, 2 or 3, not {level}")
    return Layer(
        profile=table.choice("profile", profile_names()) if "profile" in table.values else None,
        select=table.rules("select") if "select" in table.values else None,
        extend_select=table.rules("extend-select"),
        ignore=table.rules("ignore"),
        severities=_severities(table.table("severity")),
        level=level,
        allow=frozenset(map(fold_phrase, table.strings("allow"))) - {""},
        allow_courtesy=table.value("allow-courtesy", bool, "true or false"),
        pairs=_pairs(table.table("pairs")),
        spelling=table.choice("spelling", get_args(Spelling)),
        skip_environments=frozenset(table.strings("skip-environments")),
        skip_styles=frozenset(table.strings("skip-styles")),
        data=table.path("data"),
        exclude=table.patterns("exclude"),
        baseline=table.path("baseline"),
        overrides=_overrides(table),
    )


def _severities(table: "_Table") -> tuple[tuple[str, Severity], ...]:
    table.check_keys(RULES, "rule")
    chosen = {rule: table.choice(rule, get_args(Severity), "severity") for rule in table.values}
    return tuple((rule, severity) for rule, severity in chosen.items() if severity)


def _pairs(table: "_Table") -> tuple[Pair, ...]:
    pairs = []
    for phrase, value in table.values.items():
        if not re.search(r"\w", phrase):
            raise table.fault(f"{phrase!r} holds no word; give the word or phrase to flag")
        # In TOML a key below a heading joins that table, which is easily overlooked.
        if phrase in _KEYS_OF_FILE and not isinstance(value, Mapping):
            raise table.fault(
                f"'{phrase}' is the name of a setting; move it above the table's heading or, to"
                f' flag the word, write {phrase} = {{ alternatives = ["..."] }}'
            )
        fields = value if isinstance(value, Mapping) else {"alternatives": value}
        entry = table.child(fields, repr(phrase))
        entry.check_keys(("alternatives", "part", "rule"))
        alternatives = tuple(" ".join(each.split()) for each in entry.strings("alternatives"))
        # A pair becomes a line of a word list, in which these marks have a meaning.
        if "|" in "".join((phrase, *alternatives)):
            raise entry.fault("a pair cannot hold '|'; give each phrase or alternative by itself")
        if any(";" in each for each in alternatives):
            raise entry.fault('an alternative cannot hold ";"; list several as ["one", "another"]')
        if any(each and not each.strip("* ") for each in alternatives):
            raise entry.fault("'*' alone is no alternative; write [] to offer none")
        pairs.append(
            Pair(
                fold_phrase(phrase),
                alternatives,
                entry.choice("part", _PAIR_PARTS) or _PAIR_PARTS[0],
                entry.choice("rule", _PAIR_RULES) or _PAIR_RULES[0],
                phrase != phrase.lower(),
            )
        )
    return tuple(pairs)


def _overrides(table: "_Table") -> tuple[tuple[Patterns, Layer], ...]:
    overrides = []
    entries = table.value("overrides", list, "a list of tables, each headed [[overrides]]") or ()
    for number, values in enumerate(entries, 1):
        entry = table.child(values, f"override {number}")
        entry.check_keys(_KEYS_OF_OVERRIDE)
        paths = entry.patterns("paths")
        if paths is None:
            raise entry.fault('names no files; add a line such as paths = ["letters/"]')
        overrides.append((paths, _layer(entry)))
    return tuple(overrides)


class _Table:
    """Typed access to a table, with errors that say where it stands."""

    def __init__(
        self, values: object, origin: str, folder: Path, pattern_root: Path | None
    ) -> None:
        self.origin = origin
        self.folder = folder
        self.pattern_root = pattern_root
        if not isinstance(values, Mapping):
            raise self.fault(f"must be a table of keys and values, not {values!r}")
        self.values = {str(key): value for key, value in values.items() if value is not None}

    def fault(self, cause: str) -> FormalistError:
        return FormalistError(f"{self.origin}: {cause}")

    def check_keys(self, known: Collection[str], kind: str = "key") -> None:
        for key in self.values:
            if key in known:
                continue
            if key in _KEYS_OF_FILE:
                raise self.fault(f"'{key}' does not belong here; move it above the table's heading")
            raise self.fault(unknown(kind, key, known))

    def value(self, key: str, kind: type, wanted: str) -> Any:
        value = self.values.get(key)
        is_kind = isinstance(value, kind) and isinstance(value, bool) == (kind is bool)
        if value is not None and not is_kind:
            raise self.fault(f"'{key}' must be {wanted}, not {value!r}")
        return value

    def child(self, values: object, name: str) -> "_Table":
        return _Table(values, f"{self.origin}: {name}", self.folder, self.pattern_root)

    def table(self, key: str) -> "_Table":
        return self.child(self.values.get(key, {}), f"[{key}]")

    def strings(self, key: str) -> tuple[str, ...]:
        value = self.values.get(key, ())
        items = value if isinstance(value, list | tuple | set | frozenset) else (value,)
        for item in items:
            if not isinstance(item, str):
                raise self.fault(f"'{key}' must be a list of quoted strings; it holds {item!r}")
        return tuple(items)

    def choice(self, key: str, choices: Collection[Choice], kind: str = "") -> Choice | None:
        name = self.value(key, str, f"one of {', '.join(choices)}")
        for choice in choices:
            if name is not None and choice == name.strip().lower():
                return choice
        if name is not None:
            raise self.fault(unknown(kind or key, name, choices))
        return None

    def rules(self, key: str) -> frozenset[str]:
        names = ",".join(self.strings(key)).lower().replace(",", " ").split()
        for name in names:
            if name not in RULES and name != "all":
                raise self.fault(f"{key}: {unknown('rule', name, RULES)}")
        return frozenset(RULES if "all" in names else names)

    def path(self, key: str) -> Path | None:
        value = self.values.get(key)
        name = value if isinstance(value, Path) else self.value(key, str, "a quoted path")
        if name is None:
            return None
        try:
            return absolute(self.folder / Path(name).expanduser())
        except RuntimeError as error:
            raise self.fault(f"{key}: no home folder for {str(name)!r}; write it out") from error

    def patterns(self, key: str) -> Patterns | None:
        lines = tuple(re.sub(r"^(!?)\./", r"\1/", line) for line in self.strings(key))
        if not lines:
            return None
        try:
            compile_patterns(lines)
        except (ValueError, re.error) as error:
            raise self.fault(f"{key}: {error}; write patterns as in .gitignore") from error
        return Patterns(self.pattern_root and absolute(self.pattern_root), lines)
