"""How full the disk under a lone server's SQLite is. Under `up`, the node's own figure has it."""

from pathlib import Path

import psutil

from aliquot.server.db.transaction import Transaction
from aliquot.server.monitoring.series import Family, Metric, Reading, Source

_USED = Metric("server_disk", "Server disk", "percent", "max", "Of the disk that holds SQLite.")


class OwnDisk:
    def __init__(self) -> None:
        self.folder: Path | None = None
        """Nothing is measured until it is set."""
        self.source = Source([Family("server", ("folder",), (_USED,))], self._readings)

    def _readings(self, _tx: Transaction) -> list[Reading]:
        if self.folder is None:
            return []
        used = psutil.disk_usage(str(self.folder)).percent
        return [Reading("server", {"folder": str(self.folder)}, {_USED.name: used})]
