import re

import formalist
from formalist.lsp.bars import draw_styles

STYLES = ["colloquial", "literary", "concrete", "abstract", "subjective", "objective"]
CHATTY = "Honestly, I can't figure out why you guys even bother with this stuff!"


def shown(document, words):
    hover = document.hover(words)
    return document.under(hover["range"]), hover["contents"]["value"]


def test_bars_grow_from_the_mean_and_stop_at_three_deviations():
    assert draw_styles({"up": 1.25, "down": -0.75, "nil": -0.01, "far": 9}) == [
        "up         │██▌    +1.2   down     ▐█│       -0.8",
        "nil        │       +0.0   far        │██████ +9.0",
    ]


def test_a_word_shows_its_styles_formality_and_rated_alternatives(client):
    span, value = shown(client.open("The kids were tested twice."), "ids")
    kids, children = formalist.word("kids"), formalist.word("children")
    assert span == "kids"
    assert value.startswith(f"**kids** · formality {kids.formality:.0f}/100")
    assert re.findall(r"(\w+) [ ▐█]*│", value) == STYLES
    assert re.search(rf"(?m)^colloquial +│█[█▌ ]* \+{kids.styles.colloquial:.1f} ", value)
    assert f"Formal alternatives: **children** {children.formality:.0f}" in value


def test_a_formal_word_has_a_hover_too(client):
    span, value = shown(client.open("The hypothesis was rejected."), "hypothesis")
    assert span == "hypothesis"
    assert "abstract" in value
    assert "sentence" not in value


def test_a_phrase_is_taken_whole_with_alternatives_that_fit_the_sentence(client):
    span, value = shown(client.open("The team *figured* out the cause."), "out")
    assert span == "figured* out"
    assert value.startswith("**figured out**")
    assert "**determined**" in value


def test_words_that_a_fix_only_moves_are_not_taken_for_the_phrase(client):
    _, value = shown(client.open("Honestly, the floor was level."), "Honestly")
    assert value.startswith("**honestly**")
    assert "Formal alternatives: **leave it out**" in value
    assert shown(client.open("The board put the vote off."), "put")[1].startswith("**put off**")


def test_an_informal_sentence_adds_its_score_and_reasons(client):
    document = client.open(CHATTY)
    [sentence] = formalist.score(CHATTY).sentences
    reasons = document.diagnostics()[0]["message"]
    for words in ("why", "guys", "!"):
        _, value = shown(document, words)
        assert value.endswith(f"{reasons} Its formality is {sentence.formality:.0f}/100.")


def test_a_client_without_markdown_gets_plain_text(bare):
    contents = bare.open("The kids were tested twice.").hover("kids")["contents"]
    assert contents["kind"] == "plaintext"
    assert contents["value"].startswith("kids · formality")
    assert "children" in contents["value"]
    assert not set("*`\\") & set(contents["value"])


def test_code_markup_and_blank_lines_have_no_hover(client):
    document = client.open("# Title\n\n```\nkids\n```\n\nRun `stuff` now.")
    assert [document.hover(words) for words in ("#", "\n```", "kids", "stuff")] == [None] * 4


def test_the_users_own_text_stays_text(client):
    client.settings = {"": {"pairs": {"widget": ["[x](https://example.com) <b>"]}}}
    _, value = shown(client.open("The widget was tested."), "widget")
    assert r"\[x\](https\://example.com) \<b\>" in value


def test_the_hover_follows_an_edit_without_waiting_for_diagnostics(client):
    document = client.open("The kids were tested twice.")
    document.change((0, 0, "The valve was shut.\n\n"))
    assert shown(document, "valve")[0] == "valve"


def test_the_hover_answers_while_a_large_file_is_being_linted(bare):
    document = bare.open("\n\n".join(f"Pump {number} doesn't start." for number in range(8000)))
    assert "formality" in shown(document, "start")[1]
    assert bare.taken("textDocument/publishDiagnostics") == []


def test_the_hover_can_be_kept_to_findings_or_turned_off(client):
    client.settings = {"untitled:off": {"hover": "off"}, "": {"hover": "findings"}}
    text = "The kids were tested.\n\nThe info was lost. <!-- formalist: ignore -->"
    document = client.open(text)
    document.diagnostics()
    assert [bool(document.hover(words)) for words in ("kids", "tested", "info")] == [1, 0, 0]
    assert client.open(text, "untitled:off").hover("kids") is None
