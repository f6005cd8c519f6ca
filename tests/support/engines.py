"""Where tests/engines/install.sh puts real engines, and llama.cpp behind an endpoint."""

import os
from pathlib import Path

_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
ENGINES = Path(os.environ.get("ALIQUOT_ENGINES") or _CACHE / "aliquot/engines")
MODEL = ENGINES / "smollm2.gguf"
NO_LLAMA = "It needs llama.cpp and a model: run tests/engines/install.sh."


def serve_llama(installation, args, *flags):
    """Two replicas of one thread each, from the shipped recipe. Returns `serve`'s JSON."""
    path = f"PATH={ENGINES / 'llama.cpp/bin'}:{os.defpath}"
    options = ("--name", "smol", "--replicas", 2, "--preset", "L", "--env", path, *flags)
    args = f"args=--threads 1 --threads-batch 1 {args}"
    return installation.shell.json("serve", MODEL, *options, "--param", args, timeout=300)
