"""`formalist evaluate`."""

from formalist_builder.commands.lazy import LazyGroup

command = LazyGroup(
    "evaluate",
    "Measure the lexicon, the models and the rules. With no command, this is `judgement`.",
    {
        "lexicon": "evaluate.lexicon:command",
        "classifier": "evaluate.classifier:command",
        "judgement": "evaluate.judgement:command",
    },
    default="judgement",
)
