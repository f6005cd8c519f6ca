"""Hatch runs this to build the console into wheels and source archives."""

import shutil
import subprocess
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BUILT = "src/aliquot/server/console/static"


class ConsoleHook(BuildHookInterface):
    def initialize(self, version, build_data):
        if version == "editable":  # `make console` builds it in place
            return
        root = Path(self.root)
        build_data["artifacts"].append(f"/{BUILT}")
        from_source_archive = (root / "PKG-INFO").exists()
        if from_source_archive and (root / BUILT / "index.html").exists():
            return
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit(
                "Building Aliquot's console needs Node 20 or newer, and npm is not on PATH: "
                "install Node, or install Aliquot from a wheel."
            )
        console = root / "console"
        if _needs_packages(console):
            subprocess.run([npm, "ci", "--omit=dev", "--prefer-offline"], cwd=console, check=True)
        subprocess.run([npm, "run", "build", "--", "--emptyOutDir"], cwd=console, check=True)


def _needs_packages(console):
    installed = console / "node_modules" / ".package-lock.json"
    wanted = console / "package-lock.json"
    return not installed.exists() or installed.stat().st_mtime < wanted.stat().st_mtime
