"""SARIF 2.1.0, for code-scanning services."""

from collections.abc import Sequence
from os import fsencode
from pathlib import Path
from urllib.parse import quote

from formalist.cli.encoding import to_json
from formalist.cli.outputs import Output
from formalist.cli.outputs.concise import located_message
from formalist.cli.terminal import Screen
from formalist.results import Finding
from formalist.rules.catalogue import RULES, Rule
from formalist.version import VERSION

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_LEVELS = {"error": "error", "warning": "warning", "info": "note", "hint": "note"}
_RULE_INDEX = {name: index for index, name in enumerate(RULES)}
# In a message, braces would read as placeholders and brackets as links.
_MESSAGE_ESCAPES = str.maketrans({"{": "{{", "}": "}}", "[": "\\[", "]": "\\]"})


def _message(text: str) -> dict[str, str]:
    return {"text": text.translate(_MESSAGE_ESCAPES)}


def _descriptor(rule: Rule) -> dict[str, object]:
    return {
        "id": rule.name,
        "shortDescription": {"text": rule.summary},
        "fullDescription": {"text": f"{rule.summary}."},
        "help": {"text": f"Flagged: {rule.example}\nRewritten: {rule.rewritten}"},
        "defaultConfiguration": {"level": _LEVELS[rule.severity]},
    }


def _result(finding: Finding, artifact: dict[str, str]) -> dict[str, object]:
    region = {
        "startLine": finding.start.line,
        "startColumn": finding.start.column,
        "endLine": finding.end.line,
        "endColumn": finding.end.column,
    }
    location = {
        "artifactLocation": artifact,
        "region": {**region, "snippet": {"text": finding.text}},
    }
    result: dict[str, object] = {
        "ruleId": finding.rule,
        "ruleIndex": _RULE_INDEX[finding.rule],
        "level": _LEVELS[finding.severity],
        "message": _message(located_message(finding)),
        "locations": [{"physicalLocation": location}],
    }
    # A Word file is an archive, which a textual fix would destroy.
    if finding.replacements and not finding.path.lower().endswith(".docx"):
        result["fixes"] = [
            {
                "description": _message(f"Write '{text}'" if text else "Delete"),
                "artifactChanges": [
                    {
                        "artifactLocation": artifact,
                        "replacements": [
                            {"deletedRegion": region, "insertedContent": {"text": text}}
                        ],
                    }
                ],
            }
            for text in dict.fromkeys(finding.replacements)
        ]
    return result


def _render(findings: Sequence[Finding], _source: str, _screen: Screen) -> str:
    path = Path(findings[0].path)
    uri = path.as_uri() if path.is_absolute() else quote(fsencode(path.as_posix()))
    return ",\n".join(to_json(_result(finding, {"uri": uri})) for finding in findings)


def _closing(errors: Sequence[str]) -> str:
    invocation = {
        "executionSuccessful": not errors,
        "toolExecutionNotifications": [
            {"level": "error", "message": _message(error)} for error in errors
        ],
    }
    return f'\n], "invocations": [{to_json(invocation)}]}}]}}\n'


_DRIVER = {"name": "Formalist", "version": VERSION, "rules": list(map(_descriptor, RULES.values()))}
_OPENING = (
    f'{{"$schema": "{_SCHEMA}", "version": "2.1.0", "runs": [{{\n'
    f'"tool": {{"driver": {to_json(_DRIVER)}}},\n'
    '"columnKind": "unicodeCodePoints", "newlineSequences": ["\\r\\n", "\\n", "\\r"],\n'
    '"results": [\n'
)

OUTPUT = Output(_render, opening=_OPENING, separator=",\n", closing=_closing)
