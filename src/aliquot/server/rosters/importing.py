"""Carrying out a roster's plan, and describing it."""

from collections import Counter, defaultdict

from aliquot.model.api.people import TenantCreate
from aliquot.model.api.rosters import Roster, RosterImport, RosterRow
from aliquot.model.errors import InvalidError
from aliquot.model.quantities import format_credits
from aliquot.model.recurrence import last_day_before
from aliquot.server.audit import log as audit
from aliquot.server.credits.allocation import administered_part, allocate_to_each, path_to
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity import links
from aliquot.server.identity.tables import UserRow
from aliquot.server.rosters.planning import Plan, Step, plan_import
from aliquot.server.rosters.reading import Reading
from aliquot.server.rosters.removal import end_memberships, has_lapsed
from aliquot.server.tenancy import members, tenants
from aliquot.server.tenancy.tables import MembershipRow
from aliquot.server.tenancy.tree import Target, find_group, target_of
from aliquot.server.web.caller import Caller
from aliquot.tables.writer import write_table

_LINES_NAMED = 30
_SUMMARY = {
    "create": "new",
    "join": "added to a group",
    "restore": "restored",
    "update": "updated",
    "keep": "unchanged",
    "skip": "skipped",
    "remove": "removed",
}


def import_roster(tx: Transaction, caller: Caller, asked: RosterImport, reading: Reading) -> Roster:
    plan = plan_import(tx, caller, asked, reading)
    roster = _describe(plan, asked)
    if asked.dry_run:
        return roster
    if plan.problems:
        raise _refusal(plan)
    roster.applied = True
    if roster.counts.keys() <= {"keep", "skip"}:
        return roster
    subject = find_group(tx, caller, asked.group).audit_subject
    audit.record(tx, "roster.import", *subject, file=asked.file_name, summary=roster.summary)
    created = _apply(tx, caller, plan)
    invitations = [(user, links.invite(tx, user, caller)) for user in created]
    unmailed = [(user.email, user.name, it.link) for user, it in invitations if not it.mailed]
    roster.mailed = len(created) - len(unmailed)
    if unmailed:
        roster.links_csv = write_table(("email", "name", "link"), unmailed).decode()
    return roster


def _apply(tx: Transaction, caller: Caller, plan: Plan) -> list[UserRow]:
    """Returns the new users."""
    made = {}
    for stand_in, group in plan.new_groups.items():
        new = TenantCreate(name=group.label.partition("/")[2])
        made[stand_in] = target_of(tx, tenants.create_group(tx, plan.organization_id, new).id)
    created: list[UserRow] = []
    amounts: dict[Target, dict[Target, int]] = defaultdict(dict)
    for step in plan.steps:
        if step.action in ("keep", "skip"):
            continue
        email, group = step.entry.email, made.get(step.group.id, step.group)
        if step.action == "create":
            user, member = members.add_user(tx, email, step.name, group, step.role)
            plan.users[email], plan.memberships[user.id] = user, {group.id: member}
            created.append(user)
        else:
            user = plan.users[email]
            member = _update(tx, user, plan.memberships[user.id], group, step)
        members.set_expiry(member, step.expires_at)
        member.roster_credits += step.amount
        if step.amount:
            receiver = Target("user", user.id, email, group.organization_id, (group.id,))
            amounts[group][receiver] = step.amount
    for group, each in amounts.items():
        allocate_to_each(tx, administered_part(caller, path_to(group)), each, "Roster")
    for group, absent in plan.missing.items():
        end_memberships(tx, group, [user.id for user in absent])
    return created


def _update(
    tx: Transaction, user: UserRow, theirs: dict[str, MembershipRow], group: Target, step: Step
) -> MembershipRow:
    subject = (user.email, user.id, group.organization_id, group.id)
    if has_lapsed(user, theirs.values()):
        for lapsed in [it for it in theirs.values() if it.group_id != group.id]:
            tx.delete(theirs.pop(lapsed.group_id))
        for kept in theirs.values():
            kept.roster_credits = 0
        members.take_back(tx, user)
        audit.record(tx, "user.enable", *subject)
    if user.name != step.name:
        user.name = step.name
        audit.record(tx, "user.update", *subject, name=step.name)
    theirs[group.id] = members.put_in_group(tx, user, [*theirs.values()], group, step.role)
    return theirs[group.id]


def _refusal(plan: Plan) -> InvalidError:
    first, *others = plan.problems
    lines = [str(problem.line) for problem in others if problem.line]
    more = " and more" if lines[_LINES_NAMED:] else ""
    also = f" Other bad lines: {', '.join(lines[:_LINES_NAMED])}{more}." if lines else ""
    return InvalidError(f"Nothing was imported. {first.message}{also}", "bad_roster")


def _describe(plan: Plan, asked: RosterImport) -> Roster:
    zone = asked.time_zone
    rows = [
        RosterRow(
            line=step.entry.row.line,
            action=step.action,
            email=step.entry.email,
            name=step.name,
            group=step.group.label,
            role=step.role,
            credits=format_credits(step.amount),
            last_day=last_day_before(step.expires_at, zone) if step.expires_at else None,
            remark=step.remark,
        )
        for step in plan.steps
    ]
    rows += [
        RosterRow(
            line=None,
            action="remove",
            email=user.email,
            name=user.name,
            group=group.label,
            role="member",
            credits="0",
            last_day=None,
            remark="Not in the file",
        )
        for group, absent in plan.missing.items()
        for user in absent
    ]
    counts = Counter(row.action for row in rows)
    total = format_credits(sum(step.amount for step in plan.steps))
    parts = [f"{counts[action]:,} {word}" for action, word in _SUMMARY.items() if counts[action]]
    given = "" if total == "0" else f"; {total} credit{'s' * (total != '1')} in all"
    return Roster(
        applied=False,
        summary=(", ".join(parts) or "nobody") + given,
        counts=counts,
        credits=total,
        new_groups=[group.label for group in plan.new_groups.values()],
        rows=rows,
        problems=plan.problems,
        notes=plan.notes,
        mailed=0,
        links_csv=None,
    )
