"""`formalist build`."""

from formalist_builder.commands.lazy import LazyGroup

command = LazyGroup(
    "build",
    "Learn a lexicon and models from your own corpus.",
    {
        "all": "commands.parts:build_all",
        "lexicon": "commands.parts:build_lexicon",
        "tagger": "commands.parts:build_tagger",
        "model": "commands.parts:build_model",
        "pairs": "pairs:command",
        "ratings": "commands.ratings:command",
    },
)
