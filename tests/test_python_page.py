import doctest
from pathlib import Path


def test_the_examples_in_the_manual_give_what_it_shows():
    page = Path(__file__).parent.parent / "docs" / "python.md"
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0
