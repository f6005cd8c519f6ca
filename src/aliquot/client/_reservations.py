"""Room that an admin books for a group."""

from __future__ import annotations

import builtins
from datetime import date, datetime
from typing import Unpack

from aliquot.client._http import Namespace, path
from aliquot.client._sessions import SizeOptions, fields_of
from aliquot.client._values import Duration, body, seconds
from aliquot.model.api.reservations import Reservation, ReservationCreate


class Reservations(Namespace):
    def list(self) -> builtins.list[Reservation]:
        return self._http.list(Reservation, "/reservations")

    def create(
        self,
        name: str,
        *,
        group: str,
        seats: int,
        starts_at: datetime | str,
        duration: Duration,
        time_zone: str | None = None,
        weekly: bool = False,
        last_day: date | str | None = None,
        cluster: str | None = None,
        node_pool: str | None = None,
        **seat: Unpack[SizeOptions],
    ) -> Reservation:
        """`starts_at` has no offset: it is by the clocks of `time_zone`, by default UTC."""
        request = body(
            ReservationCreate,
            name=name,
            group=group,
            seats=seats,
            starts_at=starts_at,
            duration_seconds=seconds(duration),
            time_zone=time_zone,
            weekly=weekly,
            last_day=last_day,
            cluster=cluster,
            node_pool=node_pool,
            **fields_of(seat),
        )
        return self._http.post(Reservation, "/reservations", request)

    def delete(self, reservation: str) -> None:
        """What runs on its seats carries on."""
        self._http.send("DELETE", path("reservations", reservation))
