import pytest
from tests.formats.invariants import prose


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<title>A title</title><h1>One</h1><p>Two<p>Three", ["A title", "One", "Two", "Three"]),
        ("<ul><li>The figure<li>Out</ul><td>A<td>B", ["The figure", "Out", "A", "B"]),
        ("<P>It is<B>n&#x27;t</B>&nbsp;R&D &amp so&shy;on", ["It isn't R&D & soon"]),
        ("<p>One<br>two<br>\n<br>Three", ["One two", "Three"]),
        ("<p>A <q>don't</q>, <cite>B</cite> or <img alt=\"can't\">.", ["A X, X or X."]),
        ("<blockquote><blockquote>A</blockquote><p>B</blockquote>C", ["C"]),
        ("<pre>a\n\nb</pre><nav><p>Home</nav><textarea>c</textarea>Text", ["Text"]),
        ('<div class="csl-entry">Theirs</div><ol role="doc-toc"><li>A</ol>Ours', ["Ours"]),
        ('<p>If <span class="math inline">x\'s</span> or \\(y\\) or {{ a }}.', ["If X or X or X."]),
        ("<p>An <svg><title>icon</title><path/></svg> here.", ["An X here."]),
        ("<p>A <math><mi>x</mi><mo>'</mo></math> here.", ["A X here."]),
        ("<p>A <code>left open<p>Next.", ["A", "Next."]),
        ('<p title="a > b" data-a="<b>">Text a < b.', ["Text a < b."]),
        ("<script>if (a<b) s = '<!--'</script><p>Text.", ["Text."]),
        ("<?xml version='1.0'?><![CDATA[ don't ]]><p>Text.", ["Text."]),
    ],
)
def test_blocks(source, expected):
    assert prose(source, "html") == expected


def test_elements_and_classes_named_in_the_settings_are_skipped():
    source = '<aside>A</aside><p class="x interview">B</p><p>C'
    assert prose(source, "html", skip_environments=("aside", "interview")) == ["C"]
