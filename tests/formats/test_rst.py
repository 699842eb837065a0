import pytest
from docutils import nodes
from docutils.core import publish_doctree
from tests.formats.invariants import prose

DOCUMENT = """\
=========
The title
=========

A *first* paragraph,
wrapped, with **strong** words and `a link <http://a.b>`_.

Section
-------

- One item
  that wraps.

  Its second paragraph.

  #. Nested.

A. Smith wrote
this line.

term
    Its definition.

.. note:: It begins here
   and goes on.

   And again.

.. [1] A footnote.

+-------+---------+
| One   | Two and |
|       | more    |
+=======+=========+
| Three | Four    |
+-------+---------+

=====  ========
Five   Six and
       more
Seven  Eight
=====  ========

The end.
"""


def test_the_prose_is_what_docutils_finds():
    tree = publish_doctree(DOCUMENT)
    found = tree.findall(lambda node: isinstance(node, nodes.paragraph | nodes.title | nodes.term))
    assert prose(DOCUMENT, "rst") == [" ".join(node.astext().split()) for node in found]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Text:\n\n   A quotation.\n\nMore.", ["Text:", "More."]),
        ("Text:\n\n  - an indented list", ["Text:", "an indented list"]),
        ("Run ::\n\n  code\n\n::\n\n> quoted\n\n>>> don't\n1\n\nEnd.", ["Run", "End."]),
        ("A :math:`x`, ``y``, |z|, name_ [1]_ and [LEE]_.", ["A X, X, X, X and X."]),
        ("See :ref:`the page <a>` and :func:`f`.", ["See the page and X."]),
        (r"A \*star and 2 * 3 * 4.", ["A *star and 2 * 3 * 4."]),
        (
            ".. function:: f(a)\n   :noindex:\n\n   Does it.\n\n   :param a: One.",
            ["Does it.", "One."],
        ),
        (".. versionadded:: 3.1 It is new.", ["It is new."]),
        (".. figure:: a.png\n   :alt: don't\n\n   A caption.", ["A caption."]),
        (".. list-table:: Title\n\n   * - A\n     - B", ["Title", "A", "B"]),
        (".. epigraph::\n\n   Theirs.\n\n.. toctree::\n\n   a\n\n.. [LEE] Theirs.", []),
        (".. _target: http://a\n.. |a| replace:: b\n\nText.", ["Text."]),
        ("== ==\na  b\n\nThe table was never closed.", ["a", "b", "The table was never closed."]),
    ],
)
def test_blocks(source, expected):
    assert prose(source, "rst") == expected
