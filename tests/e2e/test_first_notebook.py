"""The README's first screen: from `aliquot up` to a billed notebook."""

import re
import zipfile
from decimal import Decimal

import pytest

from tests.e2e.actions import bill
from tests.e2e.notebook import Notebook, browser_page, needs_chromium
from tests.support.installation import TWO_CARDS


def build_tiny_wheel(folder):
    info = "tiny_probe-1.0.dist-info"
    files = {
        "tiny_probe.py": "ANSWER = 'installed at home'\n",
        f"{info}/METADATA": "Metadata-Version: 2.1\nName: tiny-probe\nVersion: 1.0\n",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{name},,\n" for name in [*files, f"{info}/RECORD"])
    path = folder / "tiny_probe-1.0-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)
    return path


@needs_chromium
@pytest.mark.timeout(400)
def test_a_notebook_on_a_quarter_card_keeps_its_files_and_is_billed_exactly(installation, tmp_path):
    shell = installation.start(*TWO_CARDS).shell
    assert "aliquot start --preset L" in installation.output

    (link,) = re.findall(r"http://\S+", shell.run("start", "--preset", "L").stdout)
    (session,) = shell.json("ps")
    name = session["name"]
    assert (session["vram_mib"], session["price_per_hour"]) == (20 * 1024, "0.25")
    assert link.startswith(f"http://{session['id']}.localhost:")
    assert Decimal(shell.json("wallet")["held"]) > 0

    wheel = build_tiny_wheel(tmp_path)
    with browser_page() as page:
        notebook = Notebook(page, link)
        assert notebook.run("6 * 7") == "42"
        assert notebook.run("open('result.txt', 'w').write('kept')") == "4"
        assert "Successfully installed" in notebook.run(f"!pip install --no-index {wheel}")

    assert shell.json("pause", name)["state"] == "paused"
    assert not installation.session_processes()
    assert shell.json("resume", name)["state"] == "running"

    with browser_page() as page:
        link = shell.run("open", name, "--print").stdout.strip()
        notebook = Notebook(page, link, returning=True)
        assert notebook.run("print(open('result.txt').read())") == "kept"
        said = notebook.run("import tiny_probe; print(tiny_probe.ANSWER, tiny_probe.__file__)")
        assert said.startswith(f"installed at home {installation.data_dir}/")

    ended = shell.json("stop", name)
    cost = Decimal(ended["cost"])
    assert (ended["state"], ended["runs"]) == ("terminated", 2)
    assert cost > 0
    # Each of the two runs is rounded down by itself.
    assert bill(1, "0.25", ended["running_seconds"]) - cost in (0, Decimal("0.000001"))
    wallet = shell.json("wallet")
    assert [Decimal(wallet[part]) for part in ("available", "held", "spent")] == [
        1000 - cost,
        0,
        cost,
    ]
    shell.run("check")
    assert not installation.session_processes()
