import click

from formalist.cli import terminal
from formalist.cli.encoding import as_mapping, to_json
from formalist.cli.options import complete_rule, output_format_option, screen_option
from formalist.cli.terminal import Screen
from formalist.errors import FormalistError
from formalist.rules.catalogue import RULES, Rule
from formalist.settings import profile_names, settings_from
from formalist.settings.layer import unknown


@click.command("rule")
@click.argument("name", required=False, shell_complete=complete_rule)
@output_format_option("text", "json")
@screen_option
def command(name: str | None, output_format: str, screen: Screen) -> None:
    """Explain a rule, or list them all."""
    if name is not None and name.lower() not in RULES:
        raise FormalistError(unknown("rule", name, RULES))
    rules = [RULES[name.lower()]] if name else list(RULES.values())
    if output_format == "json":
        described = [{**as_mapping(rule), "profiles": _profiles_with(rule)} for rule in rules]
        terminal.write(to_json(described) + "\n")
    elif name:
        terminal.write(_explanation(rules[0], screen))
    else:
        terminal.write("".join(_row(rule, screen) for rule in rules))


def _profiles_with(rule: Rule) -> list[str]:
    return [
        name
        for name in profile_names()
        if rule.name in settings_from({"profile": name}).policy.rules
    ]


def _row(rule: Rule, screen: Screen) -> str:
    profiles = _profiles_with(rule)
    used = "on" if "standard" in profiles else ", ".join(profiles) or "off"
    name = rule.name.ljust(max(map(len, RULES)))
    return f"{screen.paint(name, bold=True)}  {used:8}  {rule.summary}\n"


def _explanation(rule: Rule, screen: Screen) -> str:
    profiles = _profiles_with(rule)
    switch, key = ("off", "ignore") if "standard" in profiles else ("on", "extend-select")
    return (
        f"{screen.paint(rule.name, bold=True)}\n{rule.summary}.\n\n"
        f"  Flagged    {screen.paint(rule.example, 'yellow')}\n"
        f"  Rewritten  {screen.paint(rule.rewritten, 'green')}\n"
        f"  Severity   {rule.severity}\n"
        f"  Profiles   {', '.join(profiles) or 'none'}\n\n"
        f'To switch it {switch}, put this in .formalist.toml:\n  {key} = ["{rule.name}"]\n'
        f"To pass one line, add a comment in the document's own syntax:\n"
        f"  <!-- formalist: ignore {rule.name} -->\n"
    )
