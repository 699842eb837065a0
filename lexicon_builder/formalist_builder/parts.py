"""The steps of a build. Each writes one part into the stage, with its entry for the manifest."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

from formalist.language.tagger import TAGGER
from formalist.report.genres import FILE_NAME as GENRES
from formalist.store import SHIPPED, Part
from formalist.style.lexicon import LEXICON
from formalist.style.model import MODEL
from formalist_builder import labelled, report
from formalist_builder.corpus.account import Corpus
from formalist_builder.corpus.tables import Record, read_delimited
from formalist_builder.lexicon.recipe import Recipe
from formalist_builder.progress import say, step
from formalist_builder.staging import Stage

_SPACY_MODEL = "en_core_web_sm"


@dataclass(frozen=True)
class Cluster:
    scheduler: str | None = None
    workers: int | None = None


@dataclass
class Build:
    corpus: Corpus
    recipe: Recipe
    stage: Stage
    cluster: Cluster
    credits: Mapping[str, str]
    _notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.recipe.labelled.folder:
            say(f"Labelled sets: {self.recipe.labelled.folder}")

    def lexicon(self) -> None:
        from formalist_builder.corpus.engine import Engine
        from formalist_builder.lexicon.build import build_lexicon

        engine = Engine(self.stage.cache, self.cluster.scheduler, self.cluster.workers)
        built = build_lexicon(self.corpus, self.recipe, engine, self.stage.folder)
        self._record(LEXICON.path(self.stage.folder).name, built.parameters)
        with step("Writing the report"):
            report.write_report(self.stage.folder, built, self.corpus)
        self._notes.append(
            f"Built the lexicon: {built.parameters['words']:,} words and"
            f" {built.parameters['phrases']:,} phrases; {len(built.missing_seeds):,} seeds were not"
            f" found. See {report.FILE_NAME}."
        )

    def tagger(self) -> None:
        from formalist_builder.models.tagger import build_tagger

        sets = self.recipe.labelled
        with step("Learning the tagger"):
            texts = (document.text for document in self.corpus)
            treebank = sets.find(labelled.TREEBANK)
            about = build_tagger(texts, treebank, self.stage.folder, self.recipe.seed)
        credit = {"labelled": sets.credits(labelled.TREEBANK), "teacher": f"spaCy {_SPACY_MODEL}"}
        self._record(TAGGER.path(self.stage.folder).name, about | credit)
        self._notes.append("Built the tagger.")

    def model(self, rated: Path | None) -> None:
        from formalist_builder.models.formality import build_model

        sets = self.recipe.labelled
        ratings = sets.find(labelled.RATINGS)
        with step("Learning the formality model"):
            about = build_model(self.corpus, ratings, self.stage.folder, self.recipe.seed, rated)
        credit = {"labelled": sets.credits(labelled.RATINGS), "rated": rated and rated.name}
        self._record(MODEL.path(self.stage.folder).name, about | credit)
        source = "rated sentences" if ratings or rated else "the corpus's labels"
        self._notes.append(f"Built the formality model from {source}.")
        self._genres()

    def everything(self, rated: Path | None) -> None:
        sets = self.recipe.labelled
        self.lexicon()
        if not sets.find(labelled.TREEBANK):
            self._keep(TAGGER, "there is no treebank to retrain it on (--labelled)")
        elif not find_spec(_SPACY_MODEL):
            self._keep(TAGGER, f"its teacher is missing (python -m spacy download {_SPACY_MODEL})")
        else:
            self.tagger()
        if (
            rated
            or sets.find(labelled.RATINGS)
            or {"formal", "informal"} <= set(self.corpus.labels)
        ):
            self.model(rated)
        else:
            self._keep(MODEL, "the corpus has no formal and informal labels to retrain it on")
            if not self._is_model_stale():
                self._genres()

    def notes(self) -> list[str]:
        """What was built and what was kept, for the end of the command."""
        if not self._is_model_stale():
            return self._notes
        return [
            *self._notes,
            f"The folder's model was trained with another lexicon and will not run: delete"
            f" {MODEL.path(Path()).name}, or run 'formalist build model'.",
        ]

    def _genres(self) -> None:
        from formalist_builder.genres import write_genres

        with step("Measuring the genres"):
            about = write_genres(self.corpus, self.stage.folder, self.recipe.seed)
        self.stage.built[GENRES] = {"parameters": about}

    def _record(self, name: str, parameters: Mapping[str, object]) -> None:
        corpus = self.corpus.describe(self.credits)
        self.stage.built[name] = {"parameters": parameters, "corpus": corpus}

    def _keep(self, part: Part, reason: str) -> None:
        whose = "folder's" if part.path(self.stage.folder).exists() else "shipped"
        self._notes.append(f"Kept the {whose} {part.name}: {reason}.")

    def _is_model_stale(self) -> bool:
        folder = self.stage.folder
        if not MODEL.path(folder).exists():
            return False
        lexicons = (LEXICON.locate(folder), LEXICON.path(SHIPPED))
        fingerprints = {LEXICON.read(path).about["fingerprint"] for path in lexicons}
        return MODEL.read(MODEL.path(folder)).about["lexicon"] not in fingerprints


def read_credits(path: Path | None) -> dict[str, str]:
    records = read_delimited(path, ["credit"]) if path else ()
    rows = (record.fields for record in records if isinstance(record, Record))
    return {str(row.get("source")): str(row.get("credit", "")) for row in rows}
