"""Programs that run inside a session, so that its image needs only `python3`.

Like the courier's, their text is passed to `python3 -c`: they use only the standard library, and
must run on Python 3.8.
"""

from functools import cache
from pathlib import Path
from typing import Literal

NO_PYTHON = 127

Program = Literal["launcher", "scp", "sftp"]


@cache
def text_of(program: Program) -> str:
    return Path(__file__).with_name(f"{program}.py").read_text(encoding="utf-8")


def command(program: Program, *arguments: str) -> list[str]:
    return ["python3", "-I", "-S", "-c", text_of(program), *arguments]
