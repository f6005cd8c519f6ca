"""Remakes the README's picture of the console, from `aliquot up --demo`: `make screenshot`."""

import sys
import tempfile

from tests.support.console import Console, launch_chromium
from tests.support.installation import Installation

WINDOW = {"width": 1280, "height": 760}


def main(target):
    with tempfile.TemporaryDirectory() as folder, Installation(folder) as demo:
        demo.start("--demo")
        with launch_chromium() as browser:
            console = Console(browser, demo.url, viewport=WINDOW, device_scale_factor=1.5)
            console.sign_in_with_key(demo.admin.credentials.key)
            page = console.visit("/sessions/new")
            page.get_by_role("group", name="Summary").wait_for()
            console.settle()
            page.screenshot(path=target)


if __name__ == "__main__":
    main(sys.argv[1])
