"""The styles, formality and formal alternatives of the word or phrase under the cursor."""

from collections.abc import Collection
from itertools import zip_longest

from lsprotocol import types

from formalist.errors import FormalistError
from formalist.language.prose import Prose
from formalist.language.words import WORD, fold
from formalist.lsp.analysis import SENTENCE_RULE, Analyser
from formalist.lsp.card import Alternative, Card, InformalSentence, readable, write_card
from formalist.lsp.server import Server
from formalist.rules.catalogue import RULES
from formalist.rules.flag import Flag

_MOST_ALTERNATIVES = 6
_OMISSION = Alternative("leave it out", None, "")


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_HOVER)(hover)


async def hover(server: Server, params: types.HoverParams) -> dict[str, object] | None:
    try:
        return await _hover(server, params)
    except FormalistError as error:
        server.tell(str(error))
        return None


async def _hover(server: Server, params: types.HoverParams) -> dict[str, object] | None:
    buffer = server.buffers.get(params.text_document.uri)
    if not buffer:
        return None
    text = buffer.text
    await buffer.configured()
    analyser, analysis = buffer.analyser, buffer.analysis
    if not analyser or analyser.setup.hover == "off":
        return None
    offset = text.offset(params.position)
    block = (await analyser.document(text)).block_at(offset)
    at = block.prose_offset(offset) if block else None
    if block is None or at is None:
        return None
    rules: Collection[str] = RULES
    if analysis and analysis.text is text:
        # Comments and the baseline may have silenced some of the block's flags.
        rules = {finding.rule for finding in analysis.touching(offset, offset)}
    found = await server.engine.lookups.run(_look_up, analyser, block.prose, at, rules)
    if not found:
        return None
    card, span = found
    markdown = _prefers_markdown(server)
    if not (value := write_card(card, markdown)):
        return None
    return {
        "contents": {"kind": "markdown" if markdown else "plaintext", "value": value},
        "range": text.ranges([block.source_span(*span)])[0],
    }


def _prefers_markdown(server: Server) -> bool:
    document = server.client_capabilities.text_document
    formats = document and document.hover and document.hover.content_format
    return bool(formats and formats[0] == types.MarkupKind.Markdown)


def _look_up(
    analyser: Analyser, prose: Prose, at: int, rules: Collection[str]
) -> tuple[Card, tuple[int, int]] | None:
    from formalist.words import describe, phrase_at

    data = analyser.setup.settings.policy.data
    here = [
        flag for flag in analyser.flags(prose) if flag.start <= at < flag.end and flag.rule in rules
    ]
    if not here and analyser.setup.hover == "findings":
        return None
    sentence = next((flag for flag in here if flag.rule == SENTENCE_RULE), None)
    flag = next((flag for flag in here if flag is not sentence), None)
    informal = _rate_sentence(analyser, prose, sentence) if sentence else None
    span = (flag.start, flag.end) if flag else phrase_at(prose, at, data)
    if span is None:
        return (Card("", None, (), informal), (sentence.start, sentence.end)) if sentence else None

    phrase = written = readable(prose.text[span[0] : span[1]])
    # A flag's span may hold other words, as "put the vote off" and "Honestly, the" do.
    if flag and flag.phrase and len(_words(written)) > len(_words(flag.phrase)):
        phrase = flag.phrase
    [word] = describe([phrase], data)
    # Those of a flag fit the sentence's sense and grammar; the word's own are for any sentence.
    names = (flag.replacements if flag else word.alternatives)[:_MOST_ALTERNATIVES]
    rated = describe([readable(name) for name in names], data)
    glosses = flag.glosses[: len(names)] if flag else ()
    alternatives = [
        _OMISSION
        if _words(name) == _words(written) - _words(phrase)
        else Alternative(name, score.formality, gloss or "")
        for name, score, gloss in zip_longest(names, rated, glosses)
    ]
    return Card(phrase, word, alternatives, informal), span


def _words(text: str) -> set[str]:
    return set(WORD.findall(fold(text)))


def _rate_sentence(analyser: Analyser, prose: Prose, flag: Flag) -> InformalSentence | None:
    sentence = analyser.sentence_at(prose, flag.start)
    return InformalSentence(sentence.formality, flag.message) if sentence else None
