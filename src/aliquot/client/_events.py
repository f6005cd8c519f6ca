"""Following what changes."""

from collections.abc import Iterator

from aliquot.client._http import Namespace
from aliquot.client._values import Duration, length_of
from aliquot.model.api.events import KEEP_ALIVE_SECONDS, Event


class Events(Namespace):
    def follow(self, *, timeout: Duration | None = None) -> Iterator[Event]:
        """What changes from the moment this returns. Events name things: ask for those afresh.

        It ends after `timeout`, or when the key stops working or the server stops.
        """
        wait = None if timeout is None else length_of(timeout)
        lines = self._http.lines("/events", {"wait": wait}, KEEP_ALIVE_SECONDS)
        next(lines, None)  # the comment that says the server is listening
        return (
            Event.model_validate_json(line.removeprefix("data:"), extra="allow")
            for line in lines
            if line.startswith("data:")
        )
