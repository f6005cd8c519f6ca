"""The tiers, and the presets that an installation begins with."""

from fractions import Fraction

from aliquot.model.api.catalog import PresetCreate
from aliquot.server.audit import log as audit
from aliquot.server.catalog.tables import ImageRow, PresetRow
from aliquot.server.db.named import require_free_name
from aliquot.server.db.transaction import Transaction

SHARES = {
    "cpu": Fraction(0),
    "S": Fraction(1, 16),
    "M": Fraction(1, 8),
    "L": Fraction(1, 4),
    "XL": Fraction(1, 2),
    "exclusive": Fraction(1),
}

_FIRST_DEFAULT = "L"


def create_preset(tx: Transaction, new: PresetCreate) -> PresetRow:
    require_free_name(tx.peek_all(PresetRow), new.name)
    preset = tx.add(PresetRow(id=tx.new_id("pre"), **dict(new)))
    if new.default:
        make_default(tx, preset)
    audit.record(tx, "preset.create", preset.name, preset.id, **dict(new))
    return preset


def create_first_presets(tx: Transaction) -> None:
    for tier in SHARES:
        new = {"name": tier, "tier": tier, "default": tier == _FIRST_DEFAULT}
        create_preset(tx, PresetCreate.model_validate(new))


def make_default(tx: Transaction, chosen: PresetRow | ImageRow) -> None:
    for row in (*tx.all(PresetRow), *tx.all(ImageRow)):
        if type(row) is type(chosen):
            row.default = row is chosen
