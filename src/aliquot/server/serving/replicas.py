"""Making one replica, and what stands behind its row."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from aliquot.model.api.sessions import SessionCreate
from aliquot.model.errors import InvalidError
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.serving.plans import Plan
from aliquot.server.serving.tables import DECODE, STORE, EndpointRow, ReplicaRow
from aliquot.server.sessions import submission
from aliquot.server.sessions.tables import REPLICA, RUNNING, RunRow, SessionRow
from aliquot.server.tenancy.tree import caller_for, label_of
from aliquot.server.web.permissions import Permission

_KEPT_FOR_THE_STORE = ("image", "image_optional", "priority", "workspace", "region", "node_pool")


class Replica(NamedTuple):
    row: ReplicaRow
    session: SessionRow
    run: RunRow | None
    """From when it runs until it is gone."""

    @property
    def is_running(self) -> bool:
        return self.session.state == RUNNING

    @property
    def is_ready(self) -> bool:
        return self.is_running and self.row.ready_since is not None

    @property
    def is_leaving(self) -> bool:
        return self.row.draining_since is not None or self.session.want != RUNNING


def replicas_of(tx: Transaction, endpoints: Sequence[EndpointRow]) -> dict[str, list[Replica]]:
    ids = [endpoint.id for endpoint in endpoints]
    rows = sorted(tx.all(ReplicaRow, ReplicaRow.endpoint_id.in_(ids)), key=lambda row: row.number)
    sessions = tx.load(SessionRow, [row.id for row in rows])
    runs = tx.load(RunRow, [session.run_id for session in sessions.values() if session.run_id])
    found = defaultdict(list)
    for row in rows:
        session = sessions.get(row.id) or tx.memo[row.id]
        run = runs.get(session.run_id or "")
        is_up = run and run.live and run.started_at is not None
        found[row.endpoint_id].append(Replica(row, session, run if is_up else None))
    return found


def role_name(role: str, is_split: bool) -> str:
    return "both" if role == DECODE and not is_split else role


def draft(
    tx: Transaction, endpoint: EndpointRow, plan: Plan, role: str, store: RunRow | None = None
) -> SessionRow:
    """Raises the reason if its owner could not ask for this session now."""
    caller = caller_for(tx, endpoint.owner_id, endpoint.group_id)
    caller.require(Permission.USE)
    if endpoint.group_id and endpoint.group_id not in caller.group_ids:
        group = label_of(tx, endpoint.group_id)
        raise InvalidError(f"{caller.email} is no longer a member of {group}.", "not_a_member")
    asked = dict(plan.replica)
    if role == STORE:
        asked = {name: value for name, value in asked.items() if name in _KEPT_FOR_THE_STORE}
        asked |= {"command": plan.engine.store, "memory_mib": plan.engine.store_memory_mib}
        asked |= {"gpus": 0}
    told = {
        "ALIQUOT_MODEL": plan.model,
        "ALIQUOT_ROLE": role_name(role, plan.is_split),
        **({"ALIQUOT_STORE_ADDRESS": store.address} if store else {}),
    }
    asked |= {
        "env": asked.get("env", {}) | told,
        "group": endpoint.group_id or asked.get("group"),
        "cluster": endpoint.cluster_id or asked.get("cluster"),
    }
    session = submission.draft(tx, caller, SessionCreate(**asked))
    session.needs = session.needs.model_copy(update={"one_of_many": True})
    session.kind, session.parent_id = REPLICA, endpoint.id
    if plan.is_split or plan.engine.store:
        session.program = session.program.model_copy(update={"circle": endpoint.id})
    return session


def add(
    tx: Transaction, endpoint: EndpointRow, plan: Plan, role: str, store: RunRow | None
) -> None:
    session = draft(tx, endpoint, plan, role, store)
    endpoint.replicas_made += 1
    kind = "" if role == DECODE else f"-{role}"
    session.name = f"{endpoint.name[:45]}{kind}-{endpoint.replicas_made}"
    # A queued session is only written at the commit, and this transaction may yet look for it.
    tx.memo[session.id] = submission.queue(tx, session)
    show(tx, endpoint)
    tx.add(
        ReplicaRow(
            id=session.id,
            endpoint_id=endpoint.id,
            number=endpoint.replicas_made,
            role=role,
            revision=plan.revision,
            model=plan.model,
            engine=plan.engine.model_copy(update={} if plan.is_split else {"handoff": None}),
            store_run_id=store and store.id,
        )
    )


def touch(tx: Transaction, endpoint: EndpointRow) -> None:
    tx.changed(Kind.ENDPOINT, endpoint.id, endpoint.cluster_id)


def show(tx: Transaction, endpoint: EndpointRow) -> None:
    """A change that only the console has to hear of, not gateways."""
    tx.changed(Kind.ENDPOINT, endpoint.id)


def follow_session(tx: Transaction, session: SessionRow) -> None:
    if session.kind == REPLICA and session.parent_id:
        tx.changed(Kind.ENDPOINT, session.parent_id, session.cluster_id)
