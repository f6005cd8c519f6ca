"""Starting a member's programs, and learning how they end."""

import errno
import fcntl
import os
import subprocess
import termios
from collections.abc import Callable, Sequence
from pathlib import Path


class SpawnError(Exception):
    """Its text is the cause in plain words."""

    def __init__(self, message: str, exit_code: int) -> None:
        super().__init__(message)
        self.exit_code = exit_code


class Children:
    def __init__(self) -> None:
        self._watched: dict[int, tuple[subprocess.Popen[bytes], Callable[[int], None]]] = {}

    def spawn(
        self,
        argv: list[str],
        env: dict[str, str],
        workdir: str,
        streams: Sequence[int],
        on_exit: Callable[[int], None],
        *,
        terminal: bool = False,
    ) -> int:
        """The pid of the new program, which leads a session of its own."""
        if not argv or not argv[0]:
            raise SpawnError("The command is empty.", 127)
        try:
            process = subprocess.Popen(
                argv,
                env={**env, "PWD": workdir},
                cwd=workdir,
                stdin=streams[0],
                stdout=streams[1],
                stderr=streams[2],
                start_new_session=True,
                preexec_fn=_take_terminal if terminal else None,
            )
        except OSError as error:
            raise _explain(error, argv[0], workdir) from error
        except (ValueError, subprocess.SubprocessError) as error:
            raise SpawnError(f"The command cannot be run: {error}.", 126) from error
        self._watched[process.pid] = (process, on_exit)
        return process.pid

    def reap(self) -> bool:
        """Whether any descendant is left. Orphans are ours, so having no child means none."""
        while True:
            try:
                pid, status = os.waitpid(-1, os.WNOHANG)
            except ChildProcessError:
                return False
            if pid == 0:
                return True
            if pid in self._watched:
                process, on_exit = self._watched.pop(pid)
                code = process.returncode = os.waitstatus_to_exitcode(status)
                on_exit(code if code >= 0 else 128 - code)


def _take_terminal() -> None:
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


def _explain(error: OSError, program: str, workdir: str) -> SpawnError:
    if error.filename == workdir:
        problem = "does not exist" if error.errno == errno.ENOENT else "cannot be entered"
        return SpawnError(f"The working directory {workdir!r} {problem}.", 126)
    if error.errno == errno.ENOENT:
        if "/" in program and Path(workdir, program).exists():
            return SpawnError(f"The interpreter that {program!r} names was not found.", 127)
        return SpawnError(f"The command {program!r} was not found.", 127)
    if error.errno == errno.EACCES:
        return SpawnError(f"The command {program!r} is not executable.", 126)
    if error.errno == errno.ENOEXEC:
        return SpawnError(f"The command {program!r} is not a program: it needs a #! line.", 126)
    return SpawnError(f"The command {program!r} cannot be run: {error.strerror}.", 126)
