import pytest


@pytest.mark.parametrize(
    ("draft", "formal"),
    [
        ("The pump doesn't start.", "The pump does not start."),
        ("We can’t and won’t agree.", "We cannot and will not agree."),
        ("DON'T REMOVE THE SEAL.", "DO NOT REMOVE THE SEAL."),
        ("DON'T open the valve.", "DO NOT open the valve."),
        ("I'm sure that they'll see.", "I am sure that they will see."),
        ("You shouldn't've asked.", "You should not have asked."),
        ("Let's begin.", "Let us begin."),
        ("She ain't ready.", "She is not ready."),
        ("We're gonna win.", "We are going to win."),
        ("It's been shown before.", "It has been shown before."),
        ("It's made of steel.", "It is made of steel."),
        ("It's made a difference.", "It has made a difference."),
        ("There's many reasons.", "There are many reasons."),
        ("What's it mean?", "What does it mean?"),
        ("We'd like to wait.", "We would like to wait."),
        ("We'd finished by then.", "We had finished by then."),
        ("He'd better leave.", "He had better leave."),
        ("Where'd you go?", "Where did you go?"),
        ("The patient's been discharged.", "The patient has been discharged."),
        ("The economy's grown slowly.", "The economy has grown slowly."),
    ],
)
def test_writes_out(fixed, draft, formal):
    assert fixed(draft) == formal


@pytest.mark.parametrize(
    ("draft", "formal"),
    [
        ("Why doesn't it work?", "Why does it not work?"),
        ("Why doesn't the pump work?", "Why does the pump not work?"),
        ("Why didn't the price of oil fall?", "Why did the price of oil not fall?"),
        ("Isn't that odd?", "Is that not odd?"),
        ("Aren't these the same?", "Are these not the same?"),
        ("Can't we wait?", "Can we not wait?"),
        ("Aren't I invited?", "Am I not invited?"),
        ("It works, doesn't it?", "It works, does it not?"),
        ("Haven't the authors considered this?", "Have the authors not considered this?"),
        ("It is worth a prize don't you think?", "It is worth a prize do you not think?"),
        ("Who isn't coming?", "Who is not coming?"),
        ("If it doesn't, we stop.", "If it does not, we stop."),
    ],
)
def test_not_follows_the_subject_of_a_question(fixed, draft, formal):
    assert fixed(draft) == formal


def test_a_question_with_anyone_gets_only_advice(findings):
    assert [finding.replacements for finding in findings("Why didn't anyone ask?")] == [[]]


@pytest.mark.parametrize(
    "text",
    [
        "The pump's running costs are high.",
        "This raises the likelihood of the cell's becoming cancerous.",
        "The two DVH's for the rectum agree.",
        "Last year's was better.",
        "The dog wagged it's tail.",
        "It's colour is red.",
        "It was built in the '90s, at five o'clock, for rock 'n' roll.",
        "The film Don't Look Now is old.",
        'She said, "We don\'t know."',
        "She said, 'We don't know the students' names, and we can't ask.'",
        "The plan was OK'd by the board.",
    ],
)
def test_leaves_alone(findings, text):
    assert findings(text, select=["contraction"]) == []


@pytest.mark.parametrize(
    ("text", "safe"),
    [
        ("It doesn't work.", True),
        ("It's the best.", True),
        ("We'd be glad.", True),
        ("Why doesn't it work?", False),
        ("It's finished.", False),
        ("They'd put it there.", False),
        ("The clerk's a novice.", False),
    ],
)
def test_is_safe_only_with_one_reading_in_the_same_order(findings, text, safe):
    assert [finding.safe for finding in findings(text)] == [safe]
