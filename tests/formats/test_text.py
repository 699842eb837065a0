import pytest
from tests.formats.invariants import prose

from formalist import formats

WRAPPED = "The committee met on the first day of the month and heard evidence from"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("One.\n\nTwo.\n \t\nThree.", ["One.", "Two.", "Three."]),
        ("One\rtwo.\r\rThree.", ["One two.", "Three."]),
        (f"{WRAPPED}\nParliament.", [f"{WRAPPED} Parliament."]),
        (f"{WRAPPED}\n1999. It rose.", [f"{WRAPPED} 1999. It rose."]),
        (f"{WRAPPED} Dr.\nLee.", [f"{WRAPPED} Dr. Lee."]),
        ("We figure\nout why.", ["We figure out why."]),
        ("Bring:\n- the figure\n- out of\n  range", ["Bring:", "the figure", "out of range"]),
        ("1. One thing\n2) Another\n(a) A third", ["One thing", "Another", "A third"]),
        ("It rose.\nIt fell.\nIt rose again.", ["It rose.", "It fell.", "It rose again."]),
        (f"A Title\n{WRAPPED}\nthem.", ["A Title", f"{WRAPPED} them."]),
        ("Title\n=====\nText.", ["Title", "Text."]),
        ("She wrote:\n> I don't\n>> know\nIt is so.", ["She wrote:", "It is so."]),
        ('He said, "No.\nI can\'t."', ['He said, "No. I can\'t."']),
        ("Methods ........ 12\n\nText.", ["Text."]),
        (
            "References\n\nLee, A. (2001). Don't go.\n\nAppendix\n\nIn 2001.",
            ["References", "Appendix", "In 2001."],
        ),
    ],
)
def test_blocks(source, expected):
    assert prose(source, "text") == expected


def test_kinds():
    blocks = formats.read("A Title\n\nA sentence.\n\n- an item", "text").blocks
    assert [block.prose.kind for block in blocks] == ["heading", "paragraph", "item"]
