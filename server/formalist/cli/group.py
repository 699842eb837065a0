"""The `formalist` command. It imports only the subcommand that is run."""

import gc
import io
import os
import sys
from importlib import import_module

import click

from formalist.cli import terminal
from formalist.errors import FormalistError
from formalist.version import VERSION

_COMMANDS = ("check", "score", "word", "report", "rule", "lexicon", "server", "completion")
_BUILDER_COMMANDS = {
    "build": "Learn a lexicon and models from your own corpus.",
    "evaluate": "Measure the lexicon, the models and the rules.",
}
_CLOSED_PIPE = 141
_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_COMMANDS, *_BUILDER_COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _BUILDER_COMMANDS:
            # Enough to list it. The builder itself takes seconds to import.
            return click.Command(cmd_name, help=_BUILDER_COMMANDS[cmd_name])
        return _load(f"formalist.cli.{cmd_name}") if cmd_name in _COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = args[0]
        if name in _BUILDER_COMMANDS:
            return name, _load(f"formalist_builder.commands.{name}"), args[1:]
        if name not in _COMMANDS and not name.startswith("-") and not ctx.resilient_parsing:
            from formalist.settings.layer import unknown

            if os.path.exists(name):  # noqa: PTH110
                ctx.fail(terminal.visible(f"name a command first: formalist check {name}"))
            ctx.fail(unknown("command", name, self.list_commands(ctx)))
        tune_for_short_jobs()
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> int:
        # Click would turn both into status 1, which here means that there are findings.
        try:
            status: int | None = super().invoke(ctx)
        except KeyboardInterrupt:
            return _INTERRUPTED
        except BrokenPipeError:
            return _CLOSED_PIPE
        return status if isinstance(status, int) else 0


def _load(module: str) -> click.Command:
    command: click.Command = import_module(module).command
    return command


def tune_for_short_jobs() -> None:
    # Our arrays are too small to repay the time that OpenBLAS takes to start its threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Checking makes many objects and few cycles, so frequent collections find nothing.
    gc.set_threshold(1_000_000)


def _show_version(context: click.Context, _option: click.Parameter, wanted: bool) -> None:
    if wanted and not context.resilient_parsing:
        from formalist.manifest import data_version

        terminal.write(f"formalist {VERSION} (data {data_version()})\n")
        context.exit()


@click.group(
    "formalist",
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version, and that of the data.",
)
def command() -> None:
    """Find informal English in formal writing.

    To see what it does, run: formalist check --sample
    """


def run() -> int:
    """Run the command in `sys.argv`, and return its exit status."""
    terminal.prepare_streams()
    try:
        status: int = command.main(prog_name="formalist", standalone_mode=False)
    except click.ClickException as error:
        shown = io.StringIO()
        error.show(shown)
        for line in shown.getvalue().rstrip("\n").split("\n"):
            terminal.note(line)
        return error.exit_code
    except click.Abort:
        return _INTERRUPTED
    except FormalistError as error:
        terminal.complain(error)
    except ModuleNotFoundError as error:
        if not _is_builder_extra(error.name or ""):
            raise
        terminal.complain(
            f"this needs {error.name}, which is part of the builder extra; "
            'in the Formalist source folder, run: pip install ".[builder]"'
        )
    except OSError as error:
        terminal.complain(f"{error.filename}: {error.strerror}" if error.filename else error)
    except MemoryError:
        terminal.complain(f"out of memory in '{' '.join(sys.argv[1:2])}'; give it less at a time")
    else:
        return status
    return 2


def _is_builder_extra(module: str) -> bool:
    extras = ("dask", "distributed", "matplotlib", "pyarrow", "scipy", "sklearn", "spacy")
    return module.partition(".")[0] in (*extras, "joblib", "psutil", "rich", "threadpoolctl", "tlz")
