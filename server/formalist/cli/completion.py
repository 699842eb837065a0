import click
from click.shell_completion import BashComplete, FishComplete, ZshComplete

from formalist.cli import terminal

_SHELLS = {"bash": BashComplete, "zsh": ZshComplete, "fish": FishComplete}


@click.command("completion")
@click.argument("shell", type=click.Choice(list(_SHELLS)))
@click.pass_context
def command(context: click.Context, shell: str) -> None:
    """Print the script that completes commands in a shell.

    For bash, add this line to ~/.bashrc: eval "$(formalist completion bash)"
    """
    root = context.find_root().command
    terminal.write(_SHELLS[shell](root, {}, "formalist", "_FORMALIST_COMPLETE").source() + "\n")
