import pytest

import formalist


@pytest.fixture
def findings():
    """The word-level findings in plain text."""

    def find(text, **settings):
        found = formalist.check(text, format="text", **settings)
        return [finding for finding in found if finding.rule != "informal-sentence"]

    return find


@pytest.fixture
def fixed(findings):
    """The text with each finding's first replacement in place."""

    def fix(text, **settings):
        for finding in reversed(findings(text, **settings)):
            assert finding.replacements, finding.message
            start, end = finding.start.offset, finding.end.offset
            text = text[:start] + finding.replacements[0] + text[end:]
        return text

    return fix
