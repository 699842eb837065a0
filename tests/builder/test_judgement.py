from click.testing import CliRunner

from formalist_builder.evaluate.judgement import command
from formalist_builder.evaluate.judgement_slips import Mark, parse_marks


def test_marks():
    sentence = parse_marks("The {{colloquial|kids=>children;pupils}} saw a {{trap|kid}} goat.")
    assert sentence.text == "The kids saw a kid goat."
    assert sentence.marks == [
        Mark("colloquial", 4, 8, ("children", "pupils")),
        Mark("trap", 15, 18, ()),
    ]


def test_counts_hits_misses_and_false_alarms(tmp_path):
    slips = tmp_path / "slips.tsv"
    slips.write_text(
        "domain\tsentence\n"
        "a\tThe pump {{contraction|doesn't=>does not}} start.\n"
        "a\tThe {{colloquial|committee=>board}} met.\n"
        "a\tThe valve {{trap|isn't}} open, and the gate {{maybe|wasn't}} shut.\n"
    )
    output = CliRunner().invoke(command, ["--slips", str(slips), "--faults"]).output
    lines = {" ".join(line.split()) for line in output.splitlines()}
    assert {
        "Word-level findings that are right 50.0% (1/2) 95%",
        "Slips found 50.0% (1/2) 90%",
        "Look-alikes flagged 100.0% (1/1) at most 3%",
        "First replacement is one of those marked 100.0% (1/1) 90%",
        "missed [committee]: The committee met.",
    } <= lines
