"""The far end of scp's older protocol: `-t PATH` takes files, and `-f PATH...` sends them."""

from __future__ import annotations

import getopt
import os
import re
import stat
import sys

# Paths are the client's bytes, which Path would tidy.

_CHUNK = 256 * 1024
_MAX_DEPTH = 200
_ENTRY = re.compile(rb"([CD])([0-7]{4}) (\d{1,19}) ([^/\0\n]+)\n")
_TIMES = re.compile(rb"T(\d{1,12}) \d+ (\d{1,12}) \d+\n")


class BrokenOffError(Exception):
    """The two ends are out of step, and cannot go on."""


class Copy:
    def __init__(self, recursive: bool, preserve: bool) -> None:
        self._recursive = recursive
        self._preserve = preserve
        self._input = sys.stdin.buffer
        self.failed = False

    def say(self, data: bytes) -> None:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()

    def complain(self, path: bytes, cause: str | OSError) -> None:
        self.failed = True
        text = str(cause.strerror if isinstance(cause, OSError) else cause)
        self.say(b"\1scp: %s: %s\n" % (path.replace(b"\n", b"?"), text.encode()))

    def is_accepted(self) -> bool:
        answer = self._input.read(1)
        if answer == b"\1":
            self._input.readline(_CHUNK)
            self.failed = True
        elif answer != b"\0":
            raise BrokenOffError
        return answer == b"\0"

    def send(self, path: bytes, depth: int = 0) -> None:
        name = os.path.basename(path.rstrip(b"/")) or b"."
        try:
            status = os.stat(path)
            if b"\n" in name:
                self.complain(path, "a name with a line break cannot be sent")
            elif stat.S_ISREG(status.st_mode):
                self._send_file(path, name, status)
            elif not (stat.S_ISDIR(status.st_mode) and self._recursive and depth < _MAX_DEPTH):
                self.complain(path, "not a regular file")
            else:
                children = sorted(os.listdir(path))
                if self._offer(b"D", name, status, 0):
                    for child in children:
                        self.send(os.path.join(path, child), depth + 1)
                    self.say(b"E\n")
                    self.is_accepted()
        except OSError as error:
            self.complain(path, error)

    def _offer(self, kind: bytes, name: bytes, status: os.stat_result, size: int) -> bool:
        if self._preserve:
            self.say(b"T%d 0 %d 0\n" % (max(status.st_mtime, 0), max(status.st_atime, 0)))
            if not self.is_accepted():
                return False
        self.say(b"%s%04o %d %s\n" % (kind, status.st_mode & 0o777, size, name))
        return self.is_accepted()

    def _send_file(self, path: bytes, name: bytes, status: os.stat_result) -> None:
        with open(path, "rb") as file:
            if not self._offer(b"C", name, status, status.st_size):
                return
            left = status.st_size
            while left:
                try:
                    data = file.read(min(left, _CHUNK))
                except OSError as error:
                    raise BrokenOffError from error
                if not data:
                    raise BrokenOffError
                self.say(data)
                left -= len(data)
        self.say(b"\0")
        self.is_accepted()

    def receive(self, target: bytes, depth: int = 0) -> None:
        """Takes entries until their folder, or the input, ends."""
        is_folder, times = os.path.isdir(target), None
        self.say(b"\0")
        while (line := self._input.readline(_CHUNK)) not in (b"", b"E\n"):
            if line.startswith(b"\1"):
                self.failed = True
                continue
            if stamp := _TIMES.fullmatch(line):
                times = (int(stamp[2]), int(stamp[1]))
                self.say(b"\0")
                continue
            entry = _ENTRY.fullmatch(line)
            if not entry or entry[4] == b".." or depth > _MAX_DEPTH:
                raise BrokenOffError
            path = os.path.join(target, entry[4]) if is_folder else target
            mode = int(entry[2], 8) & 0o777
            try:
                if entry[1] == b"D":
                    self._receive_folder(path, mode, depth)
                elif not self._receive_file(path, mode, int(entry[3])):
                    continue
                if self._preserve:
                    os.chmod(path, mode)
                if times:
                    os.utime(path, times)
                self.say(b"\0")
            except OSError as error:
                self.complain(path, error)
            times = None

    def _receive_folder(self, path: bytes, mode: int, depth: int) -> None:
        if not self._recursive:
            raise BrokenOffError
        if not os.path.isdir(path):
            os.mkdir(path, mode | 0o700)
        self.receive(path, depth + 1)

    def _receive_file(self, path: bytes, mode: int, left: int) -> bool:
        """Whether it still needs its answer."""
        trouble = None
        file = os.open(path, os.O_WRONLY | os.O_CREAT, mode)
        try:
            size = left
            self.say(b"\0")
            while left:
                data = self._input.read(min(left, _CHUNK))
                if not data:
                    raise BrokenOffError
                left -= len(data)
                try:
                    while data and not trouble:
                        data = data[os.write(file, data) :]
                except OSError as error:  # the rest is on its way, and must still be read
                    trouble = error
            self.is_accepted()
            if trouble:
                self.complain(path, trouble)
            elif stat.S_ISREG(os.fstat(file).st_mode):
                os.ftruncate(file, size)
        finally:
            os.close(file)
        return trouble is None


def main(arguments: list[str]) -> int:
    options, names = getopt.getopt(arguments, "dfpqrtv")
    flags, paths = {flag for flag, _ in options}, [os.fsencode(name) for name in names]
    copy = Copy("-r" in flags, "-p" in flags)
    try:
        if "-f" in flags:
            copy.is_accepted()
            for path in paths:
                copy.send(path)
        elif len(paths) != 1:
            copy.complain(b" ".join(paths), "ambiguous target")
        elif "-d" in flags and not os.path.isdir(paths[0]):
            copy.complain(paths[0], "Not a directory")
        else:
            copy.receive(paths[0])
    except (BrokenOffError, BrokenPipeError):
        print("scp: the copy broke off", file=sys.stderr)
        return 1
    return int(copy.failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
