"""The rules' names and defaults. Front ends read this without loading any model."""

from dataclasses import dataclass

from formalist.results import Severity


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    summary: str
    example: str
    rewritten: str
    severity: Severity = "warning"


RULES = {
    rule.name: rule
    for rule in (
        Rule(
            "informal-sentence",
            "A sentence that reads as clearly informal, with the reasons",
            "Honestly, I have no idea why you would even do that!",
            "The reason for this decision is unclear.",
            "info",
        ),
        Rule(
            "contraction",
            "Two words run together, as in speech",
            "The pump doesn't start.",
            "The pump does not start.",
        ),
        Rule(
            "phrasal-verb",
            "An informal verb with a particle",
            "The board put off the vote.",
            "The board postponed the vote.",
        ),
        Rule(
            "colloquial-word",
            "A word or idiom of casual speech",
            "The kids were tested twice.",
            "The children were tested twice.",
        ),
        Rule(
            "vague-word",
            "An expression that avoids being exact",
            "The estimate is a bit high.",
            "The estimate is slightly high.",
        ),
        Rule(
            "abbreviation",
            "A clipped word or chat abbreviation",
            "The form asks for more info.",
            "The form asks for more information.",
        ),
        Rule(
            "personal-pronoun",
            "The first or second person",
            "I measured the flow.",
            "The flow was measured.",
        ),
        Rule(
            "plain-word",
            "A neutral word that has a more formal twin",
            "The council will buy the land.",
            "The council will purchase the land.",
        ),
        Rule(
            "reader-address",
            "Addressing the reader as 'you'",
            "You can see the trend in the table.",
            "The table shows the trend.",
        ),
        Rule(
            "exclamation",
            "An exclamation mark",
            "The yield doubled!",
            "The yield doubled.",
        ),
    )
}
