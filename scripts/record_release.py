"""Records this version's surface and a stored installation, which later versions must keep to."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from aliquot import __version__
from tests.releases import recording, surface

RELEASES = Path(recording.__file__).parent


def record(release: Path, replace: bool) -> None:
    if release.exists() and not replace:
        sys.exit(
            f"{release.name} is recorded already. Raise the version, or give --replace if it has "
            "never been released."
        )
    with tempfile.TemporaryDirectory() as scratch:
        made = Path(scratch, release.name)
        surface.record(made)
        recording.record_installation(made)
        shutil.rmtree(release, ignore_errors=True)
        shutil.move(made, release)
    print(f"Recorded {release}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replace", action="store_true", help="overwrite its recording")
    record(RELEASES / __version__, parser.parse_args().replace)
