from sqlalchemy import select

from aliquot.model.api.catalog import (
    Image,
    ImageCreate,
    ImageUpdate,
    Offering,
    OfferingCreate,
    OfferingUpdate,
    Preset,
    PresetCreate,
    PresetUpdate,
    RateChange,
    RegionRate,
)
from aliquot.model.api.common import Name, Page, Ref
from aliquot.model.clock import to_datetime
from aliquot.model.errors import ConflictError, InvalidError
from aliquot.model.quantities import MICRO, format_credits, format_cuda, parse_credits, parse_cuda
from aliquot.server.audit import log as audit
from aliquot.server.catalog import offerings, presets, rates
from aliquot.server.catalog.tables import ImageRow, OfferingRow, PresetRow, RateRow
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.named import get_named, require_free_name
from aliquot.server.db.transaction import Transaction
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router
from aliquot.server.web.updates import apply_update

router = Router("catalog")

# Years on the largest node must still cost an amount that fits 64 bits.
_MAX_RATE = 1_000_000


@router.get("/offerings", Permission.VIEW)
def list_offerings(tx: Transaction, paging: Paging) -> Page[Offering]:
    return paging.page(tx, select(OfferingRow), _offering, OfferingRow.name)


@router.post("/offerings", Permission.MANAGE_CATALOG, status=201)
def create_offering(tx: Transaction, body: OfferingCreate) -> Offering:
    require_free_name(tx.peek_all(OfferingRow), body.name)
    rate, min_cuda = _rate(body.rate), _cuda(body.min_cuda)
    return _offering(
        tx, offerings.create_offering(tx, body.name, body.model, body.vram_mib, rate, min_cuda)
    )


@router.patch("/offerings/{offering}", Permission.MANAGE_CATALOG)
def update_offering(tx: Transaction, offering: Ref, body: OfferingUpdate) -> Offering:
    """A new rate applies to runs admitted from now on."""
    row = get_named(tx, OfferingRow, offering)
    if body.name:
        require_free_name(tx.peek_all(OfferingRow), body.name, row)
        tx.changed(Kind.FLEET, row.id)
    if body.rate is not None:
        rates.set_rate(tx, row, _rate(body.rate))
    changes = apply_update(row, body, nullable={"min_cuda"}, rate=_rate, min_cuda=_cuda)
    if body.cpu_milli_per_card or body.memory_mib_per_card:
        row.sized_by_admin = True
    tx.changed(Kind.RULES, EVERYONE)
    audit.record(tx, "offering.update", row.name, row.id, **changes)
    return _offering(tx, row)


@router.put("/offerings/{offering}/rates/{region}", Permission.MANAGE_CATALOG)
def set_region_rate(tx: Transaction, offering: Ref, region: Name, body: RegionRate) -> Offering:
    """It applies to runs admitted from now on. The region need not have a cluster yet."""
    row = get_named(tx, OfferingRow, offering)
    rates.set_region_rate(tx, row, region, None if body.rate is None else _rate(body.rate))
    tx.changed(Kind.RULES, EVERYONE)
    audit.record(tx, "offering.update", row.name, row.id, region=region, rate=body.rate)
    return _offering(tx, row)


@router.get("/offerings/{offering}/rates", Permission.VIEW)
def list_rate_changes(tx: Transaction, paging: Paging, offering: Ref) -> Page[RateChange]:
    """Every rate that the offering has had, newest first."""
    query = select(RateRow).where(RateRow.offering_id == get_named(tx, OfferingRow, offering).id)
    return paging.page(tx, query, _rate_change, RateRow.id, descending=True)


@router.get("/presets", Permission.VIEW)
def list_presets(tx: Transaction, paging: Paging) -> Page[Preset]:
    return paging.page(tx, select(PresetRow), _preset, PresetRow.name)


@router.post("/presets", Permission.MANAGE_CATALOG, status=201)
def create_preset(tx: Transaction, body: PresetCreate) -> Preset:
    return _preset(tx, presets.create_preset(tx, body))


@router.patch("/presets/{preset}", Permission.MANAGE_CATALOG)
def update_preset(tx: Transaction, preset: Ref, body: PresetUpdate) -> Preset:
    """Sessions keep the size that they were asked for with."""
    row = get_named(tx, PresetRow, preset)
    changes = apply_update(row, body, nullable={"cpu_milli", "memory_mib"})
    if body.default:
        presets.make_default(tx, row)
    audit.record(tx, "preset.update", row.name, row.id, **changes)
    return _preset(tx, row)


@router.delete("/presets/{preset}", Permission.MANAGE_CATALOG)
def delete_preset(tx: Transaction, preset: Ref) -> None:
    row = get_named(tx, PresetRow, preset)
    if row.default:
        raise ConflictError(f"{row.name} is the default preset: make another the default first.")
    tx.delete(row)
    audit.record(tx, "preset.delete", row.name, row.id)


@router.get("/images", Permission.VIEW)
def list_images(tx: Transaction, paging: Paging) -> Page[Image]:
    return paging.page(tx, select(ImageRow), _image, ImageRow.name)


@router.post("/images", Permission.MANAGE_CATALOG, status=201)
def create_image(tx: Transaction, body: ImageCreate) -> Image:
    require_free_name(tx.peek_all(ImageRow), body.name)
    row = tx.add(ImageRow(id=tx.new_id("img"), **dict(body, min_cuda=_cuda(body.min_cuda))))
    if body.default:
        presets.make_default(tx, row)
    audit.record(tx, "image.create", row.name, row.id, reference=row.reference)
    return _image(tx, row)


@router.patch("/images/{image}", Permission.MANAGE_CATALOG)
def update_image(tx: Transaction, image: Ref, body: ImageUpdate) -> Image:
    row = get_named(tx, ImageRow, image)
    changes = apply_update(row, body, nullable={"min_cuda"}, min_cuda=_cuda)
    if body.default:
        presets.make_default(tx, row)
    audit.record(tx, "image.update", row.name, row.id, **changes)
    return _image(tx, row)


@router.delete("/images/{image}", Permission.MANAGE_CATALOG)
def delete_image(tx: Transaction, image: Ref) -> None:
    row = get_named(tx, ImageRow, image)
    tx.delete(row)
    audit.record(tx, "image.delete", row.name, row.id)


def _rate(text: str) -> int:
    if (rate := parse_credits(text)) > _MAX_RATE * MICRO:
        raise InvalidError(f"A rate can be at most {_MAX_RATE:,} credits an hour.")
    return rate


def _cuda(version: str | None) -> int:
    return parse_cuda(version) if version else 0


def _offering(_tx: Transaction, row: OfferingRow) -> Offering:
    return Offering(
        id=row.id,
        name=row.name,
        model=row.model,
        vram_mib=row.vram_mib,
        rate=format_credits(row.rate),
        region_rates={
            name: format_credits(row.region_rates[name]) for name in sorted(row.region_rates)
        },
        spot_factor=row.spot_factor,
        min_cuda=format_cuda(row.min_cuda) if row.min_cuda else None,
        cpu_milli_per_card=row.cpu_milli_per_card,
        memory_mib_per_card=row.memory_mib_per_card,
        enabled=row.enabled,
        simulated=row.simulated,
    )


def _rate_change(_tx: Transaction, row: RateRow) -> RateChange:
    rate = None if row.rate is None else format_credits(row.rate)
    return RateChange(region=row.region, rate=rate, since=to_datetime(row.since))


def _preset(_tx: Transaction, row: PresetRow) -> Preset:
    return Preset.model_validate(row, from_attributes=True)


def _image(_tx: Transaction, row: ImageRow) -> Image:
    return Image(
        id=row.id,
        name=row.name,
        reference=row.reference,
        description=row.description,
        min_cuda=format_cuda(row.min_cuda) if row.min_cuda else None,
        default=row.default,
    )
