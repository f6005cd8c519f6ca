"""Keeps code that runs inside the test process away from the real user's login."""

import os


def use_home(monkeypatch, home):
    for name in list(os.environ):
        if name.startswith(("ALIQUOT_", "XDG_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(home))
