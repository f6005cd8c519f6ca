import platform
import subprocess
import sys

import pytest

# In a process of its own, whose heap is as the script leaves it.
SCRIPT = """
import psutil
from aliquot.local.memory import give_back_memory

pieces = [b"x" * 20_000 for _ in range(5000)]
del pieces[:-1]
before = psutil.Process().memory_info().rss
give_back_memory()
print((before - psutil.Process().memory_info().rss) >> 20)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc keeps it")
def test_memory_freed_below_something_still_in_use_goes_back_to_the_system():
    assert int(subprocess.check_output([sys.executable, "-c", SCRIPT])) > 80
