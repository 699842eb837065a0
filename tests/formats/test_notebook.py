import json

import pytest
from tests.formats.invariants import prose

from formalist import formats
from formalist.errors import FormalistError


def test_only_markdown_cells_are_prose():
    cells = [
        {
            "cell_type": "markdown",
            "metadata": {"source": "No."},
            "source": ["# A\n", "It\n", "is."],
        },
        {"cell_type": "code", "source": ["don't"], "outputs": [{"cell_type": "markdown"}]},
        {"source": 'One "string", é 🧪.', "cell_type": "markdown"},
        {"cell_type": "raw", "source": "No."},
    ]
    source = json.dumps({"metadata": {"a": [{"source": "No."}]}, "cells": cells}, indent=1)
    assert prose(source, "ipynb") == ["A", "It is.", 'One "string", é 🧪.']


@pytest.mark.parametrize(
    "source", ['{"cells": [', "[]", '{"worksheets": []}', "[" * 100_000], ids=len
)
def test_a_broken_notebook_is_refused_by_name(source):
    with pytest.raises(FormalistError, match=r"^a\.ipynb: .*Jupyter"):
        formats.load_bytes(source.encode(), "a.ipynb")
