"""A few rounds of the campaign that `python -m tests.faults` runs at length."""

import contextlib
import sqlite3

import pytest

from tests.faults.campaign import Campaign


def test_kills_lose_nothing_and_the_campaign_would_notice_if_they_did(tmp_path):
    with Campaign(tmp_path, seed=1) as campaign:
        campaign.kill(["operator", "gateway", "supervisor"])
        assert "The operator was ended by signal 9" in campaign.programs.output
        campaign.kill(["server"], again=["server"])
        user = campaign.users[0]

        starts = user.home / f"{next(iter(user.jobs.values())).name}.starts"
        once = starts.read_text()
        starts.write_text(2 * once)
        with pytest.raises(AssertionError, match="was started 2 times"):
            campaign.verify()
        starts.write_text(once)
        campaign.finish()

        with contextlib.closing(sqlite3.connect(tmp_path / "data" / "aliquot.db")) as database:
            database.execute("DELETE FROM secrets WHERE name = 'N0X'")
            database.commit()
        with pytest.raises(AssertionError, match=r"secrets acknowledged but lost: \['N0X'\]"):
            user.verify_records()


def test_postgresql_restarts_and_services_die_and_nothing_is_lost(tmp_path):
    with Campaign(tmp_path, seed=2, database="postgresql") as campaign:
        campaign.kill(["postgresql-fast"])
        campaign.programs.part()
        campaign.kill(["postgresql-immediate", "server"])
        assert campaign.calls.counts["calls told to try again"]
        campaign.finish()
