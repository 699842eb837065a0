"""The public labelled sets: where a build finds them, and whom it credits."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from formalist.errors import FormalistError

VOTES = "six_styles_votes.tsv"
PARAPHRASES = "paraphrase_formality.tsv"
FORMALITY_SEEDS = "formality_seeds.tsv"
REGISTERS = "wiktionary_register.tsv"
RATINGS = "sentence_formality_train.tsv"
TREEBANK = "ud_ewt"
CREDITS = {
    VOTES: "Brooke and Hirst (2013)",
    PARAPHRASES: "Pavlick and Nenkova (2015)",
    FORMALITY_SEEDS: "Brooke, Wang and Hirst (2010)",
    REGISTERS: "Wiktionary's contributors; CC BY-SA",
    RATINGS: "Pavlick and Tetreault (2016); CC BY 3.0",
    TREEBANK: "Silveira and others, Universal Dependencies English Web Treebank; CC BY-SA 4.0",
}


@dataclass(frozen=True)
class Labelled:
    folder: Path | None = None

    def find(self, name: str) -> Path | None:
        return self.folder / name if self.folder and (self.folder / name).exists() else None

    def credits(self, *names: str) -> dict[str, str]:
        return {name: CREDITS[name] for name in names if self.find(name)}

    @classmethod
    def locate(cls, given: Path | None, corpus: Sequence[Path]) -> "Labelled":
        """The folder given, or else a `data` folder beside the corpus or its parent."""
        if given:
            if not cls(given).credits(*CREDITS):
                raise FormalistError(
                    f"{given}: holds none of the labelled sets, such as {RATINGS};"
                    " docs/building.md lists them"
                )
            return cls(given)
        near = (parent / "data" for path in corpus for parent in path.resolve().parents[:2])
        return next((cls(folder) for folder in near if cls(folder).credits(*CREDITS)), cls())
