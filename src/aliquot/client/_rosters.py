"""People in bulk, from and to a file."""

import base64
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from aliquot.client._http import Namespace
from aliquot.client._values import Amount, body, decimal
from aliquot.model.api.common import API_PREFIX
from aliquot.model.api.rosters import (
    IMPORT_PATH,
    MAX_ROSTER_BYTES,
    Roster,
    RosterFile,
    RosterImport,
)
from aliquot.model.errors import InvalidError
from aliquot.tables.limits import check_bytes
from aliquot.tables.rows import printable


class Rosters(Namespace):
    def load(
        self,
        file: str | Path | bytes,
        group: str,
        *,
        dry_run: bool = False,
        credits: Amount | None = None,  # noqa: A002
        last_day: date | str | None = None,
        time_zone: str | None = None,
        ignore: Sequence[str] = (),
        create_groups: bool = False,
        remove_missing: bool = False,
    ) -> Roster:
        """Imports a CSV, TSV or XLSX file, given its path or its bytes: all rows, or none.

        `group`, `credits` and `last_day` are for rows that give none. A bad row is refused with
        the code `bad_roster`; a `dry_run` lists all of them in `problems`.
        """
        name = "The roster" if isinstance(file, bytes) else printable(Path(file).name)
        data = file if isinstance(file, bytes) else _read(Path(file))
        check_bytes(len(data), name, MAX_ROSTER_BYTES)
        request = body(
            RosterImport,
            content=base64.b64encode(data).decode(),
            file_name=name.encode(errors="replace").decode(),
            group=group,
            dry_run=dry_run,
            credits=decimal(credits),
            last_day=last_day,
            time_zone=time_zone,
            ignore=list(ignore),
            create_groups=create_groups,
            remove_missing=remove_missing,
        )
        return self._http.post(Roster, IMPORT_PATH.removeprefix(API_PREFIX), request)

    def export(self, group: str, *, time_zone: str | None = None) -> str:
        """The group's people as CSV, which `load` takes again."""
        return self._http.get(
            RosterFile, "/rosters/export", {"group": group, "time_zone": time_zone}
        ).csv


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_ROSTER_BYTES + 1)
    except OSError as error:
        raise InvalidError(f"{printable(str(path))} cannot be read: {error.strerror}.") from None
