"""A group that imports only the subcommand that is run."""

from collections.abc import Mapping
from importlib import import_module

import click


class LazyGroup(click.Group):
    def __init__(self, name: str, help: str, table: Mapping[str, str], default: str = "") -> None:
        """`table` gives each subcommand as "module:attribute" within the builder."""
        super().__init__(name, help=help)
        self._table = table
        self._default = default

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        is_unnamed = not args or (args[0].startswith("--") and args[0] not in ctx.help_option_names)
        use_default = self._default and is_unnamed and not ctx.resilient_parsing
        return super().parse_args(ctx, [self._default, *args] if use_default else args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._table)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._table:
            return None
        module, _, attribute = self._table[cmd_name].partition(":")
        command: click.Command = getattr(import_module(f"formalist_builder.{module}"), attribute)
        return command
