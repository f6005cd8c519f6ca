"""The name, logo and colour of the console, mails and invoices."""

from pathlib import Path
from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import clearable, connect
from aliquot.client._values import Clear
from aliquot.model.api.branding import MAX_LOGO_BYTES, Branding

app = typer.Typer()


@app.command()
def show() -> None:
    """Show the branding."""
    with connect() as client:
        _print(client.branding.get())


@app.command("set")
def set_branding(
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="The platform's.")] = None,
    color: Annotated[
        str | None, typer.Option("--color", "--colour", metavar="HEX", help="Such as 8c1515.")
    ] = None,
    logo: Annotated[
        str | None, typer.Option(metavar="FILE", help="PNG, JPEG, WebP or GIF.")
    ] = None,
) -> None:
    """Change the branding. The value none brings back Aliquot's own."""
    with connect() as client:
        _print(
            client.branding.update(
                name=clearable(name), color=clearable(color), logo=_content(clearable(logo))
            )
        )


def _content(file: str | Clear | None) -> bytes | Clear | None:
    if not isinstance(file, str):
        return file
    with Path(file).open("rb") as stream:
        return stream.read(MAX_LOGO_BYTES + 1)


def _print(brand: Branding) -> None:
    fields = {"Name": brand.name, "Colour": brand.color, "Logo": text.yes(bool(brand.logo))}
    output.details(brand, fields)
