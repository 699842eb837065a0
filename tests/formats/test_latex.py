import pytest
from pylatexenc.latex2text import LatexNodes2Text
from tests.formats.invariants import prose, texts

from formalist import formats


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"\section*[Short]{A title}\label{a} Text.", ["A title", "Text."]),
        (r"One\footnote[2]{A \emph{note}.} two.", ["One two.", "A note."]),
        (r"\href{http://a/b%20c#d}{The link} and \url{a%b} stay.", ["The link and X stay."]),
        (r"\textcolor[rgb]{1,0,0}{Red} and {\bf bold} {\tt don't} go.", ["Red and bold X go."]),
        (r"See \citep[see][p.~4]{a}, \cref{b} and \SI{1}{m}.", ["See X, X and X."]),
        (r"He said \enquote{I don't know why it is so at all}.", ["He said X."]),
        (r"Use \verb|don't {| or \lstinline{a} or \texttt{b}.", ["Use X or X or X."]),
        ("A wo% comment\n  rd\n% more\nhere.% last\n\nNext.", ["A word here.", "Next."]),
        (r"\begin{itemize}[a]\item[X] One \item Two\end{itemize}", ["One", "Two"]),
        (
            r"\begin{tabular}{l|p{2cm}}\hline A & B\\ \multicolumn{2}{c}{C}\end{tabular}",
            list("ABC"),
        ),
        ("\\begin{tabular}\n{ll} A \\end{tabular}\\vskip 2pt B", ["A", "B"]),
        ("So\n\\[ x \\]\nholds, and $$y.$$ Then.", ["So X holds, and X", "Then."]),
        (r"If $a \text{ if $b's$ } c$ holds.", ["If X holds."]),
        ("\\begin{quote}A\n\nB\\end{quote}C", ["C"]),
        ("\\blockquote[A]{B\n\nC} D", ["D"]),
        (r"\begin{thebibliography}{9}\bibitem{a} Don't.\end{thebibliography}", []),
        ("\\begin{equation}\nx\n\nNext.\n\n\\begin{equation}y\\end{equation}", ["Next."]),
        ("\\iffalse A\n\n\\ifx B\\fi C\\fi D", ["D"]),
        ("\\iffalse A\\else B\\fi", ["B"]),
        ("\\newcommand{\\a}[1]{One\n\ntwo}\\def\\b#1{three}Text.", ["Text."]),
        (r"\documentclass{a}\title{B}\begin{document}C\end{document}D", ["C"]),
        (r"\method{} and \mine{a} \todo{don't}go.", ["X and X go."]),
        (
            r"\revised{These words are plainly a whole sentence.}",
            ["These words are plainly a whole sentence."],
        ),
        (r"\begin{frame}[fragile]{A title}Text.\end{frame}", ["A title", "Text."]),
        ("<<a>>=\ndon't\n\nb\n@\nText.", ["Text."]),
        (r"Wait\ldots it isn\textquotesingle t.", ["Wait… it isn't."]),
    ],
)
def test_blocks(source, expected):
    assert prose(source, "latex") == expected


@pytest.mark.parametrize(
    "source",
    [
        r"Caf\'e, na\"{\i}ve, gar\c{c}on, Stra\ss e, \o{}re and \v Skoda.",
        r"``Quoted'' --- 5\% of A\&B, pp.~1--2, \$3 and a\_b.",
        r"\emph{One \textbf{two}} {three} \textit{four}.",
    ],
)
def test_the_prose_is_what_pylatexenc_prints(source):
    assert prose(source, "latex") == [" ".join(LatexNodes2Text().latex_to_text(source).split())]


def test_environments_and_commands_named_in_the_settings_are_skipped():
    source = r"\begin{interview*}A\end{interview*} B \said{one two three four five six}"
    assert prose(source, "latex", skip_environments=("interview", "said")) == ["B X"]


def test_includes_are_followed_once_each(tmp_path):
    files = {
        "main.tex": "One.\n\\input{parts/a}\n% \\input{b}\n\\include{missing}\\subfile{c}\nFive.",
        "parts/a.tex": "Two. \\input parts/d \\input{main}",
        "parts/d.tex": "Three. % no line end",
        "b.tex": "Never.",
        "c.tex": "\\documentclass{subfiles}\n\\begin{document}\nFour.\n\\end{document}\n",
    }
    (tmp_path / "parts").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    whole = formats.load(tmp_path / "main.tex", follow_includes=True).document
    assert " ".join(texts(whole)) == "One. Two. Three. Four. Five."
    assert texts(formats.load(tmp_path / "main.tex").document) == ["One.", "Five."]
