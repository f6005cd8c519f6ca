"""Says which later subject answers each hook of an earlier one."""

from collections.abc import Callable

from aliquot.server.accounts import routes as account_routes
from aliquot.server.allowances import due as due_credits
from aliquot.server.billing import wiring as selling
from aliquot.server.catalog import registries
from aliquot.server.credits import allocation
from aliquot.server.dispatch import explanations
from aliquot.server.dispatch.availability import availability
from aliquot.server.dispatch.dispatcher import Dispatcher
from aliquot.server.fleet import clusters
from aliquot.server.hooks import Hooks
from aliquot.server.jobs import dependencies
from aliquot.server.jobs import loop as job_loop
from aliquot.server.monitoring import dashboards
from aliquot.server.notifications import session_news, webhooks
from aliquot.server.policies import editing
from aliquot.server.recipes import publishing
from aliquot.server.reservations import booking as reservations
from aliquot.server.rosters import removal
from aliquot.server.serving import wiring as serving
from aliquot.server.sessions import (
    billing,
    budgets,
    control,
    runs,
)
from aliquot.server.storage import pools
from aliquot.server.tenancy import tree
from aliquot.server.workspaces.lookup import refuse_deleting_with_workspaces


def wired_hooks(dispatcher: Callable[[], Dispatcher]) -> Hooks:
    """`dispatcher` is called late, since it is built on a database that needs these hooks."""
    return Hooks(
        authenticate=tree.authenticate,
        cluster_program=clusters.program_with,
        fund_new_user=allocation.fund_new_user,
        user_disabled=control.pause_all_of,
        member_leaving=(
            control.refuse_leaving_with_sessions,
            lambda tx, user_id, group_id: removal.settle_leavers(
                tx, tree.target_of(tx, group_id), [user_id]
            ),
        ),
        end_membership=lambda tx, user_id, group_id: removal.end_memberships(
            tx, tree.target_of(tx, group_id), [user_id]
        ),
        tenant_deleting=(
            allocation.refuse_deleting_with_history,
            control.refuse_deleting_with_history,
            pools.refuse_deleting_tenant_with_storage,
            selling.forget_tenant,
            refuse_deleting_with_workspaces,
            editing.forget_tenant,
            reservations.forget,
            due_credits.forget_tenant,
            registries.forget_tenant,
            dashboards.forget_tenant,
            webhooks.forget_owner,
            *account_routes.TENANT_DELETING,
            publishing.forget_tenant,
            job_loop.forget_tenant,
        ),
        cluster_deleting=(
            control.refuse_deleting_used_cluster,
            pools.forget_cluster,
            serving.refuse_deleting_used_cluster,
            reservations.forget,
        ),
        session_changed=(
            job_loop.session_changed,
            session_news.session_changed,
            serving.follow_session,
        ),
        session_warned=session_news.session_warned,
        contract=selling.contract_of,
        checks=selling.CHECKS,
        # A plan's credits arrive before the allowances that hand them on.
        chores=(
            serving.tend_all,
            *selling.CHORES,
            removal.end_what_is_due,
            due_credits.settle_due,
            budgets.review_budgets,
        ),
        running_costs=billing.running_costs_of,
        find_awaited=dependencies.find_awaited,
        drain_runs=control.drain_runs,
        secret_users=runs.secret_users,
        volume_users=runs.volume_users,
        endpoint_routes=serving.endpoint_routes,
        explain_wait=lambda tx, id_: explanations.explain_wait(dispatcher(), tx, id_),
        seats_held=lambda tx: dispatcher().seats_held(tx),
        quote=lambda tx, caller, asked: explanations.quote(dispatcher(), tx, caller, asked),
        availability=lambda tx, caller, group: availability(dispatcher(), tx, caller, group),
    )
