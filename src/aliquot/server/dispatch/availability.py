"""Each size that a user could ask for, and how many of it there is room for."""

from aliquot.model.api.fleet_map import Availability
from aliquot.model.errors import AliquotError, InvalidError
from aliquot.scheduler.values import Request, Shape, Tenant
from aliquot.server.catalog.presets import SHARES
from aliquot.server.catalog.tables import OfferingRow, PresetRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.dispatch.dispatcher import Dispatcher
from aliquot.server.sessions.sizes import size_of_preset
from aliquot.server.sessions.tables import Needs
from aliquot.server.sessions.terms import shape_for
from aliquot.server.sessions.views import option_fields
from aliquot.server.tenancy.tree import group_for, target_of
from aliquot.server.web.caller import Caller


def availability(
    dispatcher: Dispatcher, tx: Transaction, caller: Caller, group: str | None
) -> list[Availability]:
    group_id = group_for(tx, caller, target_of(tx, caller.user_id), group).id
    tenant = Tenant(caller.organization_id, group_id, caller.user_id)
    choices = _choices(tx, tenant)
    with dispatcher.snapshot(tx) as snapshot:
        snapshot.learn_tenants(tx, [tenant])
        return [
            Availability(
                preset=preset.name,
                **option_fields(shape.options[0]),
                simulated=bool(offering and offering.simulated),
                free=snapshot.scheduler.room_for(Request("", shape, tx.now, tenant), tx.now),
            )
            for preset, offering, shape in choices
        ]


def _choices(tx: Transaction, tenant: Tenant) -> list[tuple[PresetRow, OfferingRow | None, Shape]]:
    """Smallest first, then cheapest. Left out is what the fleet or a policy could never allow."""
    presets = sorted(tx.peek_all(PresetRow), key=lambda row: (SHARES[row.tier], row.name))
    offerings = sorted(tx.peek_all(OfferingRow), key=lambda row: (row.rate, row.name))
    choices = []
    refusal: AliquotError | None = None
    for preset in presets:
        size = size_of_preset(preset)
        for offering in [*offerings] if size.gpus else [None]:
            needs = Needs(size=size.model_copy(update={"offering_id": offering and offering.id}))
            try:
                choices.append((preset, offering, shape_for(tx, tenant.user, tenant.group, needs)))
            except InvalidError:
                continue
            except AliquotError as error:
                refusal = error
    if refusal and not choices:
        raise refusal
    return choices
