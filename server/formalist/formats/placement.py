"""Carry a replacement from prose to source, changing only its words and keeping the markup."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement, islice, pairwise, product
from typing import NamedTuple

from formalist.formats.blocks import (
    CLOSING,
    LOCKED,
    OPENING,
    SYMBOL,
    TEXT,
    Block,
    prose_end,
    prose_start,
)
from formalist.formats.wording import TOKEN, word_changes
from formalist.language.prose import OPAQUE

_OTHER_MARKUP = -1
# A phrase has a handful of words and marks; these bounds only keep a freak from taking long.
_MOST_LAYOUTS = 400
_MOST_MARKS = 10


class Placement(NamedTuple):
    start: int
    end: int
    replacements: list[str]
    kept: Sequence[int]
    """For each replacement, its index among those asked for."""


class _Unit(NamedTuple):
    """A character of prose, or a stretch of markup, which has no prose."""

    prose: str
    source: str
    role: int


def place(
    source: str,
    block: Block,
    start: int,
    end: int,
    replacements: Sequence[str],
    escape: Callable[[str], str],
) -> Placement:
    first, last = block.source_span(start, end)
    if start >= end or not replacements:
        return Placement(first, last, [], ())
    text = block.prose.text
    old = text[start:end]
    _, until, _, _, role = block.piece_at(start)
    if (
        role == TEXT
        and end <= until
        and source[first:last] == old
        and OPAQUE not in old
        and all(new[:1].isalnum() and new[-1:].isalnum() for new in replacements)
    ):
        return Placement(first, last, list(map(escape, replacements)), range(len(replacements)))

    before, units, after = _units(source, block, start, end)
    # Take in the marks that pair with those inside, so that the span reads "*figure* out".
    opened = closed = 0
    for unit in units:
        if unit.role == OPENING:
            opened += 1
        elif unit.role == CLOSING and opened:
            opened -= 1
        elif unit.role == CLOSING:
            closed += 1
    while closed and before and before[-1].role == OPENING:
        units.insert(0, before.pop())
        first -= len(units[0].source)
        closed -= 1
    while opened and after and after[0].role == CLOSING:
        units.append(after.pop(0))
        last += len(units[-1].source)
        opened -= 1
    before.insert(0, _Unit(text[start - 1] if start else "\n", "", TEXT))
    after.append(_Unit(text[end : end + 1] or "\n", "", TEXT))

    placed = {}
    # Half of a symbol, such as one letter of a ligature, cannot be rewritten.
    if all(_is_boundary(block, offset) for offset in (start, end)):
        for index, new in enumerate(replacements):
            if (written := _rewrite(before, units, after, new, escape)) is not None:
                placed[index] = written
    return Placement(first, last, list(placed.values()), tuple(placed))


def _is_boundary(block: Block, offset: int) -> bool:
    if offset == len(block.prose.text):
        return True
    at, _, _, _, role = block.piece_at(offset)
    return role != SYMBOL or at == offset


def _units(
    source: str, block: Block, start: int, end: int
) -> tuple[list[_Unit], list[_Unit], list[_Unit]]:
    """The markup just before a span of prose, the span itself, and the markup just after it."""
    text, pieces = block.prose.text, block.pieces
    touching = pieces[
        bisect_left(pieces, start, key=prose_end) : bisect_right(pieces, end, key=prose_start)
    ]
    before: list[_Unit] = []
    inside: list[_Unit] = []
    after: list[_Unit] = []
    reached = touching[0][2] + block.shift
    for at, until, first, last, role in touching:
        first, last = first + block.shift, last + block.shift
        marks = before if at <= start else after if at >= end else inside
        if reached < first:
            marks.append(_Unit("", source[reached:first], _OTHER_MARKUP))
        reached = last
        if at == until:
            marks.append(_Unit("", source[first:last], role))
        for offset in range(max(at, start), min(until, end)):
            if role == SYMBOL:
                written = source[first:last] if offset == at else ""
            else:
                written = source[first + offset - at]
            inside.append(_Unit(text[offset], written, role))
    return before, inside, after


def _rewrite(
    before: list[_Unit],
    units: list[_Unit],
    after: list[_Unit],
    new: str,
    escape: Callable[[str], str],
) -> str | None:
    old = "".join(unit.prose for unit in units)
    if old.count(OPAQUE) != new.count(OPAQUE):
        return None
    # Code and formulae that the diff takes out come back in the same order.
    opaques = [unit.source for unit in units if unit.prose == OPAQUE]
    faults = _faults([*before, *units, *after])
    for changes in (word_changes(old, new), [(0, len(old), new)]):
        choices = _choices(units, changes, escape)
        for layout in islice(product(*choices), _MOST_LAYOUTS) if choices else ():
            as_chosen = [unit for stretch in layout for unit in stretch]
            for laid in (as_chosen, _spaces_outside(as_chosen)):
                if _faults([*before, *laid, *after]) <= faults:
                    sources = iter(opaques)
                    return "".join(next(sources) if u.prose == OPAQUE else u.source for u in laid)
    return None


def _choices(
    units: list[_Unit], changes: list[tuple[int, int, str]], escape: Callable[[str], str]
) -> list[list[list[_Unit]]]:
    """For each stretch of the span in turn, the ways to write it; none if it may not change."""
    places = [index for index, unit in enumerate(units) if unit.prose]
    # A change takes in the markup on its edges, so that new words may go on either side of it.
    choices = []
    done = 0
    for start, end, new in changes:
        first = max(places[start - 1] + 1 if start else 0, done)
        last = places[end] if end < len(places) else len(units)
        if any(unit.role == LOCKED for unit in units[first:last] or units):
            return []
        choices += [[units[done:first]], _layouts(units[first:last], new, escape)]
        done = last
    return [*choices, [units[done:]]]


def _layouts(units: list[_Unit], new: str, escape: Callable[[str], str]) -> list[list[_Unit]]:
    """The ways to share new text among the gaps between marks, the likest to the old first."""
    marks = [unit for unit in units if not unit.prose]
    if len(marks) > _MOST_MARKS:
        return []
    olds = [""]
    for unit in units:
        if unit.prose:
            olds[-1] += unit.prose
        else:
            olds.append("")
    between_words = {0, *(match.end() for match in TOKEN.finditer(new))}
    # A word is cut only where it was cut before: "can*'t*" becomes "can*not*".
    heads = ("".join(olds[:count]) for count in range(len(olds)))
    cuts = between_words | {len(head) for head in heads if new.startswith(head)}

    def shares(chosen: tuple[int, ...]) -> list[str]:
        return [new[start:end] for start, end in pairwise((0, *chosen, len(new)))]

    def unlikeness(chosen: tuple[int, ...]) -> tuple[int, ...]:
        pairs = [(old.strip(), to.strip()) for old, to in zip(olds, shares(chosen), strict=True)]
        return (
            sum(cut not in between_words for cut in chosen),
            sum(bool(share) and not old for old, share in pairs),
            sum(bool(old) and not share for old, share in pairs),
            -sum(len(old) > 1 and old[:2] == share[:2] for old, share in pairs),
            -sum(chosen),
        )

    ways = islice(combinations_with_replacement(sorted(cuts), len(marks)), _MOST_LAYOUTS)
    layouts = []
    for chosen in sorted(ways, key=unlikeness):
        layout = []
        for index, share in enumerate(shares(chosen)):
            layout += [_Unit(character, escape(character), TEXT) for character in share]
            layout += marks[index : index + 1]
        layouts.append(layout)
    return layouts


def _spaces_outside(units: list[_Unit]) -> list[_Unit]:
    """Move spaces out of emphasis, which most formats do not allow to begin or end with one."""
    laid: list[_Unit] = []
    for unit in units:
        at = len(laid)
        if unit.prose.isspace() and unit.source:
            while at and laid[at - 1].role == OPENING:
                at -= 1
        elif unit.role == CLOSING:
            while at and laid[at - 1].prose.isspace() and laid[at - 1].source:
                at -= 1
        laid.insert(at, unit)
    return laid


def _faults(units: list[_Unit]) -> set[tuple[int, str]]:
    """What is amiss at each mark, by its number. A rewriting may add nothing to these."""
    faults = set()
    number = 0
    for index, unit in enumerate(units):
        if unit.prose:
            continue
        number += 1
        if unit.role == _OTHER_MARKUP:
            continue
        step = 1 if unit.role == OPENING else -1
        inner, outer = units[index + step], units[index - step]
        if inner.prose.isspace() or inner.role == OPENING + CLOSING - unit.role:
            faults.add((number, "holds no word"))
        elif not inner.prose.isalnum():
            faults.add((number, "holds punctuation or markup"))
        if outer.prose.isalnum() or not outer.prose:
            faults.add((number, "is inside a word"))
    if all(unit.prose.isspace() for unit in units if unit.prose):
        faults.add((0, "leaves the block empty"))
    return faults
