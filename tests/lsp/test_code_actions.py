import pytest

import formalist

TEXT = "The team didn't figure out the cause. The kids weren't tested."


def test_each_alternative_is_offered_and_the_best_is_preferred(client):
    text = "The team figured out the cause."
    [finding] = formalist.check(text)
    actions = client.open(text).actions("out").values()
    fixes = [action for action in actions if action["title"].startswith("Replace")]
    assert len(fixes) > 1
    edits = [fix["edit"]["documentChanges"][0]["edits"] for fix in fixes]
    assert [edit["newText"] for [edit] in edits] == finding.replacements
    assert [action for action in actions if action.get("isPreferred")] == fixes[:1]
    assert fixes[0]["kind"] == "quickfix"
    assert fixes[0]["diagnostics"][0]["code"] == "phrasal-verb"


@pytest.mark.parametrize("name", ["client", "bare", "puller"])
def test_a_fix_lands_on_its_words_in_any_units(request, name):
    document = request.getfixturevalue(name).open("😀 Zoë’s pump *doesn’t* start.")
    document.apply(document.actions("doesn")["Replace 'doesn’t' with 'does not'"])
    assert document.text == "😀 Zoë’s pump *does not* start."


def test_a_cursor_just_after_a_finding_counts_and_one_further_on_does_not(client):
    document = client.open("The pump doesn't start.")
    assert "Replace 'doesn't' with 'does not'" in document.actions(" start")
    assert document.actions("start", only=["quickfix"]) == {}


def test_making_a_sentence_formal_leaves_the_next_one_alone(client):
    document = client.open(TEXT)
    document.apply(document.actions("figure")["Make this sentence formal"])
    assert document.text == "The team did not determine the cause. The kids weren't tested."


def test_a_lone_finding_is_not_offered_twice(client):
    actions = client.open("The pump doesn't start.").actions("doesn't")
    assert "Make this sentence formal" not in actions


@pytest.mark.parametrize("only", ["source", "source.fixAll", "source.fixAll.formalist"])
def test_fix_all_applies_only_what_is_safe(client, only):
    document = client.open("The team didn't figure out the cause.\n\nThe valves weren't tested.")
    [action] = document.actions("didn't", only=[only]).values()
    document.apply(action)
    assert document.text == "The team did not figure out the cause.\n\nThe valves were not tested."


def test_kinds_that_were_not_asked_for_are_left_out(client):
    document = client.open(f"Methods\n\n{TEXT}")
    assert document.actions("didn't", only=["refactor", "source.fixAll.other"]) == {}
    assert document.actions("Methods", triggerKind=2) == {}
    assert list(document.actions("Methods", triggerKind=1)) == ["Fix all safe Formalist findings"]


@pytest.mark.parametrize("language", ["markdown", "mdx", "latex", "rst", "html", "org"])
def test_ignoring_silences_one_place_with_a_comment(bare, language):
    document = bare.open("The pump doesn't start.\n\nThe valve isn't open.\n", language=language)
    document.apply(document.actions("doesn't")["Ignore contraction here"])
    assert "formalist: ignore contraction" in document.text
    assert document.flagged() == ["isn't"]


def test_plain_text_has_no_comments_and_an_untitled_buffer_no_project(client):
    actions = client.open("The kids were tested.", language="plaintext").actions("kids")
    silencers = [title for title in actions if not title.startswith(("Replace", "Fix"))]
    assert silencers == ["Allow 'kid' for this user", "Turn off colloquial-word for this user"]


def test_an_edit_that_overtakes_a_request_leaves_no_stale_fix(bare):
    document = bare.open("\n\n".join(f"Pump {number} doesn't start." for number in range(3000)))
    at = document.position(8)
    request = bare.ask(
        "textDocument/codeAction",
        textDocument=document.name,
        range={"start": at, "end": at},
        context={"diagnostics": []},
    )
    document.change((0, len(document.text), "Valve 1 isn't open."))
    assert bare.answer(request)["result"] == []
