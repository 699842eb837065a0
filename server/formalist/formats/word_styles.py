"""What a Word style says of the text in it."""

import re
from collections.abc import Iterable
from typing import Literal

from formalist.formats.word_package import Package
from formalist.language.prose import Kind

Role = Kind | Literal["skipped"]

# Built-in styles are stored under their English names, whatever the language of Word.
_ROLES: dict[Role, re.Pattern[str]] = {
    "skipped": re.compile(
        r"quot(?:e|ation)|block ?text|bibliograph|^references?(?: list| entry| item)?$|epigraph"
        r"|^extract$|^(?:toc|index|contents) ?\d|^table of (?:figures|authorities)|verbatim"
        r"|\bcode\b|sourcecode|preformatted|^html (?:cite|keyboard|sample|typewriter|variable)"
        r"|^source text$|^macro|^placeholder text$"
    ),
    "heading": re.compile(r"^heading ?\d|^(?:sub)?title$"),
    "caption": re.compile(r"caption"),
    "item": re.compile(r"^list\b"),
}


def style_roles(package: Package, skipped: Iterable[str]) -> dict[str, Role]:
    """By style identifier. A style that says nothing takes after the one that it is based on."""
    w = package.w
    skipped = {name.lower() for name in skipped}
    roles: dict[str, Role] = {}
    derived: dict[str, list[str]] = {}
    for style in package.find("styles"):
        identifier = style.get(f"{w}styleId", "")
        values = {child.tag: child.get(f"{w}val", "") for child in style}
        name = values.get(f"{w}name", identifier).lower()
        level = style.find(f"{w}pPr/{w}outlineLvl")
        if name in skipped or identifier.lower() in skipped:
            roles[identifier] = "skipped"
        elif role := role_of(name):
            roles[identifier] = role
        elif level is not None and level.get(f"{w}val") != "9":
            roles[identifier] = "heading"
        elif f"{w}basedOn" in values:
            derived.setdefault(values[f"{w}basedOn"], []).append(identifier)
    waiting = list(roles)
    while waiting:
        base = waiting.pop()
        for identifier in derived.pop(base, ()):
            roles[identifier] = roles[base]
            waiting.append(identifier)
    return roles


def role_of(name: str) -> Role | None:
    return next((role for role, pattern in _ROLES.items() if pattern.search(name.lower())), None)
