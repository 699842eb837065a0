from formalist.settings import Settings, profile_names, settings_from

STANDARD = {
    "informal-sentence",
    "contraction",
    "phrasal-verb",
    "colloquial-word",
    "vague-word",
    "abbreviation",
}


def test_the_default_is_the_standard_profile():
    assert Settings() == settings_from({}) == settings_from({"profile": "standard"})
    assert Settings().policy.rules == STANDARD


def test_profiles():
    assert profile_names() == ["academic", "business", "standard", "strict"]
    academic, business, _, strict = (
        settings_from({"profile": name}).policy for name in profile_names()
    )
    assert academic.rules == STANDARD | {"reader-address", "exclamation"}
    assert (business.rules, business.allow_courtesy) == (STANDARD, True)
    assert (strict.rules, strict.level) == (STANDARD | {"plain-word"}, 1)


def test_select_replaces_the_rules_of_the_profile_and_nothing_else():
    policy = settings_from({"profile": "strict", "select": ["contraction"]}).policy
    assert (policy.rules, policy.level) == ({"contraction"}, 1)


def test_ignore_wins_within_one_layer():
    values = {"extend-select": ["plain-word", "exclamation"], "ignore": ["exclamation"]}
    assert settings_from(values).policy.rules == STANDARD | {"plain-word"}


def test_severity_falls_back_to_the_rule():
    chosen = settings_from({"severity": {"contraction": "error"}})
    assert chosen.severity("contraction") == "error"
    assert chosen.severity("vague-word") == "warning"
    assert chosen.severity("informal-sentence") == "info"
