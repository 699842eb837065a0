"""Fixes for findings, and the ways to silence them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lsprotocol import types

from formalist.fixing import choose_edits
from formalist.formats import Document, Edit
from formalist.formats.directives import ignore_edit
from formalist.lsp import commands
from formalist.lsp.analysis import SENTENCE_RULE, Analysis
from formalist.lsp.buffer import Buffer
from formalist.lsp.card import readable
from formalist.lsp.diagnostics import as_diagnostics
from formalist.lsp.server import Server
from formalist.results import Finding

QUICK_FIX = "quickfix"
FIX_ALL = "source.fixAll.formalist"

_MOST_FINDINGS = 20
"""A selection may hold a whole thesis, and a menu cannot."""


@dataclass(frozen=True, slots=True)
class _Action:
    title: str
    findings: Sequence[Finding] = ()
    edits: Sequence[Edit] = ()
    command: tuple[str, str] | None = None
    """Its name, and the argument that follows the document's address."""
    kind: str = QUICK_FIX
    preferred: bool = False


def register(server: Server) -> None:
    options = types.CodeActionOptions(code_action_kinds=[QUICK_FIX, "source.fixAll", FIX_ALL])
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION, options)(code_actions)


async def code_actions(server: Server, params: types.CodeActionParams) -> list[dict[str, object]]:
    buffer = server.buffers.get(params.text_document.uri)
    if not buffer:
        return []
    text = buffer.text
    analysis = await buffer.checked()
    if not (analysis and analysis.document and analysis.text is text):
        return []
    actions: list[_Action] = []
    if _is_wanted(QUICK_FIX, params.context):
        start, end = sorted(map(text.offset, (params.range.start, params.range.end)))
        findings = analysis.touching(start, end)[:_MOST_FINDINGS]
        # The word under the cursor comes before the sentence around it.
        findings.sort(key=lambda finding: finding.rule == SENTENCE_RULE)
        actions += (action for finding in findings for action in _replacements(finding))
        if findings:
            at = max(start, findings[0].start.offset)
            actions += await _formal_sentence(server, buffer, analysis, at)
        actions += _silencers(analysis.document, findings, server.place_of(buffer) is not None)
    if _is_wanted(FIX_ALL, params.context) and (edits := choose_edits(analysis.findings, False)):
        actions.append(_Action("Fix all safe Formalist findings", edits=edits, kind=FIX_ALL))
    return [_write(server, buffer, analysis, action) for action in actions]


def _is_wanted(kind: str, context: types.CodeActionContext) -> bool:
    if context.only:
        return any(f"{kind}.".startswith(f"{only}.") or not only for only in context.only)
    # An editor asks of its own accord whenever the cursor moves, to decide on a light bulb.
    return kind == QUICK_FIX or context.trigger_kind != types.CodeActionTriggerKind.Automatic


def _replacements(finding: Finding) -> Iterator[_Action]:
    old = readable(finding.text)
    for index, (new, gloss) in enumerate(zip(finding.replacements, finding.glosses, strict=True)):
        title = f"Replace '{old}' with '{readable(new)}'" if new.strip() else f"Remove '{old}'"
        edit = Edit(finding.start.offset, finding.end.offset, new)
        sense = f" ({gloss})" if gloss else ""
        yield _Action(title + sense, [finding], [edit], preferred=index == 0)


async def _formal_sentence(
    server: Server, buffer: Buffer, analysis: Analysis, offset: int
) -> list[_Action]:
    block = analysis.document and analysis.document.block_at(offset)
    if not (block and buffer.analyser):
        return []
    at = min(block.prose_offset(offset) or 0, len(block.prose.text) - 1)
    sentence = await server.engine.lookups.run(buffer.analyser.sentence_at, block.prose, at)
    if not sentence:
        return []
    findings = analysis.touching(*block.source_span(sentence.start, sentence.end))
    edits = choose_edits(findings, unsafe=True)
    # For a lone finding, this would only repeat its first replacement.
    if not edits or len(findings) == 1:
        return []
    return [_Action("Make this sentence formal", findings, edits)]


def _silencers(document: Document, findings: Sequence[Finding], in_project: bool) -> list[_Action]:
    actions = []
    for finding in findings:
        if phrase := finding.phrase:
            if in_project:
                command = commands.ALLOW_IN_PROJECT, phrase
                actions.append(_Action(f"Allow '{phrase}' in this project", [finding], (), command))
            command = commands.ALLOW_FOR_USER, phrase
            actions.append(_Action(f"Allow '{phrase}' for this user", [finding], (), command))
    for finding in findings:
        if edit := ignore_edit(document, finding.start.offset, finding.rule):
            actions.append(_Action(f"Ignore {finding.rule} here", [finding], [edit]))
    for finding in findings:
        title = f"Turn off {finding.rule} {'in this project' if in_project else 'for this user'}"
        actions.append(_Action(title, [finding], (), (commands.TURN_OFF, finding.rule)))
    distinct: dict[str, _Action] = {}
    for action in actions:
        distinct.setdefault(action.title, action)
    return list(distinct.values())


def _write(
    server: Server, buffer: Buffer, analysis: Analysis, action: _Action
) -> dict[str, object]:
    written: dict[str, object] = {"title": action.title, "kind": action.kind}
    if action.findings:
        written["diagnostics"] = as_diagnostics(analysis, action.findings)
    if action.preferred:
        written["isPreferred"] = True
    if action.command:
        name, argument = action.command
        arguments = [buffer.uri, argument]
        written["command"] = {"title": action.title, "command": name, "arguments": arguments}
    if action.edits:
        ranges = analysis.text.ranges([(edit.start, edit.end) for edit in action.edits])
        edits = [
            {"range": range, "newText": edit.text}
            for edit, range in zip(action.edits, ranges, strict=True)
        ]
        written["edit"] = {"changes": {buffer.uri: edits}}
        if server.supports("workspace.workspace_edit.document_changes"):
            # With the version, the editor refuses an edit that would land on a changed text.
            document = {"uri": buffer.uri, "version": analysis.text.version}
            written["edit"] = {"documentChanges": [{"textDocument": document, "edits": edits}]}
    return written
