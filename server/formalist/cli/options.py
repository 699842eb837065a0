"""The options that several commands share."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from formalist.cli.terminal import Screen
from formalist.formats import FORMATS
from formalist.rules.catalogue import RULES
from formalist.settings import Settings, profile_names, settings_for

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


class _NamedPath(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        # An unset shell variable would otherwise stand for the whole current folder.
        if value == "":
            self.fail("the path is empty", param, ctx)
        return super().convert(value, param, ctx)


# Click would refuse an unreadable path for the whole run, where we report it and go on.
ANY_PATH = _NamedPath(readable=False, allow_dash=True, path_type=Path)

_SETTING_OPTIONS = ("profile", "select", "extend_select", "ignore", "spelling", "data", "baseline")


class SettingsOptions:
    """What the command line says about settings. Call it for the settings of a path."""

    def __init__(self, overrides: Mapping[str, object], files: Sequence[Path] | None) -> None:
        self._overrides = overrides
        self._files = files

    def __call__(self, path: Path | None) -> Settings:
        return settings_for(path, self._overrides, files=self._files, origin="command line")


def _all_of(*decorators: Decorator) -> Decorator:
    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def _gather_settings(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def gathered(*, config: Path | None, isolated: bool, **options: Any) -> Any:
        given = {name.replace("_", "-"): options.pop(name, None) for name in _SETTING_OPTIONS}
        overrides = {key: value for key, value in given.items() if value}
        settings_of = SettingsOptions(overrides, [config] if config else [] if isolated else None)
        # A fault in the options stops the run before any file is touched.
        settings_of(None)
        return function(settings_of=settings_of, **options)

    return gathered


def complete_rule(_context: click.Context, _option: click.Parameter, typed: str) -> list[str]:
    earlier, comma, last = typed.rpartition(",")
    return [earlier + comma + name for name in RULES if name.startswith(last)]


def _rules_option(name: str, description: str) -> Decorator:
    return click.option(
        name, multiple=True, metavar="RULES", shell_complete=complete_rule, help=description
    )


def _complete_profile(_context: click.Context, _option: click.Parameter, typed: str) -> list[str]:
    return [name for name in profile_names() if name.startswith(typed)]


rule_options = _all_of(
    click.option(
        "--profile",
        metavar="NAME",
        shell_complete=_complete_profile,
        help=f"The kind of writing: {', '.join(profile_names())}.",
    ),
    _rules_option("--select", "Use these rules only (comma-separated, or 'all')."),
    _rules_option("--extend-select", "Use these rules as well."),
    _rules_option("--ignore", "Do not use these rules."),
    click.option(
        "--spelling",
        type=click.Choice(["auto", "british", "american"], case_sensitive=False),
        help="The spelling of suggestions. By default it follows the document.",
    ),
)

settings_options = _all_of(
    click.option(
        "--data",
        type=ANY_PATH,
        metavar="DIR",
        help="Use what 'formalist build' wrote in place of the shipped data.",
    ),
    click.option(
        "--config", type=ANY_PATH, metavar="FILE", help="Read this settings file and no other."
    ),
    click.option("--isolated", is_flag=True, help="Read no settings file."),
    _gather_settings,
)

format_option = click.option(
    "--format",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    metavar="NAME",
    help=f"Read files as this, whatever their extension: {', '.join(FORMATS)}.",
)

screen_option = click.option(
    "--color",
    "screen",
    type=click.Choice(["auto", "always", "never"]),
    default="auto",
    callback=lambda _context, _option, when: Screen.of(sys.stdout, when),
    help="When to use colour. 'auto' respects NO_COLOR.",
)


def output_format_option(*names: str) -> Decorator:
    return click.option(
        "--output-format",
        type=click.Choice(names, case_sensitive=False),
        default=names[0],
        show_default=True,
    )
