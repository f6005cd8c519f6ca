"""What users and admins do. Each action makes at most one call."""

from fractions import Fraction
from functools import partial

from aliquot.model.clock import MINUTE, to_datetime
from tests.simulation.model import VRAM_MIB

AMOUNTS = (1, 41_666, 250_000, 1_500_001, 6_000_000, 40_000_000)
RATES = (0, 777_777, 1_000_000, 3_000_000, 25_000_001)

_SIZES = (
    *({"preset": preset} for preset in ("S", "M", "L", "L", "XL", "XL", "cpu")),
    {"gpus": 1},
    {"gpus": 1},
    {"gpus": 2},
    {"vram_mib": 7001},
    {"vram_mib": 4096, "cores_percent": 70},
)
_LIMITS = {
    "max_sessions": (0, 1, 2, 4),
    "max_vram_mib": (0, 10_240, 50_000),
    "max_cores_percent": (0, 30, 150),
    "max_cpu_milli": (8000, 30_000),
    "max_memory_mib": (30_000, 100_000),
    "max_volume_mib": (25_000, 60_000),
    "max_runtime_seconds": (20, 3600),
    "idle_timeout_seconds": (30, 600),
}
_TOTALS = {"total_sessions": (0, 2, 5), "total_vram_mib": (20_000, 80_000)}


def decimal(micros: int) -> str:
    return f"{micros // 10**6}.{micros % 10**6:06}"


class _Actors:
    WEIGHTS: dict[str, float]

    def __init__(self, dice, calls, books, wall) -> None:
        self._dice, self._call, self._books, self._wall = dice, calls.make, books, wall
        self._model, self._numbers = books.model, calls.numbers
        self._weights = {
            name: w * (dice.emphasis(name) or 0.01) for name, w in self.WEIGHTS.items()
        }

    def act(self) -> None:
        """Some actions find nothing to act on."""
        while getattr(self, self._dice.pick(self._weights))() is None:
            pass

    def _user(self):
        return self._dice.choice(list(self._model.users.values()))

    def _row(self, table: str, where: str):
        """One of the newest that match, and its owner."""
        query = f"SELECT id, owner_id FROM {table} WHERE {where} ORDER BY rowid DESC LIMIT 8"
        if rows := self._books.rows(query):
            id_, owner_id = self._dice.choice(rows)
            return id_, self._model.users[owner_id]
        return None, None

    def _sometimes(self, name: str, probability: float) -> bool:
        return self._dice.chance(probability * self._dice.emphasis(name))

    def _name(self, word: str) -> str:
        return f"{word}-{next(self._numbers)}"


class Users(_Actors):
    WEIGHTS = {
        "start": 8,
        "pause": 3,
        "resume": 4,
        "stop": 3,
        "look": 1,
        "start_array": 0.4,
        "stop_array": 0.2,
        "schedule": 0.1,
        "create_volume": 0.5,
        "grow_volume": 0.2,
        "delete_volume": 0.5,
        "restore_volume": 0.2,
    }

    def __init__(self, *parts) -> None:
        super().__init__(*parts)
        self._weights["start"] = max(self._weights["start"], self.WEIGHTS["start"])

    def start(self):
        if self._books.column("SELECT count(*) FROM sessions WHERE state = 'queued'")[0] > 10:
            return self.stop()
        user = self._user()
        return self._call(
            "create_session",
            self._request(user, self._dice.choice(["interactive", "job"])),
            by=user,
            then=lambda session: self._model.acknowledged.add(session["id"]),
            bears=["not_found", "invalid"],  # its volume may be gone, or in another cluster
        )

    def pause(self):
        id_, owner = self._row("sessions", "state NOT IN ('paused', 'terminated')")
        return id_ and self._call("pause_session", by=owner, session=id_)

    def resume(self):
        id_, owner = self._row("sessions", "want = 'paused' OR state = 'queued'")
        size = self._dice.choice(_SIZES[:6]) if self._dice.chance(0.2) else None
        return id_ and self._call("resume_session", size, by=owner, session=id_, bears=["invalid"])

    def stop(self):
        id_, owner = self._row("sessions", "state != 'terminated'")
        effect = partial(self._model.stopped.add, id_)
        return id_ and self._call("stop_session", by=owner, session=id_, effect=effect)

    def look(self):
        """Explaining a wait uses the scheduler's own snapshot."""
        id_, owner = self._row("sessions", "state = 'queued'")
        return id_ and self._call("get_session", by=owner, session=id_)

    def start_array(self):
        user = self._user()
        body = {"indexes": "1-4", "parallel": 2, "job": self._request(user, "job")}
        return self._call("create_array", body, by=user, bears=["not_found", "invalid"])

    def stop_array(self):
        id_, owner = self._row("arrays", "ended_at IS NULL")
        return id_ and self._call("stop_array", by=owner, array=id_)

    def schedule(self):
        job = {"kind": "job", "command": ["tick"], "preset": "M"}
        body = {"name": self._name("hourly"), "cron": "0 * * * *", "job": job}
        return self._call("create_schedule", body, by=self._user())

    def create_volume(self):
        body = {"name": self._name("data"), "size_mib": 10_000}
        return self._call("create_volume", body, by=self._user())

    def grow_volume(self):
        id_, owner = self._row("volumes", "deleted_at IS NULL")
        body, bears = {"size_mib": 30_000}, ["not_found"]
        return id_ and self._call("update_volume", body, by=owner, volume=id_, bears=bears)

    def delete_volume(self):
        id_, owner = self._row("volumes", "deleted_at IS NULL")
        effect = partial(self._model.deleted_volumes.add, id_)
        return id_ and self._call(
            "delete_volume", by=owner, volume=id_, effect=effect, bears=["not_found"]
        )

    def restore_volume(self):
        id_, owner = self._row("volumes", "deleted_at IS NOT NULL")
        effect = partial(self._model.deleted_volumes.discard, id_)
        return id_ and self._call(
            "restore_volume", by=owner, volume=id_, effect=effect, bears=["not_found"]
        )

    def _request(self, user, kind: str) -> dict:
        dice, sometimes = self._dice, self._sometimes
        body = {"kind": kind, "command": [self._name("work")], **dice.choice(_SIZES)}
        if sometimes("gangs", 0.12):
            body["members"] = dice.randint(2, 3)
        if sometimes("spot", 0.2):
            body["spot"] = True
        if sometimes("runtime caps", 0.15):
            body["max_runtime_seconds"] = dice.choice([5, 20])
        if sometimes("priorities", 0.1):
            body["priority"] = -1
        if sometimes("named clusters", 0.2):
            body["cluster"] = dice.choice(list(self._books.clusters))
        elif sometimes("mounts", 0.2):
            volume, _ = self._row("volumes", f"owner_id = '{user.id}' AND deleted_at IS NULL")
            body["volumes"] = [volume] if volume else []
        if kind == "job" and sometimes("retries", 0.3):
            body |= {"retries": dice.randint(1, 2), "retry_delay_seconds": dice.choice([1, 10])}
        if kind == "job" and sometimes("dependencies", 0.1):
            job, _ = self._row("sessions", f"owner_id = '{user.id}' AND kind = 'job'")
            body["after"] = [job] if job else None
        return body


class Admins(_Actors):
    WEIGHTS = {
        "allocate": 5,
        "reclaim": 3,
        "refund": 2,
        "set_rate": 1.5,
        "set_region_rate": 0.5,
        "set_spot_factor": 0.3,
        "limit": 3,
        "lift_limit": 4,
        "disable": 0.5,
        "enable": 4,
        "cordon": 0.5,
        "drain": 1,
        "uncordon": 6,
        "write_off": 10,
        "reserve": 0.3,
    }

    def allocate(self):
        return self._transfer("allocate_credits", 1)

    def reclaim(self):
        return self._transfer("reclaim_credits", -1)

    def refund(self):
        id_, owner = self._row("sessions", "past_cost > refunded")
        amount = self._dice.choice([1, 500, 41_666])
        effect = id_ and partial(self._model.refunded.update, {owner.id: amount})
        body = {"amount": decimal(amount)}
        return id_ and self._call("refund_session", body, session=id_, effect=effect)

    def set_rate(self):
        offering, rate = self._dice.choice(list(VRAM_MIB)), self._dice.choice(RATES)
        effect = partial(self._model.rates.update, {(offering, None): rate})
        body = {"rate": decimal(rate)}
        return self._call("update_offering", body, offering=offering, effect=effect)

    def set_region_rate(self):
        offering, rate = self._dice.choice(list(VRAM_MIB)), self._dice.choice([*RATES, None])
        region = self._dice.choice(list(self._books.clusters))
        effect = partial(self._model.rates.update, {(offering, region): rate})
        body = {"rate": None if rate is None else decimal(rate)}
        return self._call("set_region_rate", body, offering=offering, region=region, effect=effect)

    def set_spot_factor(self):
        offering, factor = self._dice.choice(list(VRAM_MIB)), self._dice.choice(["0", "0.3", "1"])
        effect = partial(self._model.spot_factors.update, {offering: Fraction(factor)})
        body = {"spot_factor": float(factor)}
        return self._call("update_offering", body, offering=offering, effect=effect)

    def limit(self):
        user = self._affected_user()
        target = self._dice.choice(
            [user.email, user.email, user.group, user.organization, "global"]
        )
        limits = _LIMITS | _TOTALS if target in (user.group, user.organization) else _LIMITS
        field = self._dice.choice(list(limits))
        return self._set_policy(target, {field: self._dice.choice(limits[field])})

    def lift_limit(self):
        limited = [
            target
            for target, limits in sorted(self._model.policies.items())
            if any(limit is not None for limit in limits.values())
        ]
        if not limited:
            return None
        target = self._dice.choice(limited)
        return self._set_policy(target, dict.fromkeys(self._model.policies[target]))

    def disable(self):
        email = self._affected_user().email
        effect = partial(self._model.disabled.add, email)
        return self._call("update_user", {"disabled": True}, user=email, effect=effect)

    def enable(self):
        email = min(self._model.disabled, default=None)
        effect = partial(self._model.disabled.discard, email)
        return email and self._call("update_user", {"disabled": False}, user=email, effect=effect)

    def cordon(self):
        return self._close_node("cordon_node", {})

    def drain(self):
        return self._close_node("drain_node", {"requeue_jobs": self._dice.chance(0.5)})

    def uncordon(self):
        node = min(self._model.cordoned, default=None)
        effect = partial(self._model.cordoned.discard, node)
        return node and self._call("uncordon_node", node=node, effect=effect, bears=["not_found"])

    def write_off(self):
        silent = self._books.column("SELECT name FROM clusters WHERE NOT reachable ORDER BY name")
        if not silent:
            return None
        cluster = self._dice.choice(silent)
        effect = partial(self._model.write_off, cluster)
        return self._call("write_off_cluster", cluster=cluster, effect=effect)

    def reserve(self):
        start = to_datetime(self._wall.now + self._dice.choice([2, 30]) * MINUTE)
        body = {
            "name": self._name("class"),
            "group": self._user().group,
            "cluster": self._dice.choice(list(self._books.clusters)),
            "seats": self._dice.randint(1, 4),
            "preset": "L",
            "start": f"{start:%Y-%m-%dT%H:%M}",
            "duration_seconds": 7200,
        }
        return self._call("create_reservation", body, bears=["invalid"])

    def obstruct(self) -> None:
        """Something that may turn the rules against a session that is about to be admitted."""
        actions = [self.limit, self.reclaim, self.set_rate, self.cordon, self.disable]
        self._dice.choice([self._allow_no_more] * 3 + actions)()

    def _allow_no_more(self) -> None:
        group = self._affected_user().group
        if live := sum(run.owner.group == group for run in self._model.live_runs()):
            self._set_policy(group, {"total_sessions": live})

    def _affected_user(self):
        """Mostly the owner of the session that was queued last."""
        query = "SELECT owner_id FROM sessions WHERE state = 'queued' ORDER BY queued_at, serial"
        owners = self._books.column(query)
        return self._model.users[owners[-1]] if owners and self._dice.chance(0.7) else self._user()

    def _transfer(self, operation: str, sign: int):
        user, amount = self._affected_user(), self._dice.choice(AMOUNTS)
        giver, target = self._dice.choice(
            [*[(None, user.email)] * 3, (None, user.group), (user.group, user.email)]
        )
        body = {"amount": decimal(amount), "target": target, "through": giver is None}
        effect = partial(self._model.move, sign * amount, giver, target)
        return self._call(operation, body, effect=effect)

    def _set_policy(self, target: str, limits: dict):
        effect = partial(self._model.policies[target].update, limits)
        return self._call("update_policy", limits, target=target, effect=effect)

    def _close_node(self, operation: str, body: dict):
        node = self._dice.choice(self._books.column("SELECT name FROM nodes ORDER BY name"))
        effect = partial(self._model.cordoned.add, node)
        return self._call(operation, body, node=node, effect=effect, bears=["not_found"])
