"""What importing a roster would change. A preview shows this plan, and an import carries it out."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace

from pydantic import TypeAdapter, ValidationError

from aliquot.model.api.common import TenantName
from aliquot.model.api.rosters import RosterImport, RosterProblem
from aliquot.model.errors import AliquotError, InvalidError, NotFoundError
from aliquot.model.quantities import format_credits
from aliquot.model.recurrence import end_of_day
from aliquot.server.credits.allocation import administered_part, available_to, path_to
from aliquot.server.db.transaction import Transaction
from aliquot.server.identity.tables import UserRow
from aliquot.server.rosters.reading import Entry, Reading
from aliquot.server.rosters.removal import has_lapsed, memberships_by_user
from aliquot.server.tenancy import roles
from aliquot.server.tenancy.tables import MembershipRow
from aliquot.server.tenancy.tree import Target, find_group, label_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission

_GROUP_NAME: TypeAdapter[str] = TypeAdapter(TenantName)
_TO_BE_MADE = "new:"


@dataclass
class Step:
    entry: Entry
    group: Target
    action: str
    name: str
    role: str
    expires_at: int | None
    amount: int = 0
    remark: str = ""


@dataclass
class Plan:
    organization_id: str
    problems: list[RosterProblem]
    notes: list[str]
    steps: list[Step] = field(default_factory=list)
    new_groups: dict[str, Target] = field(default_factory=dict)
    """By stand-in ids."""
    missing: dict[Target, list[UserRow]] = field(default_factory=dict)
    users: dict[str, UserRow] = field(default_factory=dict)
    """Those that exist, by address."""
    memberships: dict[str, dict[str, MembershipRow]] = field(default_factory=dict)


def plan_import(tx: Transaction, caller: Caller, asked: RosterImport, reading: Reading) -> Plan:
    return _Planner(tx, caller, asked, reading).plan


class _Planner:
    def __init__(
        self, tx: Transaction, caller: Caller, asked: RosterImport, reading: Reading
    ) -> None:
        self._tx, self._caller, self._asked = tx, caller, asked
        self._home = home = find_group(tx, caller, asked.group)
        home.require_admin(caller)
        if asked.create_groups:
            caller.require(Permission.MANAGE_ORGANIZATION)
        if asked.last_day and end_of_day(asked.last_day, asked.time_zone) <= tx.now:
            raise InvalidError(f"The last day, {asked.last_day}, is past.")
        self._groups = {"": home}
        self._first: dict[tuple[str, str], Entry] = {}
        self._names: dict[str, Entry] = {}
        self.plan = plan = Plan(home.organization_id, [*reading.problems], [*reading.notes])
        plan.users = tx.load(UserRow, [entry.email for entry in reading.entries], by="email")
        plan.memberships = memberships_by_user(tx, [user.id for user in plan.users.values()])
        for entry in reading.entries:
            self._names.setdefault(entry.email if entry.name else "", entry)
        self._seen: set[str] = set()
        for entry in reading.entries:
            try:
                plan.steps.append(self._step(entry))
            except AliquotError as error:
                plan.problems.append(RosterProblem(line=entry.row.line, message=error.message))
        plan.problems.sort(key=lambda problem: problem.line or 0)
        self._check_pools()
        if asked.remove_missing and not plan.problems:
            self._find_missing()

    def _step(self, entry: Entry) -> Step:
        row, user, group = entry.row, self.plan.users.get(entry.email), self._group(entry)
        if user and user.organization_id != group.organization_id:
            raise row.error("email", "has an account in another organization")
        if user and user.is_service:
            raise row.error("email", "is a service account")
        memberships = self.plan.memberships[user.id] if user else {}
        returns = user is not None and has_lapsed(user, memberships.values())
        member = None if returns else memberships.get(group.id)
        step = Step(
            entry,
            group,
            action="keep" if member else "join",
            name=self._name(entry, user),
            role=entry.role or (member.role if member else "member"),
            expires_at=self._expires_at(entry, member),
        )
        if (first := self._first.setdefault((entry.email, group.id), entry)) is not entry:
            if replace(first, group=entry.group) != entry:
                raise row.error("email", f"is on line {first.row.line} too, with other values")
            return replace(step, action="skip", remark=f"Repeats line {first.row.line}")
        if user and user.disabled and not returns:
            state = "Removed" if user.removed_at else "Disabled"
            return replace(step, action="skip", remark=f"{state} by an admin; enable them first")
        if entry.email not in self._seen and (user is None or returns):
            step.action = "restore" if returns else "create"
        self._seen.add(entry.email)
        step.amount = max(0, (entry.amount or 0) - (member.roster_credits if member else 0))
        if user and member:
            self._compare(step, user, member)
        self._require_rights(step, member)
        return step

    def _group(self, entry: Entry) -> Target:
        key = entry.group.casefold()
        if key not in self._groups:
            self._groups[key] = self._find_group(entry)
        return self._groups[key]

    def _find_group(self, entry: Entry) -> Target:
        organization = label_of(self._tx, self._home.organization_id)
        named, slash, name = (part.strip() for part in entry.group.rpartition("/"))
        if slash and named.casefold() != organization.casefold():
            raise entry.row.error("group", f"is not a group of {organization}")
        try:
            name = _GROUP_NAME.validate_python(name)
            group = find_group(self._tx, self._caller, f"{self._home.organization_id}/{name}")
        except ValidationError:
            raise entry.row.error("group", "cannot be a group's name") from None
        except NotFoundError:
            if not self._asked.create_groups:
                problem = f"is not a group that you administer in {organization}"
                advice = "have the import create groups, or ignore the column"
                raise entry.row.error("group", f"{problem}; {advice}") from None
            id_ = _TO_BE_MADE + name.casefold()
            new = Target("group", id_, f"{organization}/{name}", self._home.organization_id, (id_,))
            return self.plan.new_groups.setdefault(id_, new)
        if not group.is_administered_by(self._caller):
            raise entry.row.error("group", "is not a group that you administer")
        return group

    def _name(self, entry: Entry, user: UserRow | None) -> str:
        """The first that the file gives. Renaming someone takes an organization's admin."""
        given = self._names[entry.email].name if entry.email in self._names else ""
        if user is None:
            return given or entry.email.partition("@")[0]
        may_rename = self._caller.can(Permission.MANAGE_ORGANIZATION) and (
            user.role != "platform_admin" or self._caller.is_platform_admin
        )
        is_unnamed = user.name == user.email.partition("@")[0]
        return given if given and (may_rename or is_unnamed) else user.name

    def _expires_at(self, entry: Entry, member: MembershipRow | None) -> int | None:
        if entry.last_day is None:
            return member.expires_at if member else None
        expires_at = end_of_day(entry.last_day, self._asked.time_zone)
        if expires_at <= self._tx.now:
            raise entry.row.error("expires", "is past")
        return expires_at

    def _compare(self, step: Step, user: UserRow, member: MembershipRow) -> None:
        differences = {
            "name": step.name != user.name,
            "role": step.role != member.role,
            "credits": step.amount > 0,
            "last day": step.expires_at != member.expires_at,
        }
        if changed := [what for what, differs in differences.items() if differs]:
            step.action, step.remark = "update", f"New {', '.join(changed)}"
        elif step.entry.amount is not None and step.entry.amount < member.roster_credits:
            step.remark = f"Keeps the {format_credits(member.roster_credits)} credits given before"

    def _require_rights(self, step: Step, member: MembershipRow | None) -> None:
        if step.amount and not self._caller.can(Permission.MANAGE_CREDITS):
            raise step.entry.row.error("credits", "cannot be given by someone with your role")
        if member is None or member.role != step.role:
            try:
                roles.require_can_grant_in_group(self._caller, step.role)
            except AliquotError:
                raise step.entry.row.error("role", "is more than your own role holds") from None

    def _check_pools(self) -> None:
        needed: Counter[str] = Counter()
        for step in self.plan.steps:
            needed[administered_part(self._caller, path_to(step.group))[0]] += step.amount
        for pool_id, amount in needed.items():
            if amount > (available := available_to(self._tx, pool_id)):
                message = (
                    f"The roster gives {format_credits(amount)} credits, but "
                    f"{label_of(self._tx, pool_id)} has {format_credits(available)}."
                )
                self.plan.problems.append(RosterProblem(line=None, message=message))

    def _find_missing(self) -> None:
        listed: dict[Target, set[str]] = defaultdict(set)
        for step in self.plan.steps:
            listed[step.group].add(step.entry.email)
        for group, emails in listed.items():
            members = self._tx.all(
                UserRow,
                UserRow.id == MembershipRow.user_id,
                MembershipRow.group_id == group.id,
                MembershipRow.role == "member",
                UserRow.role == "member",
                UserRow.removed_at.is_(None),
                ~UserRow.is_service,
            )
            absent = (user for user in members if user.email not in emails)
            self.plan.missing[group] = sorted(absent, key=lambda user: user.email)
