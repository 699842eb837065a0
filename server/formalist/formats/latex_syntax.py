"""What the commands and environments of LaTeX and its common packages do with their text."""

import re

from formalist.language.prose import Kind


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


# The last argument runs on in the sentence. The number is of the arguments before it.
WRAPPERS = {
    **dict.fromkeys(
        _names(
            "emph textbf textit textsc textsf textrm textsl textup textmd textnormal text underline"
            " uline ul hl alert structure mbox makebox fbox framebox centerline makecell thead"
            " shortstack MakeUppercase MakeLowercase uppercase hyperref added textsuperscript"
            " textsubscript only uncover visible texorpdfstring replaced"
        ),
        0,
    ),
    **dict.fromkeys(
        _names(
            "textcolor colorbox href hyperlink hypertarget parbox scalebox rotatebox raisebox"
            " adjustbox"
        ),
        1,
    ),
    **dict.fromkeys(_names("multicolumn multirow resizebox fcolorbox"), 2),
}
# One more argument follows the prose, and is not prose.
TRAILED = _names("texorpdfstring replaced")
# The last argument is a block of its own.
BLOCKS: dict[str, tuple[Kind, int]] = {
    **dict.fromkeys(
        _names(
            "part chapter section subsection subsubsection paragraph subparagraph addchap addsec"
            " title subtitle frametitle framesubtitle"
        ),
        ("heading", 0),
    ),
    **dict.fromkeys(_names("caption subcaption tablecaption"), ("caption", 0)),
    "captionof": ("caption", 1),
    "abstract": ("paragraph", 0),
}
# Likewise, but the sentence goes on around it.
NOTES = _names("footnote footnotetext endnote sidenote marginpar marginnote thanks tablefootnote")

# These take no argument and print nothing.
DECLARATIONS = _names(
    "em it bf sc sf sl rm itshape bfseries scshape slshape upshape mdseries rmfamily sffamily"
    " normalfont tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge"
    " centering raggedright raggedleft noindent indent protect relax xspace sloppy fussy nobreak"
    " allowbreak unskip ignorespaces leavevmode selectfont pause qed qedhere phantomsection strut"
    " nolinebreak nopagebreak displaystyle onehalfspacing doublespacing singlespacing else fi"
)
TYPEWRITER = _names("tt ttfamily")
# These print nothing in the sentence. The number is of their arguments.
SILENT = {
    **dict.fromkeys(
        _names(
            "label index glossary vspace hspace color cellcolor rowcolor nocite phantom vphantom"
            " hphantom pagestyle thispagestyle pagenumbering selectlanguage todo fixme comment"
            " deleted sout st glsadd markright enlargethispage linespread stepcounter"
        ),
        1,
    ),
    **dict.fromkeys(_names("setlength addtolength setcounter addtocounter fontsize markboth"), 2),
    "nomenclature": 2,
    "addcontentsline": 3,
    "footnotemark": 0,
}
# These end a block, and their arguments are not prose.
BREAKS = _names(
    "par maketitle tableofcontents listoffigures listoftables newpage clearpage cleardoublepage"
    " bigskip medskip smallskip vfill appendix frontmatter mainmatter backmatter hline toprule"
    " midrule bottomrule cline cmidrule addlinespace tabularnewline endhead endfirsthead endfoot"
    " endlastfoot includegraphics bibliography bibliographystyle printbibliography printindex"
    " author date address affiliation institute email keywords usepackage RequirePackage"
    " hypersetup lstset tikzset lstinputlisting inputminted verbatiminput and tightlist"
    " epigraph dictum blockquote blockcquote foreignblockquote"
)
INCLUDES = _names("input include subfile import subimport")
DEFINITION = re.compile(
    r"(?:re)?new(?:command|environment|theorem|acronym|glossaryentry|columntype|length|counter)"
    r"|providecommand|[egx]?def|(?:Declare|New|Renew|Provide)[A-Z]\w+"
)
# However many words these hold, they are not the writer's prose.
NEVER_PROSE = re.compile(
    r"cite|ref\Z|quot|todo|comment|verb|code|tt\Z|url|path|math|foreign|\Asay\Z|\Abib|\Aq+\Z", re.I
)
SPACES = _names("quad qquad space enspace thinspace hfill newline linebreak")
SYMBOLS = {
    "ldots": "…",
    "dots": "…",
    "textellipsis": "…",
    "textemdash": "—",
    "textendash": "–",
    "textquoteleft": "‘",
    "textquoteright": "’",
    "textquotesingle": "'",
    "textquotedblleft": "“",
    "textquotedblright": "”",
    "textquotedbl": '"',
    "lq": "‘",
    "rq": "’",
    "slash": "/",
    "pounds": "£",
    "euro": "€",
    "S": "§",
    "ss": "ß",
    "ae": "æ",
    "AE": "Æ",
    "oe": "œ",
    "OE": "Œ",
    "aa": "å",
    "AA": "Å",
    "o": "ø",
    "O": "Ø",
    "l": "ł",
    "L": "Ł",
}
LIGATURES = {"``": "“", "''": "”", "`": "‘", "--": "–", "---": "—", "~": " "}
ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvdck",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328",
        strict=True,
    )
)

MATHS_ENVIRONMENTS = _names(
    "math displaymath equation align alignat flalign gather multline eqnarray split cases array"
    " dmath IEEEeqnarray empheq"
)
VERBATIM_ENVIRONMENTS = _names(
    "verbatim Verbatim BVerbatim LVerbatim lstlisting minted alltt comment filecontents code"
    " Highlighting Sinput Soutput Schunk pycode luacode spverbatim semiverbatim"
)
SKIPPED_ENVIRONMENTS = _names(
    "quote quotation verse displayquote displaycquote foreigndisplayquote quoting epigraphs"
    " savequote thebibliography references CSLReferences biblist theindex tikzpicture tikzcd"
    " picture pspicture circuitikz forest algorithmic algorithm2e prooftree otherlanguage CCSXML"
)
TABLES = _names("tabular tabularx tabulary longtable tabu tblr supertabular")
