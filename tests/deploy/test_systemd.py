"""The unit, as far as it can be checked where systemd does not run."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.installation import ALIQUOT

UNIT = Path(__file__).parents[2] / "deploy/systemd/aliquot.service"


def test_systemd_has_nothing_against_the_unit(tmp_path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("systemd-analyze is not installed.")
    unit = tmp_path / UNIT.name
    unit.write_text(UNIT.read_text().replace("/opt/aliquot/bin/aliquot", ALIQUOT[0]))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert UNIT.name not in done.stderr
