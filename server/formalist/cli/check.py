import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from formalist.cli import outputs, terminal
from formalist.cli.batches import check_all
from formalist.cli.checking import Job, Task
from formalist.cli.options import (
    ANY_PATH,
    SettingsOptions,
    format_option,
    output_format_option,
    rule_options,
    screen_option,
    settings_options,
)
from formalist.cli.tally import Tally
from formalist.cli.targets import STANDARD_INPUT, Problems, Target, find_targets
from formalist.cli.terminal import Screen

_SAMPLE = Path(__file__).parent.parent / "data" / "sample.md"
_CLASHES = (
    ("annotate", "fix unsafe_fixes diff interactive update_baseline sample"),
    ("update_baseline", "fix unsafe_fixes diff interactive statistics no_baseline sample"),
    ("interactive", "sample"),
    ("diff", "statistics"),
)


@click.command("check")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=ANY_PATH)
@rule_options
@click.option("--fix", is_flag=True, help="Apply the replacements that cannot change the meaning.")
@click.option("--unsafe-fixes", is_flag=True, help="Apply those, and every first alternative too.")
@click.option("--diff", is_flag=True, help="Show the fixes as a patch, and write nothing.")
@click.option("-i", "--interactive", is_flag=True, help="Choose a replacement for each finding.")
@click.option(
    "--annotate",
    is_flag=True,
    help="Write a copy of each Word file, NAME.formalist.docx, with comments and tracked changes.",
)
@output_format_option(*outputs.NAMES)
@click.option("--statistics", is_flag=True, help="Show counts by rule in place of the findings.")
@screen_option
@click.option("--exit-zero", is_flag=True, help="Exit with 0 even where there are findings.")
@click.option("--baseline", type=ANY_PATH, metavar="FILE", help="Hide the findings recorded here.")
@click.option("--update-baseline", is_flag=True, help="Record the present findings there.")
@click.option("--no-baseline", is_flag=True, help="Show the findings that the baseline hides.")
@format_option
@click.option(
    "--stdin-filename",
    type=ANY_PATH,
    metavar="PATH",
    help="Take standard input for this file, with its format and settings.",
)
@click.option(
    "--force-exclude", is_flag=True, help="Pass over excluded files even where they are named."
)
@click.option(
    "-j", "--jobs", type=click.IntRange(1, 61), metavar="N", help="Use this many processes."
)
@click.option("--sample", is_flag=True, help="Check the sample that comes with Formalist.")
@settings_options
def command(
    paths: Sequence[Path],
    output_format: str,
    screen: Screen,
    format: str | None,
    stdin_filename: Path | None,
    jobs: int | None,
    settings_of: SettingsOptions,
    **flags: bool,
) -> int:
    """Find informal English in files and folders.

    With no PATH it checks the current folder; '-' is standard input, which is read as Markdown.

    It exits with 1 where a warning or an error is left, with 2 where a file or the settings could
    not be read, and otherwise with 0.
    """
    if not paths and not flags["sample"]:
        paths = [STANDARD_INPUT if stdin_filename else Path()]
    piped = STANDARD_INPUT in paths
    fix = flags["fix"] or flags["unsafe_fixes"] or (flags["diff"] and not flags["interactive"])
    # Fixed text that has no file goes to standard output, so the findings make way for it.
    filtering = fix and not flags["diff"] and (piped or flags["sample"])
    _refuse_clashes(flags, output_format, piped)
    if filtering and len(paths) + flags["sample"] > 1:
        raise click.UsageError("to fix standard input or the sample, name no other file")

    problems = Problems()
    targets = find_targets(
        paths,
        settings_of,
        problems,
        format=format,
        stdin_name=stdin_filename,
        force_exclude=flags["force_exclude"],
    )
    if flags["sample"]:
        # Given as content, so that no fix is written into the installed package.
        targets.append(Target(Path(_SAMPLE.name), settings_of(None), data=_SAMPLE.read_bytes()))

    hidden = any(flags[name] for name in ("diff", "statistics", "update_baseline", "interactive"))
    dialogue = None
    if flags["interactive"]:
        from formalist.cli.interactive import Dialogue

        dialogue = Dialogue(screen)
    job = Job(
        output=None if hidden else output_format,
        screen=Screen() if filtering else screen,
        fix=fix,
        unsafe=flags["unsafe_fixes"],
        diff=flags["diff"],
        dialogue=dialogue,
        annotate=flags["annotate"],
        record=flags["update_baseline"],
    )
    tasks = _tasks(targets, job, flags["no_baseline"], problems)
    tally = _run(job, tasks, jobs, problems, err=filtering)

    if flags["statistics"]:
        from formalist.cli.statistics import statistics

        terminal.write(statistics(tally, output_format, screen), err=filtering)
    has_news = tally.severities or tally.fixed or (tally.files and sys.stdout.isatty())
    if output_format == "full" and has_news and not (job.diff or job.record):
        terminal.write(tally.summary(), err=filtering)
    if job.diff and sys.stderr.isatty():
        terminal.note(f"Nothing was written. {tally.summary().strip()}")
    if problems.messages:
        return 2
    return int(tally.fails and not flags["exit_zero"] and not job.record)


def _refuse_clashes(flags: dict[str, bool], output_format: str, piped: bool) -> None:
    def option(name: str) -> str:
        return f"--{name.replace('_', '-')}"

    for first, others in _CLASHES:
        for second in others.split():
            if flags[first] and flags[second]:
                raise click.UsageError(f"{option(first)} cannot be used with {option(second)}")
    if flags["interactive"] and piped:
        raise click.UsageError("--interactive reads your choices from standard input; name a file")
    for name, formats in (
        ("interactive", ("full", "concise")),
        ("diff", ("full", "concise")),
        ("statistics", ("full", "concise", "json")),
    ):
        if flags[name] and output_format not in formats:
            raise click.UsageError(f"{option(name)} has no output in the format {output_format}")


def _tasks(
    targets: Sequence[Target], job: Job, no_baseline: bool, problems: Problems
) -> list[Task]:
    baselines = [target.settings.baseline for target in targets]
    if job.record and not any(baselines) and targets:
        raise click.UsageError(
            "name the file to write, with --baseline FILE or with 'baseline' in the settings"
        )
    if job.record or no_baseline or not any(baselines):
        return [Task(target) for target in targets]
    from formalist.cli.baselines import with_accepted

    return with_accepted(targets, problems)


def _run(
    job: Job, tasks: Sequence[Task], jobs: int | None, problems: Problems, *, err: bool
) -> Tally:
    """Write each file's results as they arrive; with `err`, the findings go to standard error."""
    output = outputs.output_named(job.output or "concise")
    tally = Tally()
    recorded = []
    separator = ""
    terminal.write(output.opening, err=err)
    with closing(check_all(job, tasks, jobs)) as outcomes:
        for outcome in outcomes:
            tally.add(outcome.tally)
            if err and outcome.error:
                # An editor replaces its buffer with the output, so the text must come back.
                outcome.exact = outcome.target.data or b""
            if outcome.exact:
                terminal.write_exactly(outcome.exact)
            if outcome.rendered:
                terminal.write(separator + outcome.rendered, err=err)
                separator = output.separator
            if outcome.entries is not None:
                recorded.append((outcome.target, outcome.entries))
            for note in outcome.notes:
                terminal.note(note)
            if outcome.error:
                problems.add(outcome.error)
            if outcome.stop:
                break
    terminal.write(output.closing(list(problems.messages)), err=err)
    if recorded:
        from formalist.cli.baselines import update_baselines

        update_baselines(recorded)
    return tally
