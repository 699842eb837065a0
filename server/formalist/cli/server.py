import click


@click.command("server")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # Some clients add it.
def command() -> None:
    """Run the language server on standard input and output."""
    from formalist.lsp import serve

    serve()
