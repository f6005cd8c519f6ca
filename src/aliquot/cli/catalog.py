"""Offerings, presets and images."""

from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import MakeDefault, Name, clearable, connect
from aliquot.client import Offering
from aliquot.model.api.catalog import Tier

offering_app = typer.Typer()
preset_app = typer.Typer()
image_app = typer.Typer()

_SHARES = {"S": "1/16", "M": "1/8", "L": "1/4", "XL": "1/2", "exclusive": "whole", "cpu": "none"}
_RATE = "Credits an hour for a whole card."

MinCuda = Annotated[
    str | None, typer.Option(metavar="VERSION", help="The oldest CUDA it works with, or none.")
]
PresetCpu = Annotated[
    str | None, typer.Option(metavar="N", help="CPUs; none means the tier's share of a card's.")
]
PresetMemory = Annotated[
    str | None, typer.Option(metavar="SIZE", help="Main memory; none means the tier's share.")
]
Description = Annotated[str | None, typer.Option(metavar="TEXT", help="Shown in the list.")]


@offering_app.command("list")
def list_offerings() -> None:
    """List card models, with their hourly rate and what a card comes with."""
    with connect() as client:
        output.listing(
            client.offerings.list(),
            {
                "NAME": lambda offering: offering.name,
                "VRAM": lambda offering: text.size(offering.vram_mib),
                "RATE": lambda offering: offering.rate + _region_rates(offering),
                "SPOT": lambda offering: f"×{offering.spot_factor:g}",
                "CPU": lambda offering: f"{offering.cpu_milli_per_card / 1000:g}",
                "MEMORY": lambda offering: text.size(offering.memory_mib_per_card),
                "CUDA": lambda offering: offering.min_cuda,
                "MODEL": _model,
            },
            "No offerings: they appear when a node first reports its cards.",
        )


@offering_app.command("create")
def create_offering(
    name: Name,
    model: Annotated[str, typer.Option(metavar="TEXT", help="As the driver reports it.")],
    vram: Annotated[str, typer.Option(metavar="SIZE", help="Of one card.")],
    rate: Annotated[str, typer.Option(metavar="N", help=_RATE)],
    min_cuda: MinCuda = None,
) -> None:
    """Price a card model before its cards arrive."""
    with connect() as client:
        _print_offering(
            client.offerings.create(name, model=model, vram=vram, rate=rate, min_cuda=min_cuda)
        )


@offering_app.command("update")
def update_offering(
    offering: Name,
    rate: Annotated[str | None, typer.Option(metavar="N", help=_RATE)] = None,
    spot_factor: Annotated[
        float | None, typer.Option(metavar="N", help="The part of it that spot pays, such as 0.3.")
    ] = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="A new name.")] = None,
    min_cuda: MinCuda = None,
    cpu_per_card: Annotated[
        str | None, typer.Option(metavar="N", help="CPUs that come with a whole card.")
    ] = None,
    memory_per_card: Annotated[
        str | None, typer.Option(metavar="SIZE", help="Main memory that comes with one.")
    ] = None,
    enabled: Annotated[
        bool | None, typer.Option("--enable/--disable", help="Whether new runs may use it.")
    ] = None,
) -> None:
    """Change an offering. Runs that have started keep their price."""
    with connect() as client:
        changed = client.offerings.update(
            offering,
            name=name,
            rate=rate,
            spot_factor=spot_factor,
            min_cuda=clearable(min_cuda),
            cpu_per_card=cpu_per_card,
            memory_per_card=memory_per_card,
            enabled=enabled,
        )
    _print_offering(changed)


@offering_app.command("set-rate")
def set_region_rate(
    offering: Name,
    rate: Annotated[str, typer.Argument(metavar="RATE", help=f"{_RATE} none removes it.")],
    region: Annotated[str, typer.Option(metavar="NAME", help="As `cluster list` shows it.")],
) -> None:
    """Give one region a rate of its own."""
    with connect() as client:
        _print_offering(client.offerings.set_region_rate(offering, region, clearable(rate) or rate))
        if region.casefold() not in {each.region.casefold() for each in client.clusters.list()}:
            output.note(f"No cluster is in the region {region} yet.")


@offering_app.command("rates")
def list_rates(offering: Name) -> None:
    """List every rate that an offering has had, newest first."""
    with connect() as client:
        output.listing(
            client.offerings.rates(offering),
            {
                "SINCE": lambda change: text.moment(change.since),
                "REGION": lambda change: change.region,
                "RATE": lambda change: change.rate or "the offering's own",
            },
            "No rates.",
        )


@preset_app.command("list")
def list_presets() -> None:
    """List the sizes that --preset takes."""
    rank = {tier: place for place, tier in enumerate(_SHARES)}
    with connect() as client:
        output.listing(
            sorted(client.presets.list(), key=lambda preset: rank.get(preset.tier, len(rank))),
            {
                "NAME": lambda preset: preset.name,
                "CARD": lambda preset: _SHARES.get(preset.tier, preset.tier),
                "CPU": lambda preset: text.cpus(preset.cpu_milli) or "in proportion",
                "MEMORY": lambda preset: text.size(preset.memory_mib) or "in proportion",
                "DEFAULT": lambda preset: "yes" if preset.default else None,
            },
            "No presets.",
        )


@preset_app.command("create")
def create_preset(
    name: Name,
    tier: Annotated[Tier, typer.Option(help="Its share of a card.")],
    cpu: PresetCpu = None,
    memory: PresetMemory = None,
    default: MakeDefault = False,
) -> None:
    """Add a preset."""
    with connect() as client:
        made = client.presets.create(name, tier=tier, cpu=cpu, memory=memory, default=default)
    output.result(made, f"Created preset {made.name}.")


@preset_app.command("update")
def update_preset(
    name: Name, cpu: PresetCpu = None, memory: PresetMemory = None, default: MakeDefault = False
) -> None:
    """Change a preset."""
    with connect() as client:
        changed = client.presets.update(
            name, cpu=clearable(cpu), memory=clearable(memory), default=default
        )
    output.result(changed, f"Updated preset {changed.name}.")


@preset_app.command("delete")
def delete_preset(name: Name) -> None:
    """Remove a preset."""
    with connect() as client:
        client.presets.delete(name)
    output.done(f"Deleted preset {name}.")


@image_app.command("list")
def list_images() -> None:
    """List the images that --image takes by name."""
    with connect() as client:
        output.listing(
            client.images.list(),
            {
                "NAME": lambda image: image.name,
                "REFERENCE": lambda image: image.reference,
                "CUDA": lambda image: image.min_cuda,
                "DEFAULT": lambda image: "yes" if image.default else None,
                "DESCRIPTION": lambda image: image.description,
            },
            "No images.",
        )


@image_app.command("create")
def create_image(
    name: Name,
    reference: Annotated[str, typer.Argument(metavar="REFERENCE", help="Where to pull it from.")],
    description: Description = None,
    min_cuda: MinCuda = None,
    default: MakeDefault = False,
) -> None:
    """Add an image to the catalog."""
    with connect() as client:
        made = client.images.create(
            name, reference, description=description, min_cuda=min_cuda, default=default
        )
    output.result(made, f"Created image {made.name}.")


@image_app.command("update")
def update_image(
    name: Name,
    reference: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Where to pull it from.")
    ] = None,
    description: Description = None,
    min_cuda: MinCuda = None,
    default: Annotated[bool | None, typer.Option(help="Whether it is the default.")] = None,
) -> None:
    """Change an image."""
    with connect() as client:
        changed = client.images.update(
            name,
            reference=reference,
            description=description,
            min_cuda=clearable(min_cuda),
            default=default,
        )
    output.result(changed, f"Updated image {changed.name}.")


@image_app.command("delete")
def delete_image(name: Name) -> None:
    """Remove an image from the catalog."""
    with connect() as client:
        client.images.delete(name)
    output.done(f"Deleted image {name}.")


def _model(offering: Offering) -> str:
    return text.labelled(
        offering.model, simulated=offering.simulated, disabled=not offering.enabled
    )


def _print_offering(offering: Offering) -> None:
    price = text.price(offering.rate) + _region_rates(offering)
    output.result(
        offering,
        f"{offering.name}: each {_model(offering)} is {price}.",
        f"Spot sessions pay {offering.spot_factor:g} of that.",
    )


def _region_rates(offering: Offering) -> str:
    return "".join(f", {rate} in {region}" for region, rate in offering.region_rates.items())
