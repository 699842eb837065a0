"""The spaCy component `formalist`: styles on tokens, formality on sentences and documents."""

# spaCy imports this module for every pipeline, so the rest is imported when the component runs.
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, Span, Token
from spacy.util import minibatch

import formalist
from formalist.language.words import WORD, fold

_BEFORE_BLANK_LINE = re.compile(r"\n(?=[^\S\n]*\n)")


def register_extensions() -> None:
    """The component does this itself. Call it to read saved documents without a pipeline."""
    for holder in (Token, Span, Doc):
        for name in ("formality", "styles"):
            if not holder.has_extension(name):
                holder.set_extension(name, default=None)


@Language.factory(
    "formalist",
    default_config={"data": None},
    assigns=[
        "token._.formality",
        "token._.styles",
        "span._.formality",
        "span._.styles",
        "doc._.formality",
        "doc._.styles",
    ],
)
def make_component(nlp: Language, name: str, data: str | None) -> "StyleComponent":
    register_extensions()
    return StyleComponent(None if data is None else Path(data).resolve())


class StyleComponent:
    """It stores only floats and plain dictionaries, which spaCy can serialise."""

    def __init__(self, data: Path | None) -> None:
        self.data = data

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        register_extensions()
        for docs in minibatch(stream, batch_size):  # type: ignore[no-untyped-call]
            scores = formalist.score([doc.text for doc in docs], "text", data=self.data)
            for doc, score in zip(docs, scores, strict=True):
                doc._.formality = score.formality
                doc._.styles = score.styles and dict(score.styles)
                if not doc.has_annotation("SENT_START"):
                    _mark_sentences(doc)
                self._rate_tokens(doc)
            self._score_sentences([sentence for doc in docs for sentence in doc.sents])
            yield from docs

    def _score_sentences(self, sentences: Sequence[Span]) -> None:
        from formalist.scoring import score_lines

        worded = [sentence for sentence in sentences if WORD.search(sentence.text)]
        lines = "\n".join(" ".join(sentence.text.split()) for sentence in worded)
        for sentence, score in zip(
            worded, score_lines(lines, data=self.data).sentences, strict=True
        ):
            sentence._.formality = score.formality
            sentence._.styles = score.styles and dict(score.styles)

    def _rate_tokens(self, doc: Doc) -> None:
        """spaCy cuts up "gonna" and "no-brainer", so a known whole word speaks for its parts."""
        from formalist.style.lexicon import load_lexicon

        lexicon = load_lexicon(self.data)
        tokens = [token for token in doc if WORD.search(token.text)]
        whole_at = {
            offset: word[0] for word in WORD.finditer(doc.text) for offset in range(*word.span())
        }
        parts = [token.text for token in tokens]
        wholes = [max(token.text, whole_at.get(token.idx, ""), key=len) for token in tokens]
        ratings = lexicon.rate([fold(word) for word in (*parts, *wholes)])
        for row in ratings.known.nonzero()[0].tolist():
            values = tokens[row % len(tokens)]._
            values.formality = round(float(ratings.formality[row]), 1)
            styles = (round(style, 3) for style in ratings.styles[row].tolist())
            values.styles = dict(zip(lexicon.style_names, styles, strict=True))


def _mark_sentences(doc: Doc) -> None:
    """Formalist's own boundaries, where no earlier component has set any."""
    from formalist.language.sentences import split_sentences
    from formalist.language.tokens import tokenise

    # The tokeniser joins blocks with one line break, so its offsets are the document's.
    tokens = tokenise(_BEFORE_BLANK_LINE.split(doc.text))
    starts = set(tokens.starts[split_sentences(tokens).bounds[1:-1]].tolist())
    for token in doc:
        token.is_sent_start = token.i == 0 or token.idx in starts
