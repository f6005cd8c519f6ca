"""Alerts, the inbox, mail and webhooks, as the console shows them."""

from playwright.sync_api import expect

from tests.support.console import button, choose_from_menu, link, row, submit_dialog
from tests.support.receivers import HOST, MailServer, WebhookReceiver
from tests.support.waiting import wait_until


def test_an_admin_sets_up_delivery_sees_an_alert_silences_it_and_adds_a_rule(site, open_console):
    console, faults = open_console(site.admin), site.data_dir / "cluster/faults"
    page = console.visit("/cluster/delivery")
    with MailServer() as smtp, WebhookReceiver() as receiver:
        button(page, "Set up").click()
        page.get_by_label("Host").fill(HOST)
        page.get_by_label("Encryption").select_option("none")
        page.get_by_label("Port").fill(str(smtp.port))
        page.get_by_role("dialog").get_by_label("From").fill("gpus@example.org")
        submit_dialog(page, "Save")
        button(page, "Send a test").click()
        expect(row(page, "A test from Aliquot")).to_contain_text("Sent")

        button(page, "New webhook").click()
        page.get_by_label("Name").fill("ops")
        page.get_by_label("Address").fill(receiver.url)
        page.get_by_label("It hears about").select_option("platform")
        console.check()
        button(page, "Save").click()
        expect(page.get_by_role("dialog")).to_contain_text("whsec_")
        submit_dialog(page, "Done")

        receiver.status = 400
        faults.mkdir()
        (faults / "0").write_text("<b>Xid 79</b>")
        refused = row(page, "It answered 400")
        expect(refused).to_contain_text("Failed")
        console.check()
        receiver.status = 200
        button(refused, "Retry").click()
        expect(page.get_by_text("Sent.", exact=True)).to_be_visible()
        assert receiver.types() == ["alert.firing"]
    site.admin.mail.delete()
    site.admin.webhooks.delete("ops")

    link(page, "Inbox 1").click()
    expect(page.get_by_role("article")).to_contain_text("<b>Xid 79</b>")
    console.check()
    link(page, "Show the alerts").click()
    expect(link(page, "Inbox")).to_be_visible()
    button(row(page, "card-failing"), "Silence").click()
    console.check()
    submit_dialog(page, "Silence")
    expect(row(page, "card-failing")).to_contain_text("Silenced")
    link(page, "Silences").click()
    button(row(page, "rule=card-failing"), "End").click()
    expect(link(page, "Alerts 1")).to_be_visible()
    (faults / "0").unlink()
    link(page, "Resolved").click()
    expect(row(page, "card-failing")).to_contain_text("Resolved")

    link(page, "Rules").click()
    button(page, "New rule").click()
    page.get_by_label("Name").fill("deep-queue")
    page.get_by_role("combobox", name="Metric").fill("queue_d")
    page.get_by_role("option", name="queue_depth").click()
    page.get_by_label("Threshold").fill("50")
    console.check()
    submit_dialog(page, "Save")
    expect(row(page, "deep-queue")).to_contain_text("queue_depth is above 50 for 5m")
    choose_from_menu(page, "card-hot", "Turn off")
    expect(row(page, "card-hot")).to_contain_text("Off")


def test_a_user_chooses_what_is_mailed_and_a_stale_extension_link_says_so(user, open_console):
    console = open_console(user)
    page = console.visit("/account/notifications")
    page.get_by_label("A job ends").uncheck()
    wait_until(lambda: [t.topic for t in user.notifications.preferences().topics if not t.mail])
    console.check()

    session = user.sessions.wait(user.sessions.start(command=["sleep", "600"]), "running")
    console.allow_error("status of 409")
    page = console.visit(f"/sessions/{session.id}/extend")
    expect(page.get_by_role("main")).to_contain_text("is not about to be paused for idleness")
