"""People at work, each on a thread, and a count of what happens to their calls."""

import contextlib
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx2

_LONGEST_THOUGHT_SECONDS = 0.4


class Calls(httpx2.HTTPTransport):
    """The SDK's own transport, watched."""

    def __init__(self):
        super().__init__(verify=False)  # plain HTTP, so loading certificates is a waste
        self.counts = Counter()
        self.write_began = threading.Event()
        self.failures = []

    def handle_request(self, request):
        writes = request.method != "GET" and not request.url.path.endswith("/tickets")
        if writes:
            self.write_began.set()
        try:
            response = super().handle_request(request)
            response.read()
        except (httpx2.ReadError, httpx2.RemoteProtocolError):
            self.counts["writes whose answer was lost"] += writes
            raise
        self.counts["writes acknowledged"] += writes and response.is_success
        if response.status_code >= 500:
            self.counts["calls told to try again"] += 1
            if response.json()["code"] != "database_unavailable":
                self.failures.append(response.text)
        return response


@contextlib.contextmanager
def working(people, random):
    """At the end of the block each finishes their call, through however many retries."""
    enough = threading.Event()

    def work(person, random):
        while not enough.wait(random.uniform(0, _LONGEST_THOUGHT_SECONDS)):
            random.choices(list(person.actions), person.actions.values())[0]()

    with ThreadPoolExecutor(len(people)) as threads:
        seeded = [type(random)(random.random()) for _ in people]
        done = threads.map(work, people, seeded)
        try:
            yield
        finally:
            enough.set()
        list(done)
