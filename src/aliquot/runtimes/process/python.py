"""A Python of the user's own in each home, so that `pip install` lands on the home volume.

It is a virtual environment that also sees Aliquot's packages, after its own. That takes a few
small files and no time, where `python -m venv` takes seconds.
"""

import json
import os
import shlex
import site
import sys
import sysconfig
from pathlib import Path

from aliquot.runtimes.jupyter import CONFIG_FILES

_VERSION = f"python{sys.version_info.major}.{sys.version_info.minor}"
_PREFIX = f".aliquot/{_VERSION}"
_PYTHON = f'"$HOME/{_PREFIX}/bin/python"'

OWN_PROGRAMS = Path(sysconfig.get_path("scripts"))

_PROFILE = """\
# A login shell has just had its PATH replaced: bring back the session's Python.
if [ -n "$VIRTUAL_ENV" ]; then
    PATH="$VIRTUAL_ENV/bin:$HOME/.local/bin:$VIRTUAL_ENV/programs:$PATH"
fi
if [ -n "$BASH_VERSION" ] && [ -f "$HOME/.bashrc" ]; then
    . "$HOME/.bashrc"
fi
"""


def wrap_programs(folder: Path) -> None:
    """Offer the scripts of Aliquot's environment (pip, ipython...), run by the user's Python."""
    folder.mkdir(exist_ok=True)
    commands = dict.fromkeys(("pip", "pip3", _VERSION.replace("python", "pip")), "-m pip")
    for program in OWN_PROGRAMS.iterdir():
        if program.name not in commands and _is_our_script(program):
            commands[program.name] = shlex.quote(str(program))
    for stale in folder.iterdir():
        if stale.name not in commands:
            stale.unlink()
    for name, command in commands.items():
        # -P, or a file of the user's named like one of pip's imports would break it.
        _ensure(folder / name, f'#!/bin/sh\nexec {_PYTHON} -P {command} "$@"\n', mode=0o755)


def prepare_python(home: Path, programs: Path, path: str) -> dict[str, str]:
    """Make or mend the environment, and return the variables that select it."""
    prefix = home / _PREFIX
    if not prefix.parent.exists() and not os.path.lexists(home / ".profile"):
        _ensure(home / ".profile", _PROFILE)
    base = Path(getattr(sys, "_base_executable", sys.executable)).resolve()
    # With the system's packages off, pip would refuse `--user`.
    _ensure(
        prefix / "pyvenv.cfg",
        f"home = {base.parent}\ninclude-system-site-packages = true\n"
        f"version = {sys.version.split()[0]}\n",
    )
    additions = "".join(f"; site.addsitedir({folder!a})" for folder in site.getsitepackages())
    _ensure(prefix / "lib" / _VERSION / "site-packages/zz-aliquot.pth", f"import site{additions}\n")
    for name in ("python", "python3", _VERSION):
        _ensure_link(prefix / "bin" / name, base)
    _ensure_link(prefix / "programs", programs)
    # JupyterLab's own kernel would be Aliquot's Python. Ours is kept apart from share/jupyter,
    # where installing ipykernel would overwrite it.
    kernel = {
        "argv": [str(prefix / "bin/python"), "-m", "ipykernel_launcher", "-f", "{connection_file}"],
        "display_name": "Python 3 (ipykernel)",
        "language": "python",
        "metadata": {"debugger": True},
    }
    _ensure(prefix / "jupyter/kernels/python3/kernel.json", json.dumps(kernel))
    for name, config in CONFIG_FILES.items():
        _ensure(prefix / "jupyter" / name, json.dumps(config))
    jupyter_data = (prefix / "jupyter", prefix / "share/jupyter", Path(sys.prefix, "share/jupyter"))
    return {
        "VIRTUAL_ENV": str(prefix),
        "PATH": f"{prefix}/bin:{home}/.local/bin:{prefix}/programs:{path}",
        "JUPYTER_PATH": ":".join(map(str, jupyter_data)),
        "JUPYTER_CONFIG_PATH": str(prefix / "jupyter"),
    }


def _is_our_script(program: Path) -> bool:
    try:
        with program.open("rb") as file:
            opening = file.read(512)
    except OSError:
        return False
    return opening.startswith(b"#!") and os.fsencode(OWN_PROGRAMS / "python") in opening


def _ensure(path: Path, content: str, mode: int = 0o644) -> None:
    """Writes only what differs, so a session still starts when the disk is full."""
    if path.is_file() and path.read_bytes() == content.encode():
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.new")
    scratch.write_bytes(content.encode())
    scratch.chmod(mode)
    scratch.replace(path)


def _ensure_link(path: Path, target: Path) -> None:
    if path.is_symlink() and path.readlink() == target:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    path.symlink_to(target)
