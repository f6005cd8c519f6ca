import base64

from aliquot.model.api.branding import Branding, BrandingUpdate
from aliquot.server.audit import log as audit
from aliquot.server.branding.brand import current_brand
from aliquot.server.branding.logo import as_png
from aliquot.server.branding.tables import BrandingRow
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("branding")


@router.get("/branding", None)
def get_branding(tx: Transaction) -> Branding:
    """Public, since the sign-in page shows it."""
    brand = current_brand(tx)
    logo = brand.logo_png and f"data:image/png;base64,{base64.b64encode(brand.logo_png).decode()}"
    return Branding(name=brand.name, color=brand.color, logo=logo or None)


@router.patch("/branding", Permission.MANAGE_PLATFORM)
def update_branding(database: Database, caller: Caller, body: BrandingUpdate) -> Branding:
    png = None if body.logo is None else as_png(body.logo)
    changes = body.model_dump(exclude_unset=True, exclude={"logo"})
    with database.write() as tx:
        tx.actor = caller.email
        row = tx.first(BrandingRow) or tx.add(BrandingRow(id=1))
        for field, value in changes.items():
            setattr(row, field, value)
        if "logo" in body.model_fields_set:
            row.logo_png, changes["logo"] = png, png is not None
        audit.record(tx, "branding.update", "branding", "branding", **changes)
        return get_branding(tx)
