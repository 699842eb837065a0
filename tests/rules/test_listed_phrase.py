"""The machinery is tested with the user's own pairs where it can be, so that lists may change."""

import pytest


@pytest.mark.parametrize(
    ("draft", "formal"),
    [
        ("She puts off the vote.", "She postpones the vote."),
        ("She put off the vote.", "She postponed the vote."),
        ("They will put it off.", "They will postpone it."),
        ("They have put the vote off until May.", "They have postponed the vote until May."),
        ("The vote was put off.", "The vote was postponed."),
        ("We are putting off the vote.", "We are postponing the vote."),
        ("It is the mayor who put off the vote.", "It is the mayor who postponed the vote."),
        ("We put off the owners’ meeting.", "We postponed the owners’ meeting."),
        ("The rate went down as the price rose.", "The rate decreased as the price rose."),
        ("Put off the vote.", "Postpone the vote."),
        ("WE MUST PUT OFF THE VOTE.", "WE MUST POSTPONE THE VOTE."),
        ("The firms ended up competing.", "The firms ultimately competed."),
        ("We put off the vote.", "We postponed the vote."),
        (
            "The editor toned down the most radical pages.",
            "The editor moderated the most radical pages.",
        ),
        ("Prices went up last year.", "Prices rose last year."),
        ("Prices have gone up 5%.", "Prices have risen 5%."),
        ("We looked closely into the claim.", "We closely investigated the claim."),
        ("The kids' toys broke.", "The children's toys broke."),
        ("It is a pricey option.", "It is an expensive option."),
        ("A lot of people came.", "Many people came."),
        ("Please reply ASAP.", "Please reply as soon as possible."),
        ("Approx. 4,100 samples were lost.", "Approximately 4,100 samples were lost."),
        ("The result, you know, is wrong.", "The result is wrong."),
        ("Well, the result is wrong.", "The result is wrong."),
    ],
)
def test_the_first_replacement_fits(fixed, draft, formal):
    assert fixed(draft) == formal


@pytest.mark.parametrize(
    "text",
    [
        "She went up the staircase.",
        "He put the book on the table.",
        "The flask was put on the bench.",
        "She looked into the microscope.",
        "She looked into the cauldron.",
        "He ran out of the room.",
        "Kid goats were weighed.",
        "The mast has three guy wires.",
        "It is a kind of enzyme.",
        "It is a pretty flower.",
        "It was kind of the dean to reply.",
        "Allow the flask to cool.",
        "Guy Fawkes was arrested.",
        "This was shown before (Guy, 2004) for the KIDs.",
        "The Buyer shall pay for a Lot within ten days.",
        "The word awesome is old.",
        "It was sold as shoddy, a word for cloth, when stuff still denoted wool.",
        "The study was carried out in May, consists of three parts and accounts for the rise.",
        "The files are in /usr/info/kids and at https://example.org/kids/stuff.",
    ],
)
def test_look_alikes_pass(findings, text):
    assert findings(text) == []


def test_a_replacement_is_spelled_as_the_document_is(findings):
    text = "The {} of the {} was noted. They played down the risk."
    (british,) = findings(text.format("colour", "harbour"))
    (american,) = findings(text.format("color", "harbor"))
    assert "minimised" in british.replacements
    assert "minimized" in american.replacements


def test_a_span_does_not_grow_into_the_next_finding(findings):
    found = findings("Well, it's late.")
    assert [(f.text, f.replacements) for f in found] == [("Well", []), ("it's", ["it is"])]


def test_a_possessive_is_not_a_verbs_object(findings):
    found = findings("The state will turn its back on coal.")
    assert not any("restart" in offer for finding in found for offer in finding.replacements)


def test_a_list_keeps_its_conjunction(findings):
    (finding,) = findings("The archive holds letters, maps and whatnot.")
    assert "" not in finding.replacements


def test_allow_covers_every_form_and_the_words_inside_a_phrase(findings):
    assert findings("The kids figured it out.", allow=["kid", "figure out"]) == []
    found = findings("A pricey hotel and a pricey meal.", allow=["Pricey Hotel"])
    assert [finding.end.offset for finding in found] == [27]


def test_profiles(findings):
    text = "Please let me know when you carry out the test!"

    def rules(profile):
        return {finding.rule for finding in findings(text, profile=profile)}

    assert rules("business") == set()
    assert rules("standard") == {"colloquial-word"}
    assert rules("academic") == {"colloquial-word", "reader-address", "exclamation"}
    assert "phrasal-verb" in rules("strict")


def test_strict_flags_a_phrasal_verb_that_no_list_has(findings):
    found = findings("They winched up the anchor.", profile="strict")
    assert [(finding.rule, finding.text) for finding in found] == [("phrasal-verb", "winched up")]


def test_personal_pronouns(findings):
    text = "I think that type I errors in the US cost us a coal mine."
    assert [f.text for f in findings(text, select=["personal-pronoun"])] == ["I", "us"]
