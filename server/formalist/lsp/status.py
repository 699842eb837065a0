"""A document's formality, for the status bar of a client that asks for it."""

from formalist.lsp.analysis import SENTENCE_RULE, Analysis
from formalist.lsp.buffer import Buffer
from formalist.lsp.server import Server

STATUS = "formalist/status"


def register(server: Server) -> None:
    server.listeners.append(_send)


def _send(server: Server, buffer: Buffer, analysis: Analysis) -> None:
    if not server.supports("experimental.formalistStatus"):
        return
    formality = label = None
    if analysis.words:
        from formalist.scoring import document_formality

        mean = sum(review.formality * review.words for review in analysis.reviews) / analysis.words
        formality, label = document_formality(
            mean, analysis.words, analysis.setup.settings.policy.data
        )
    sentences = [
        (finding.start.offset, finding.end.offset)
        for finding in analysis.findings
        if finding.rule == SENTENCE_RULE
    ]
    params = {
        "uri": buffer.uri,
        "version": analysis.text.version,
        "formality": formality,
        "label": label,
        "words": analysis.words,
        "findings": len(analysis.findings),
        "sentences": analysis.text.ranges(sentences),
    }
    server.protocol.notify_plainly(STATUS, params)
