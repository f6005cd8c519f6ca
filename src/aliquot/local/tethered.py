"""`python -m aliquot.local.tethered MODULE` runs MODULE for as long as standard input is open.

The parent holds the other end of that pipe, and the kernel closes it however the parent ends.
"""

import os
import runpy
import sys
import threading


def _end_with(tether: int) -> None:
    while os.read(tether, 1):
        pass
    # The programs lose nothing when killed, and a successor may already be starting.
    os._exit(1)


def main() -> None:
    tether = os.dup(0)
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    threading.Thread(target=_end_with, args=(tether,), name="tether", daemon=True).start()
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    main()
