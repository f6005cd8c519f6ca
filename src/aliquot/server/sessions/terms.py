"""What the scheduler is asked for a session, under today's catalog, fleet and policies."""

from dataclasses import replace

from aliquot.model.clock import SECOND
from aliquot.model.errors import AliquotError, ConflictError, ForbiddenError, InvalidError
from aliquot.scheduler.values import Request, Shape, Tenant
from aliquot.server.catalog.references import is_allowed
from aliquot.server.catalog.tables import ImageRow
from aliquot.server.db.transaction import Transaction, cached
from aliquot.server.fleet.inventory import node_kinds
from aliquot.server.fleet.tables import ClusterRow, NodePoolRow, node_id
from aliquot.server.identity.tables import UserRow
from aliquot.server.policies.resolution import UNLIMITED, Rules, rules_for
from aliquot.server.sessions import gangs
from aliquot.server.sessions.feasibility import NEVER_FITS, feasible_options
from aliquot.server.sessions.pricing import (
    at_spot_prices,
    in_plan,
    priced_by_region,
    require_not_suspended,
)
from aliquot.server.sessions.quotas import excess, quotas_for
from aliquot.server.sessions.tables import Needs, SessionRow
from aliquot.server.storage.tables import VolumeRow
from aliquot.server.storage.volumes import home_size, homes_of, pool_in, volumes_of
from aliquot.server.tenancy.tree import target_of
from aliquot.server.workspaces.lookup import require_within_budget


def request_for(tx: Transaction, session: SessionRow) -> Request:
    """Raises the reason if, as things stand, the session could never be admitted."""
    owner_id, group_id = session.owner_id, session.group_id
    rules = rules_for(tx, owner_id, group_id)
    shape = shape_for(tx, owner_id, group_id, session.needs)
    if session.workspace_id and any(option.price_per_hour for option in shape.options):
        require_within_budget(tx, session.workspace_id)
    if session.avoid_nodes:
        shape = replace(shape, avoid_nodes=frozenset(session.avoid_nodes))
    cap_seconds = rules.limit("max_runtime_seconds")
    caps = (session.max_runtime_ms, cap_seconds and cap_seconds * SECOND)
    highest = rules.limit("max_priority")
    return Request(
        id=session.id,
        shape=shape,
        queued_at=session.queued_at,
        tenant=Tenant(session.organization_id, group_id, owner_id),
        priority=session.priority if highest is None else min(session.priority, highest),
        max_runtime_ms=min(filter(None, caps), default=None),
        quotas=quotas_for(tx, owner_id, group_id),
        spot=session.needs.spot,
        serial=session.serial,
    )


@cached
def shape_for(tx: Transaction, user_id: str, group_id: str, needs: Needs) -> Shape:
    rules = rules_for(tx, user_id, group_id)
    organization_id = target_of(tx, user_id).organization_id
    require_not_suspended(tx, organization_id)
    _require_allowed_image(tx, rules, needs.named_image)
    pools = rules.usable_pools
    if needs.spot:
        pools |= {pool.id for pool in tx.peek_all(NodePoolRow)}
    if needs.node_pool_id:
        pools &= {needs.node_pool_id}
        if not pools:
            raise InvalidError(
                "The node pool that it asks for was deleted, or is no longer open to you.",
                NEVER_FITS,
            )
    volumes = _named_volumes(tx, user_id, needs)
    homes = homes_of(tx, user_id)
    clusters = _clusters_for(tx, user_id, needs, volumes)
    kinds = [k for k in node_kinds(tx) if k.cluster_id in clusters and k.pool_id in pools]
    try:
        if not kinds:
            raise InvalidError("There is no node that you can use.", NEVER_FITS)
        options = feasible_options(tx, needs, [kind.capability for kind in kinds])
        options = gangs.options_with_room(tx, needs.members, options, kinds)
    except InvalidError as error:
        raise _with_cluster_hint(tx, error, needs, clusters) from None
    options = priced_by_region(tx, needs, in_plan(tx, organization_id, options), kinds)
    options = at_spot_prices(tx, options) if needs.spot else options

    quotas = quotas_for(tx, user_id, group_id)
    over = {
        option: next(filter(None, (excess(q, option.amounts(needs.members)) for q in quotas)), None)
        for option in options
    }
    if all(over.values()):
        raise InvalidError(over[options[0]] or "", "over_quota")
    near = (homes[cluster] for cluster in clusters if cluster in homes)
    mounted = [*volumes, *(home for home in near if not gangs.leaves_home(tx, needs, home))]
    gangs.require_mountable(tx, needs, mounted)
    return Shape(
        options=tuple(option for option in options if not over[option]),
        members=needs.members,
        together=needs.together,
        clusters=frozenset(clusters),
        pools=pools,
        nodes=_pinned_nodes(mounted),
    )


def _require_allowed_image(tx: Transaction, rules: Rules, image: str | None) -> None:
    patterns = rules.fields["allowed_images"].value
    if image is None or patterns == UNLIMITED:
        return
    if not is_allowed(image, patterns, [row.reference for row in tx.peek_all(ImageRow)]):
        allowed = ", ".join(patterns) or "only the default image"
        raise InvalidError(
            f"Policy does not allow {image}; it allows {allowed}.", "image_not_allowed"
        )


def _named_volumes(tx: Transaction, user_id: str, needs: Needs) -> list[VolumeRow]:
    mountable = {volume.id: volume for volume in volumes_of(tx, user_id)}
    if not mountable.keys() >= set(needs.volume_ids):
        raise ConflictError("One of its volumes is no longer yours to mount.", "volume_unavailable")
    volumes = [mountable[id_] for id_ in needs.volume_ids]
    for volume in volumes:
        if volume.state == "failed":
            raise ConflictError(
                f"The volume {volume.name} cannot be used: {volume.message}", "volume_unavailable"
            )
    return volumes


def _clusters_for(
    tx: Transaction, user_id: str, needs: Needs, volumes: list[VolumeRow]
) -> list[str]:
    homes = homes_of(tx, user_id)
    required = {volume.cluster_id for volume in volumes} | {needs.cluster_id} - {None}
    if len(required) > 1:
        raise InvalidError("A session runs in one cluster, and its volumes must all be there.")
    in_reach = {
        cluster.id: cluster
        for cluster in tx.peek_all(ClusterRow)
        if needs.region is None or needs.region.casefold() == cluster.region.casefold()
    }
    if needs.region and not (in_reach and required <= in_reach.keys()):
        holding = " that holds its volumes" if in_reach else ""
        raise InvalidError(f"The region {needs.region!r} has no cluster{holding}.", NEVER_FITS)
    wanted = required or [id_ for id_ in homes if id_ in in_reach][:1]
    allowed: list[str] = []
    refusal: AliquotError = InvalidError("No cluster has reported a node yet.", NEVER_FITS)
    for cluster in in_reach.values():
        if cluster.facts and (cluster.id in wanted or not wanted):
            try:
                _require_open(tx, cluster, user_id, needs, has_home=cluster.id in homes)
                allowed.append(cluster.id)
            except AliquotError as error:
                refusal = error
    if not allowed:
        raise refusal
    return allowed


def _require_open(
    tx: Transaction, cluster: ClusterRow, user_id: str, needs: Needs, has_home: bool
) -> None:
    facts = cluster.facts
    if facts and facts.admins_only and not tx.peek(UserRow, user_id).has_every_permission:
        raise ForbiddenError(
            f"The cluster {cluster.name} does not keep users apart, so it runs only platform "
            "admins' sessions unless it is started with --trust-users.",
            "admins_only",
        )
    if facts and needs.named_image and not facts.runs_images:
        raise InvalidError(
            f"The cluster {cluster.name} uses the {facts.runtime} runtime, which runs no images.",
            NEVER_FITS,
        )
    if not has_home:
        user = target_of(tx, user_id)
        home_size(tx, user, pool_in(tx, user, cluster.id))


def _pinned_nodes(volumes: list[VolumeRow]) -> frozenset[str] | None:
    nodes = {node_id(volume.cluster_id, volume.node) for volume in volumes if volume.node}
    if len(nodes) > 1:
        raise InvalidError("Its volumes are tied to different nodes.", NEVER_FITS)
    return frozenset(nodes) or None


def _with_cluster_hint(
    tx: Transaction, error: InvalidError, needs: Needs, clusters: list[str]
) -> InvalidError:
    if needs.cluster_id or len(clusters) > 1 or len(tx.peek_all(ClusterRow)) == 1:
        return error
    name = tx.peek(ClusterRow, clusters[0]).name
    hint = f"in {name}, where your volumes are; --cluster chooses another"
    return InvalidError(f"{error.message.rstrip('.')} ({hint}).", error.code)
