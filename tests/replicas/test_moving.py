"""`aliquot database move`, from SQLite to PostgreSQL."""

from tests.support.installation import TWO_CARDS
from tests.support.waiting import wait_until


def test_an_installation_moves_with_its_running_session(installation, postgres_url):
    installation.start(*TWO_CARDS, "--trust-users")
    shell, move = installation.shell, ("database", "move", "--data-dir", installation.data_dir)
    key = installation.add_user("josé@example.org", name="José 王").credentials.key
    shell.run("run", "--", "sh", "-c", "echo kept > note")
    shell.run("start", "--name", "long", "--env", "WORD=sealed", "--", "sleep", "600")
    audit = [entry.id for entry in installation.admin.audit.list()]
    assert "already runs" in shell.refusal(*move, "--to", postgres_url)
    installation.interrupt()

    assert "postgresql://" in shell.refusal(*move, "--to", "sqlite:///other.db")
    assert "cannot be used" in shell.refusal(*move, "--to", postgres_url + "_missing")
    assert (installation.data_dir / "aliquot.db").exists()
    moved = shell.json(*move, "--to", postgres_url)
    assert moved["rows"]["sessions"] == 2
    assert "no installation on SQLite" in shell.refusal(*move, "--to", postgres_url)

    installation.start("--trust-users")
    assert not (installation.data_dir / "aliquot.db").exists()
    assert installation.client(key).me().name == "José 王"
    assert [entry.id for entry in installation.admin.audit.list()][-len(audit) :] == audit
    assert shell.json("show", "long")["runs"] == 1
    shell.run("pause", "long")
    shell.run("resume", "long")
    said = shell.run("exec", "long", "--", "sh", "-c", "cat note; echo $WORD").stdout
    assert said.split() == ["kept", "sealed"]
    wait_until(lambda: shell.run("check", expect=None).returncode == 0, "check to pass")
