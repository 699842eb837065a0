"""LaTeX, by a scanner that never lets half-typed markup run past its paragraph."""

import re
import unicodedata
from typing import NamedTuple

from formalist.formats import latex_syntax as syntax
from formalist.formats.document import Include
from formalist.formats.pairs import Pairs
from formalist.formats.reading import BlockWriter, Reading
from formalist.language.prose import Kind

_PARAGRAPH_END = re.compile(r"\n[ \t\r]*+\n|\r[ \t]*+\r(?!\n)")
_TOKEN = re.compile(r"\\(?:[A-Za-z]++|.|\Z)|%|\{|\}|&|~|\$\$?|``?|''|---?|<<[^<>\r\n]*+>>=", re.S)
_COMMENT = re.compile(r"%[^\r\n]*+\s*+")
_LITERAL = r"\\(?:url|href|path)\{[^{}\r\n]*+\}|\\verb\*?(?P<bar>[^\w\s])[^\r\n]{0,300}?(?P=bar)"
_BRACES = re.compile(rf"(?P<open>\{{)|(?P<close>\}})|{_LITERAL}|\\.|%[^\r\n]*+")
_CONDITIONS = re.compile(
    r"(?P<open>\\if(?!f\b|thenelse)[A-Za-z@]*+)|(?P<close>\\fi(?![A-Za-z]))|\\.|%[^\r\n]*+"
)
_NOT_MATHS = r"%[^\r\n]*+|\\(?:text[a-z]*+|[hm]box)\{[^{}]*+\}"
_ELSE = re.compile(r"\\(?:(else)\b|if)")
_MATHS_ENDS = {
    opener: re.compile(rf"(?:[^\\$%]++|{_NOT_MATHS}|(?!{closer})(?:\\.|\$))*+{closer}", re.S)
    for opener, closer in {"$": r"\$", "$$": r"\$\$", r"\(": r"\\\)", r"\[": r"\\\]"}.items()
}
_ENDS_SENTENCE = re.compile(r"(?<!\\right)\.(?:\s|\\[,;!]|\\(?:label|end)\{[^{}]*\}|\\\]|\$)*\Z")
_OPTION = r"\[(?:[^][{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\]"
_OPTIONS = re.compile(rf"\*?(?:<[\d,+|-]++>|\([lr]+\)|{_OPTION})*+")
_SPACED_OPTIONS = re.compile(rf"\*?(?:<[\d,+|-]++>|\s*+{_OPTION})*+")
_SPACE = re.compile(r"(?:\s|%[^\r\n]*+)*+")
_NAME = re.compile(r"\s*+\{([^{}\r\n]*+)\}")
_BARE_FILE = re.compile(r"[ \t]++([\w./-]++)")
_DEFINED = re.compile(r"\*?\s*+(?:\\(?:[A-Za-z@]++|.)[^{\\\r\n]*+)?")
_ACCENTED = re.compile(r"\{\\?([A-Za-z])\}| ?([A-Za-z])|\\([ij])\b")
_INLINE_CODE = re.compile(rf"\*?(?:{_OPTION})?([^\w\s{{])(?:(?!\1)[^\r\n])*+\1?")
_AFTER_WORD = re.compile(r"\{\}|[ \t]*+")
_SENTENCE = re.compile(r"(?:[^\W\d_]++[,.;:'’]? ++){5}")
_LENGTH = re.compile(r" *+-?[\d.]*+ *+(?:\\[a-z]++|[a-z]{2}\b)")
_CHUNK_END = re.compile(r"[\r\n]@")
_REST_OF_LINE = re.compile(r"[ \t]*+(?:[%\r\n]|\Z)")
_SPECIAL = re.compile(r"[&%$#_{}~^\\]")
_SPELT_OUT = {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "\\": r"\textbackslash{}"}


def escape(text: str) -> str:
    return _SPECIAL.sub(lambda match: _SPELT_OUT.get(match[0], "\\" + match[0]), text)


def read(reading: Reading, start: int, end: int) -> None:
    _Scanner(reading).scan(start, end)


class _Group(NamedTuple):
    """An open brace."""

    outer: BlockWriter | None = None
    """The writer to go back to, if the group is a block of its own."""
    trailed: bool = False


class _Scanner:
    """Each method that reads some markup returns the offset at which to go on."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._source = source = reading.source
        self._writer = BlockWriter(reading)
        self._groups: list[_Group] = []
        self._skipped = syntax.SKIPPED_ENVIRONMENTS | {
            name.rstrip("*") for name in reading.options.skip_environments
        }
        self._braces = Pairs(source, _BRACES)
        self._long_braces = Pairs(source, _BRACES)
        self._conditions = Pairs(source, _CONDITIONS)
        self._environments: dict[str, Pairs] = {}
        self._missing: set[str] = set()
        self._limit = 0
        """The end of the paragraph."""
        self._looked_to_end = False
        """Whether a search has failed, so that any later edit might change what came before."""

    def scan(self, at: int, end: int) -> None:
        source = self._source
        while at < len(source):
            blank = _PARAGRAPH_END.search(source, at)
            self._limit = limit = blank.start() if blank else len(source)
            while at <= limit and (token := _TOKEN.search(source, at, limit)):
                self._writer.text(at, token.start())
                at = self._token(token[0], *token.span())
            if at > limit:
                continue
            self._writer.text(at, limit)
            self._end_paragraph()
            at = blank.end() if blank else limit
            if blank and not self._looked_to_end:
                self._reading.restart(at)
                if at >= end and self._reading.restarts[-1:] == [at]:
                    return
        self._end_paragraph()

    def _end_paragraph(self) -> None:
        while self._groups:
            if outer := self._groups.pop().outer:
                self._writer.finish()
                self._writer = outer
        self._end_block()

    def _end_block(self, next_kind: Kind = "paragraph") -> None:
        self._writer.finish()
        self._writer.kind = next_kind

    def _token(self, token: str, start: int, end: int) -> int:
        writer = self._writer
        if token in _MATHS_ENDS:
            closed = _MATHS_ENDS[token].match(self._source, end, self._limit)
            return self._formula(start, closed.end() if closed else self._limit, token != "$")
        if token[0] == "\\":
            name = token[1:]
            if name in syntax.ACCENTS:
                return self._accent(name, start, end)
            if name.isascii() and name.isalpha():
                return self._command(name, start, end)
            return self._control_symbol(name, start, end)
        if token == "%":
            return self._comment(start)
        if token == "{":
            self._groups.append(_Group())
            writer.opening(start, end)
        elif token == "}":
            return self._close_group(start, end)
        elif token == "&":
            writer.kind = "cell"
            self._end_block("cell")
        elif token in syntax.LIGATURES:
            writer.symbol(start, end, syntax.LIGATURES[token])
        else:
            # A chunk of code for Sweave or knitr.
            self._end_block()
            closer = _CHUNK_END.search(self._source, end)
            return closer.end() if closer else len(self._source)
        return end

    def _comment(self, start: int) -> int:
        # A comment takes its line end with it, and the next line's indent.
        end = self._past(_COMMENT, start)
        line = self._source[start:end].rstrip()
        self._reading.comment(start, start + len(line), line.lstrip("%"))
        self._writer.opening(start, end)
        return end

    def _close_group(self, start: int, end: int) -> int:
        if not self._groups:
            self._end_block()
            return end
        outer, trailed = self._groups.pop()
        if outer:
            self._writer.finish()
            self._writer = outer
            return end
        end = self._arguments(end, 1) if trailed else end
        self._writer.closing(start, end)
        return end

    def _formula(self, start: int, end: int, displayed: bool) -> int:
        self._writer.opaque(start, end)
        if displayed and _ENDS_SENTENCE.search(self._source, max(start, end - 120), end):
            self._writer.finish()
        return end

    def _accent(self, name: str, start: int, end: int) -> int:
        match = _ACCENTED.match(self._source, end, self._limit)
        if not match:
            return end
        letter = match[match.lastindex or 0] + syntax.ACCENTS[name]
        self._writer.symbol(start, match.end(), unicodedata.normalize("NFC", letter))
        return match.end()

    def _control_symbol(self, name: str, start: int, end: int) -> int:
        writer = self._writer
        if name == "\\":
            end = self._past(_OPTIONS, end)
            if writer.kind == "cell":
                writer.finish()
            else:
                writer.line_break(start, end)
        elif name.isspace() or name in (",", ";", ":"):
            writer.symbol(start, end, " ")
        elif name in ("&", "%", "$", "#", "_", "{", "}"):
            writer.symbol(start, end, name)
        return end

    def _command(self, name: str, start: int, end: int) -> int:
        source, writer = self._source, self._writer
        if name in syntax.WRAPPERS:
            group = _Group(trailed=name in syntax.TRAILED)
            return self._open_argument(start, end, syntax.WRAPPERS[name], group)
        if name in syntax.NOTES:
            return self._open_argument(start, end, 0, _Group(writer))
        if name in syntax.BLOCKS:
            kind, skipped = syntax.BLOCKS[name]
            self._end_block()
            return self._open_argument(start, end, skipped, _Group(writer), kind)
        if name in syntax.SILENT:
            return self._arguments(end, syntax.SILENT[name], long=name in ("todo", "comment"))
        if name in syntax.DECLARATIONS:
            end = self._past(_AFTER_WORD, end)
            writer.opening(start, end)
        elif name in syntax.SYMBOLS:
            # TeX drops the space after a command, which matters only inside a word.
            if syntax.SYMBOLS[name] not in "…”" or source.startswith("{}", end):
                end = self._past(_AFTER_WORD, end)
            writer.symbol(start, end, syntax.SYMBOLS[name])
        elif name in syntax.SPACES:
            writer.line_break(start, end)
        elif name in ("begin", "end"):
            return self._environment(name, start, end)
        elif name == "item":
            self._end_block("item")
            return self._past(_SPACED_OPTIONS, end)
        elif name in syntax.BREAKS:
            self._end_block("cell" if writer.kind == "cell" else "paragraph")
            return self._arguments(end, 2 if name == "epigraph" else None, long=True)
        else:
            return self._rare_command(name, start, end)
        return end

    def _rare_command(self, name: str, start: int, end: int) -> int:
        source, writer = self._source, self._writer
        if name in ("verb", "Verb", "lstinline", "mintinline"):
            end = self._arguments(end, 1) if name == "mintinline" else end
            code = _INLINE_CODE.match(source, end, self._limit)
            end = code.end() if code else self._arguments(end, 1)
        elif name in ("url", "path", "nolinkurl") and (
            url := _NAME.match(source, end, self._limit)
        ):
            end = url.end()
        elif name in syntax.TYPEWRITER and self._groups:
            end = max(end, (self._braces.end(end, self._limit) or self._limit + 1) - 1)
        elif name in syntax.INCLUDES:
            return self._include(name, start, end)
        elif name in ("documentclass", "documentstyle"):
            return self._skip_to(r"\\begin\s*\{document\}", end)
        elif name == "makeatletter":
            return self._skip_to(r"\\makeatother", end)
        elif name in ("vskip", "hskip", "kern"):
            return self._past(_LENGTH, end)
        elif name == "endinput":
            return len(source)
        elif name == "iffalse":
            last = self._closed(self._conditions, end)
            branch = _ELSE.search(source, end, last)
            return branch.end() if branch and branch[1] else last
        elif name == "bibitem":
            self._end_block()
            return self._limit
        elif syntax.DEFINITION.fullmatch(name):
            return self._arguments(self._past(_DEFINED, end), None, long=True)
        else:
            return self._unknown_command(name, start, end)
        writer.opaque(start, end)
        return end

    def _unknown_command(self, name: str, start: int, end: int) -> int:
        """A citation, a reference or the writer's own macro: a noun, unless it holds a sentence."""
        source, writer = self._source, self._writer
        never_prose = syntax.NEVER_PROSE.search(name) or name in self._skipped
        last = self._arguments(end, None, long="quot" in name or name in self._skipped)
        inside = self._past(_OPTIONS, end) + 1
        if (
            not never_prose
            and source.startswith("{", inside - 1)
            and (self._braces.end(inside, self._limit) or self._limit) == last
            and _SENTENCE.search(source, inside, min(last, inside + 200))
        ):
            return self._open_argument(start, end, 0, _Group())
        if not (writer.is_empty and _REST_OF_LINE.match(source, last)):
            writer.opaque(start, last)
        return last

    def _include(self, name: str, start: int, end: int) -> int:
        self._end_block()
        path = []
        for _ in range(2 if name.endswith("import") else 1):
            match = _NAME.match(self._source, end, self._limit) or _BARE_FILE.match(
                self._source, end
            )
            if not match:
                return end
            path.append(match[1].strip())
            end = match.end()
        self._reading.includes.append(Include(start, end, "/".join(filter(None, path))))
        return end

    def _environment(self, command: str, start: int, end: int) -> int:
        match = _NAME.match(self._source, end, self._limit)
        if not match:
            return end
        name, end = match[1].rstrip("*"), match.end()
        if command == "end":
            self._end_block()
            return len(self._source) if name == "document" else end
        if name in syntax.MATHS_ENVIRONMENTS:
            return self._formula(start, self._environment_end(name, end), displayed=True)
        self._end_block("cell" if name in syntax.TABLES else "paragraph")
        if name in syntax.VERBATIM_ENVIRONMENTS or name in self._skipped:
            return self._environment_end(name, end)
        if name == "frame":
            return self._open_argument(start, end, 0, _Group(self._writer), "heading")
        return self._arguments(self._arguments(end, int(name in syntax.TABLES)), None)

    def _environment_end(self, name: str, inside: int) -> int:
        if name not in self._environments:
            label = rf"\s*\{{{re.escape(name)}\*?\}}"
            comments = "" if name in syntax.VERBATIM_ENVIRONMENTS else r"|\\[\\%]|%[^\r\n]*+"
            pattern = re.compile(rf"(?P<open>\\begin{label})|(?P<close>\\end{label}){comments}")
            self._environments[name] = Pairs(self._source, pattern)
        return self._closed(self._environments[name], inside)

    def _closed(self, pairs: Pairs, inside: int) -> int:
        """The end of something that may span paragraphs; of its first, if it is left open."""
        end = pairs.end(inside, len(self._source))
        self._looked_to_end |= end is None
        return end or max(inside, self._limit)

    def _skip_to(self, closer: str, at: int) -> int:
        """Pass over code, such as the preamble, but heed the comments in it."""
        self._end_block()
        comments = []
        pattern = re.compile(rf"(?P<close>{closer})|\\[\\%]|%++(?P<comment>[^\r\n]*+)")
        for match in () if closer in self._missing else pattern.finditer(self._source, at):
            if match["comment"]:
                comments.append(match)
            elif match["close"]:
                for comment in comments:
                    self._reading.comment(*comment.span(), comment["comment"])
                return match.end()
        self._missing.add(closer)
        self._looked_to_end = True
        return self._arguments(at, None)

    def _open_argument(
        self, start: int, at: int, skipped: int, group: _Group, kind: Kind = "paragraph"
    ) -> int:
        """Go into the argument that is prose, past those before it."""
        source = self._source
        if skipped == 1 and (address := _NAME.match(source, at, self._limit)):
            at = address.end()
        elif skipped:
            at = self._arguments(at, skipped)
        at = self._past(_SPACED_OPTIONS, at)
        brace = self._past(_SPACE, at)
        if brace >= self._limit or source[brace] != "{":
            return at
        self._groups.append(group)
        if group.outer:
            self._writer = BlockWriter(self._reading, kind)
        else:
            self._writer.opening(start, brace + 1)
        return brace + 1

    def _arguments(self, at: int, count: int | None, *, long: bool = False) -> int:
        """Pass over so many arguments, or over all that follow with no space between."""
        source = self._source
        at = self._past(_OPTIONS, at)
        while count != 0:
            brace = self._past(_SPACE, at) if count else at
            if not source.startswith("{", brace):
                break
            if long:
                at = self._closed(self._long_braces, brace + 1)
            else:
                at = self._braces.end(brace + 1, self._limit) or max(self._limit, brace + 1)
            count = count and count - 1
            if count != 0 and source.startswith("[", at):
                following = self._past(_OPTIONS, at)
                at = following if source.startswith("{", following) else at
        return at

    def _past(self, pattern: re.Pattern[str], at: int) -> int:
        match = pattern.match(self._source, at, max(at, self._limit))
        return match.end() if match else at
