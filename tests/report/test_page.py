import re

import pytest
from lxml import html

from formalist.formats import read
from formalist.report.page import render_report
from formalist.settings import Settings, settings_from

FORMAL = "The committee concluded that the evidence was insufficient to support the proposal."
INFORMAL = "lol i dunno, u guys r gonna love this stuff!!"


def page(source, format="markdown", title="a.md", settings=None):
    return html.fromstring(render_report(read(source, format), title, settings or Settings()))


def prose(tree):
    for tip in tree.find_class("tip"):
        tip.drop_tree()
    return [block.text_content() for block in tree.find(".//article")]


def test_the_text_is_whole_and_in_order():
    paragraphs = [FORMAL, f'{INFORMAL} She said, "It is late." Why didn\'t you put it off?', "***?"]
    assert prose(page("\n\n".join(paragraphs), "text"))[:2] == paragraphs[:2]
    assert prose(page("Run `a < b` and put `x` off.")) == ["Run a < b and put x off."]


def test_sentences_are_shaded_by_formality():
    formal, informal = page(f"{FORMAL}\n\n{INFORMAL}").find_class("sentence")[:2]
    assert "shade0" in formal.classes
    assert "shade0" not in informal.classes


def test_a_heading_is_neither_shaded_nor_ranked():
    tree = page(f"# {INFORMAL}\n\n{FORMAL}")
    assert all("shade0" in sentence.classes for sentence in tree.find_class("sentence"))
    assert [link.text for link in tree.iter("a")] == [FORMAL]


def test_a_finding_carries_its_alternatives():
    [mark] = page("The board put off the vote.").iter("mark")
    assert mark.text == "put off"
    assert mark.findtext(".//b") == "postponed"


def test_settings_and_comments_apply():
    source = "It doesn't start. <!-- formalist: ignore -->\n\nIt can't stop, and won't."
    marks = page(source, settings=settings_from({"allow": ["won't"]})).iter("mark")
    assert [mark.text for mark in marks] == ["can't"]


def test_users_text_stays_text_and_nothing_is_loaded():
    odd = '<script>x</script><img src="a.png"> $title </style>'
    settings = settings_from({"pairs": {"zorp": odd}})
    tree = page(f"The zorp is {odd} here.", "text", odd, settings)
    assert tree.xpath("//script | //img | //link | //@src") == []
    assert all(link.startswith("#") for link in tree.xpath("//@href"))
    assert not re.search(r"url\(|@import", tree.findtext(".//style"))
    assert tree.findtext(".//h1") == odd


def test_each_link_has_its_sentence():
    tree = page(f"{FORMAL} {INFORMAL}\n\n{FORMAL}")
    links = {link.removeprefix("#") for link in tree.xpath("//@href")}
    assert links and links <= set(tree.xpath("//@id"))


def test_each_plot_ranks_the_document_among_the_genres():
    plots = page(FORMAL).find_class("plot")
    assert len(plots) == 7
    for plot in plots:
        values = [float(cell.replace("−", "-")) for cell in plot.xpath(".//td[2]/text()")]
        assert len(values) > 5 and values == sorted(values, reverse=True)
        assert len(plot.find_class("own")) == 1


@pytest.mark.parametrize("source", ["", "```\ncode\n```"])
def test_a_document_without_prose_says_so(source):
    assert "no prose" in page(source).text_content()
