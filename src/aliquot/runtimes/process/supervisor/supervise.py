"""Run as `python -I -S supervise.py MEMBER_FOLDER`, with the member's lock held on stdin."""

import os
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.append(str(Path(__file__).parents[4]))
    from aliquot.runtimes.process.supervisor.member import Supervisor

    # Leave the operator's process tree, so that ending that tree ends no session.
    if os.fork() == 0:
        Supervisor(Path(sys.argv[1])).run()
    os._exit(0)
