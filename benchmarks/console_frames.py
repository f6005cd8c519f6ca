"""The browser's half of `benchmarks.console`: how soon pages show, and how they scroll."""

import statistics
import time
from typing import NamedTuple

from tests.support.console import Console, launch_chromium

PAGES = ("/cluster/map", "/cluster/nodes", "/admin/sessions", "/admin/audit")
TARGET_RATIO = 2
_CONTENT = "main [role=listitem], main tbody tr"

# Fast scrolling that turns at either end, and pulls in later pages of a list as it goes.
_SCROLL = """async (frames) => {
    const gaps = [];
    let last = await new Promise(requestAnimationFrame), step = 120;
    while (gaps.length < frames) {
        const before = scrollY;
        scrollBy(0, step);
        if (scrollY === before) step = -step;
        const now = await new Promise(requestAnimationFrame);
        gaps.push(now - last);
        last = now;
    }
    return gaps;
}"""


class Timing(NamedTuple):
    """In milliseconds."""

    first_content: float
    work_per_frame: float
    """Processor time of the page's main thread, of the 16.7 that a frame has."""
    slow_frame: float
    """The 99th percentile of the time between frames."""


def _time_page(console: Console, path: str, frames: int) -> Timing:
    began = time.perf_counter()
    page = console.visit(path)
    page.locator(_CONTENT).first.wait_for()
    first_content = time.perf_counter() - began
    devtools = console.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_seconds() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    before = busy_seconds()
    gaps = sorted(page.evaluate(_SCROLL, frames))
    work = busy_seconds() - before
    devtools.detach()
    page.goto("about:blank")  # or it would go on following its server while the other is timed
    return Timing(1000 * first_content, 1000 * work / frames, gaps[int(0.99 * (frames - 1))])


def compare(servers: list[tuple[str, str]], rounds: int, frames: int) -> bool:
    """Times each page on a small and a large server (address, key) in turns. True if on target."""
    met = True
    with launch_chromium() as browser:
        consoles = []
        for url, key in servers:
            consoles.append(Console(browser, url))
            consoles[-1].sign_in_with_key(key)
        print(f"In Chromium, medians of {rounds}: small fleet, large fleet, and their ratio")
        for path in PAGES:
            runs = [[_time_page(one, path, frames) for one in consoles] for _ in range(rounds)]
            for name in Timing._fields:
                small, large = (
                    statistics.median(getattr(timing, name) for timing in timings)
                    for timings in zip(*runs, strict=True)
                )
                missed = name == "work_per_frame" and large / small > TARGET_RATIO
                met &= not missed
                figures = f"{small:8.1f} ms{large:8.1f} ms{large / small:7.2f}"
                print(f"  {path:<17}{name:<15}{figures}{'  MISSED' * missed}", flush=True)
        if errors := [error for console in consoles for error in console.errors]:
            raise SystemExit(f"The browser logged errors: {errors}")
    return met
