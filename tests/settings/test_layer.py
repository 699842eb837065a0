import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formalist.errors import FormalistError
from formalist.rules.catalogue import RULES
from formalist.rules.flag import Pair
from formalist.settings import settings_from


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"ignroe": []}, "unknown key 'ignroe'; did you mean 'ignore'?"),
        ({"extend_select": []}, "did you mean 'extend-select'?"),
        ({"select": ["contractions"]}, "unknown rule 'contractions'; did you mean 'contraction'?"),
        ({"ignore": ["zzz"]}, "choose from informal-sentence, contraction"),
        ({"profile": "acadmic"}, "did you mean 'academic'?"),
        ({"spelling": "Britsh"}, "did you mean 'british'?"),
        ({"severity": {"contraction": "warn"}}, "did you mean 'warning'?"),
        ({"severity": {"vague": "hint"}}, "did you mean 'vague-word'?"),
        ({"severity": "error"}, "[severity]: must be a table"),
        ({"severity": {"allow": ["kids"]}}, "move it above the table's heading"),
        ({"pairs": {"ignore": ["contraction"]}}, "move it above the table's heading"),
        ({"pairs": {"kid": {"part": "nuon"}}}, "did you mean 'noun'?"),
        ({"pairs": {" ": "x"}}, "holds no word"),
        ({"pairs": {"kid|kids": "child"}}, "cannot hold '|'"),
        ({"pairs": {"kid": "child|youth"}}, "cannot hold '|'"),
        ({"pairs": {"kid": "child; youth"}}, 'list several as ["one", "another"]'),
        ({"pairs": {"kid": "*"}}, "'*' alone is no alternative"),
        ({"allow": [1]}, "'allow' must be a list of quoted strings"),
        ({"allow-courtesy": "yes"}, "must be true or false"),
        ({"level": 7}, "must be 1, 2 or 3"),
        ({"level": True}, "must be 1, 2 or 3"),
        ({"overrides": [{"ignore": []}]}, "override 1: names no files"),
        ({"overrides": {"paths": ["a"]}}, "[[overrides]]"),
        ({"exclude": ["drafts\\"]}, "write patterns as in .gitignore"),
        ({"version": 2, "new-key": 1}, "newer Formalist (format 2)"),
    ],
)
def test_a_fault_names_its_cause_and_remedy(values, message):
    with pytest.raises(FormalistError) as raised:
        settings_from(values)
    assert message in str(raised.value)


@pytest.mark.parametrize(
    "written",
    [["contraction", "vague-word"], "contraction, vague-word", ["Contraction,VAGUE-WORD,"]],
)
def test_rules_are_read_as_people_type_them(written):
    assert settings_from({"select": written}).policy.rules == {"contraction", "vague-word"}


def test_all_selects_every_rule():
    assert settings_from({"select": ["all"]}).policy.rules == set(RULES)


def test_allowed_phrases_are_folded():
    assert settings_from({"allow": [" Don’t ", "A  Lot"]}).policy.allow == {"don't", "a lot"}


def test_an_alternative_may_be_wrapped_over_lines():
    [pair] = settings_from({"pairs": {"kid": "young\n  person\n"}}).policy.pairs
    assert pair.alternatives == ("young person",)


def test_pairs_have_a_short_and_a_long_form():
    pairs = {
        "Touch Base": "confer",
        "synergy": [],
        "allow": {"alternatives": ["permit", "let"], "part": "verb", "rule": "plain-word"},
    }
    assert settings_from({"pairs": pairs}).policy.pairs == (
        Pair("touch base", ("confer",), has_capitals=True),
        Pair("synergy"),
        Pair("allow", ("permit", "let"), "verb", "plain-word"),
    )


WORDS = r"""profile select ignore severity level allow pairs spelling data exclude baseline
    overrides paths version alternatives part contraction error strict ~nobody [ ! \ **"""
NAMES = st.sampled_from(WORDS.split()) | st.text(max_size=3)
VALUES = st.recursive(
    NAMES | st.integers(-1, 4) | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=3),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.dictionaries(NAMES, VALUES, max_size=2))
def test_any_table_gives_hashable_settings_or_a_clear_error(values):
    try:
        chosen = settings_from(values)
    except FormalistError as error:
        assert str(error).startswith("settings: ")
    else:
        assert hash(chosen) == hash(settings_from(values))
