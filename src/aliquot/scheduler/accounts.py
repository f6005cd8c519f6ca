"""What each organization, group and user holds, has used lately and can pay for."""

from collections.abc import Iterable
from typing import NamedTuple

from aliquot.model.clock import DAY, HOUR
from aliquot.model.quantities import WHOLE_CARD
from aliquot.scheduler.needs import Need, size_of
from aliquot.scheduler.values import Amounts, Booking, Quota, Request, Tenant

HALF_LIFE = DAY
RUNNING_AHEAD = HOUR
"""Running work counts as if it had this much longer behind it, so a start shows at once."""
CPU_MILLI_PER_CARD = 32_000
"""Work counts for its cards, or for its CPU at this rate if that is more."""


def _faded(age_ms: int) -> float:
    return float(0.5 ** (age_ms / HALF_LIFE))


class Account:
    __slots__ = ("_as_of", "_past", "_rate", "funds", "held", "scope", "stopped", "weight")

    def __init__(self, scope: str) -> None:
        self.scope = scope
        self.weight = 1.0
        self.funds: int | None = None
        self.held = Amounts()
        self.stopped = 0
        """The queue's bits for needs that this account's quota or funds are known to stop."""
        self._rate = 0
        self._past = 0.0
        self._as_of = 0

    def standing(self, now: int) -> float:
        """Recent use for its weight. The lowest goes first."""
        use = self._past_at(now) + self._rate * (1 - _faded(RUNNING_AHEAD))
        return use / self.weight if self.weight > 0 else float("inf")

    def change_rate(self, change: int, since: int) -> None:
        """Record that use changed at a time, which may lie before changes already recorded."""
        if since > self._as_of:
            self._past, self._as_of = self._past_at(since), since
        self._past = max(self._past + change * (1 - _faded(self._as_of - since)), 0.0)
        self._rate += change

    def _past_at(self, now: int) -> float:
        kept = _faded(max(now - self._as_of, 0))
        return self._past * kept + self._rate * (1 - kept)


class Stop(NamedTuple):
    """The account that keeps a need from starting: by a quota's field, or else by its funds."""

    account: Account
    quota: Quota | None = None
    field: str = ""


class Accounts:
    def __init__(self) -> None:
        self._accounts: dict[str, Account] = {}
        self._rates: dict[str, int] = {}

    def __getitem__(self, scope: str) -> Account:
        account = self._accounts.get(scope)
        if account is None:
            account = self._accounts[scope] = Account(scope)
        return account

    def of(self, tenant: Tenant) -> list[Account]:
        return [self[scope] for scope in dict.fromkeys(tenant)]

    def start(self, booking: Booking, card_vram_mib: int | None) -> None:
        rate = self._rates[booking.id] = _rate_of(booking, card_vram_mib)
        self._change(booking, 1, rate, booking.started_at)

    def end(self, booking: Booking, at: int) -> None:
        self._change(booking, -1, self._rates.pop(booking.id), max(at, booking.started_at))
        for account in self.of(booking.tenant):
            account.stopped = 0

    def remember(self, booking: Booking, card_vram_mib: int | None, ended_at: int) -> None:
        rate = _rate_of(booking, card_vram_mib)
        for account in self.of(booking.tenant):
            account.change_rate(rate, booking.started_at)
            account.change_rate(-rate, max(ended_at, booking.started_at))

    def pay(self, booking: Booking) -> int:
        account = self[booking.tenant.user]
        if account.funds is None:
            return 0
        paid = max(min(account.funds, booking.option.price_per_hour), 0)
        account.funds -= paid
        return paid

    def refund(self, booking: Booking, paid: int) -> None:
        account = self[booking.tenant.user]
        if account.funds is not None:
            account.funds += paid

    def can_pay(self, user: str, need: Need) -> bool:
        funds = self[user].funds
        return funds is None or need.price_per_hour <= 0 or funds >= max(need.minimum_funds, 1)

    def stop(self, request: Request, need: Need) -> Stop | None:
        for quota in request.quotas:
            if quota.scope in request.tenant:
                account = self[quota.scope]
                for field, limit, held, asked in zip(
                    Amounts._fields, limits_of(quota), account.held, need.amounts, strict=True
                ):
                    if asked and limit is not None and held + asked > limit:
                        return Stop(account, quota, field)
        user = request.tenant.user
        return None if self.can_pay(user, need) else Stop(self[user])

    def permitted(self, request: Request, needs: Iterable[Need]) -> list[Need]:
        return [need for need in needs if self.stop(request, need) is None]

    def _change(self, booking: Booking, sign: int, rate: int, at: int) -> None:
        amounts = booking.option.amounts(len(booking.placements))
        for account in self.of(booking.tenant):
            pairs = zip(account.held, amounts, strict=True)
            account.held = Amounts._make([held + sign * amount for held, amount in pairs])
            account.change_rate(sign * rate, at)


def limits_of(quota: Quota) -> tuple[int | None, ...]:
    """In the order of `Amounts`."""
    return quota.sessions, quota.vram_mib, quota.cores, quota.cpu_milli, quota.memory_mib


def occupancy_of(booking: Booking, card_vram_mib: int | None) -> int:
    """Its share of each card. On a card that is unknown, only the cores tell."""
    size = size_of(booking.option)
    return (
        size.occupancy(card_vram_mib) if card_vram_mib else size._replace(vram_mib=0).occupancy(1)
    )


def _rate_of(booking: Booking, card_vram_mib: int | None) -> int:
    cards = booking.option.cards * occupancy_of(booking, card_vram_mib)
    cpu = booking.option.cpu_milli * WHOLE_CARD // CPU_MILLI_PER_CARD
    return max(cards, cpu, 1) * len(booking.placements)
