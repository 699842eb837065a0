"""The editors' plug-ins repeat a few of the server's facts, and must keep up with them."""

import json
import re
from pathlib import Path

import pytest
from lsprotocol.converters import get_converter
from pytest_lsp import client_capabilities

from formalist.formats import FORMATS, format_for_language
from formalist.rules.catalogue import RULES
from formalist.settings import profile_names
from formalist.version import VERSION

EDITORS = Path(__file__).parents[2] / "editors"
MANIFEST = json.loads((EDITORS / "vscode" / "package.json").read_text("utf-8"))


def test_the_extension_offers_every_rule_and_profile():
    settings = MANIFEST["contributes"]["configuration"]["properties"]
    assert MANIFEST["version"] == VERSION
    assert settings["formalist.profile"]["enum"] == [None, *profile_names()]
    for key in ("formalist.select", "formalist.ignore"):
        assert settings[key]["items"]["enum"] == list(RULES)


def test_both_plug_ins_start_for_every_format_that_is_edited_as_text():
    lua = (EDITORS / "nvim" / "lsp" / "formalist.lua").read_text("utf-8")
    filetypes = re.findall(r"'(.+?)'", re.search(r"filetypes = \{(.+?)\}", lua, re.S)[1])
    languages = [event.removeprefix("onLanguage:") for event in MANIFEST["activationEvents"]]
    for names in (filetypes, languages):
        assert set(map(format_for_language, names)) == set(FORMATS) - {"docx", "ipynb"}


@pytest.mark.parametrize("editor", ["emacs", "neovim@v0.10.0"])
def test_an_editor_with_no_plug_in_is_served(start, editor):
    client = start().initialize(get_converter().unstructure(client_capabilities(editor)))
    document = client.open("The pump doesn't start.")
    assert "does not" in document.hover("doesn't")["contents"]["value"]
    document.apply(document.actions("doesn't")["Replace 'doesn't' with 'does not'"])
    assert document.pull()["items"] == []
