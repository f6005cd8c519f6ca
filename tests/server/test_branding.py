import base64
import html
import io
import re

from PIL import Image, PngImagePlugin

from aliquot.client import CLEAR
from aliquot.model.api.branding import MAX_LOGO_BYTES
from tests.support.receivers import MailServer, deliver
from tests.support.world import refused

SCRIPT = "<script>alert(1)</script>"


def picture(kind="PNG", size=(64, 32), mode="RGB", **options):
    Image.new(mode, size).save(content := io.BytesIO(), kind, **options)
    return content.getvalue()


def stored(brand):
    kind, _, encoded = brand.logo.partition(",")
    assert kind == "data:image/png;base64"
    return base64.b64decode(encoded)


def test_each_part_of_the_branding_is_set_and_cleared_by_itself_and_anyone_sees_it(world):
    branding = world.admin.branding
    own = branding.get()
    branding.update(name="Hopper Cloud", color=" C00", logo=picture())
    branding.update(name=CLEAR)
    seen = world.client(None).branding.get()
    assert (seen.name, seen.color, bool(seen.logo)) == ("Aliquot", "#cc0000", True)
    assert branding.update(color=CLEAR, logo=CLEAR) == own
    with refused("invalid", "not a colour"):
        branding.update(color="red;}")


def test_only_the_pixels_of_a_logo_are_kept(world):
    branding = world.admin.branding
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", SCRIPT)
    assert b"script" not in stored(branding.update(logo=picture(pnginfo=notes) + SCRIPT.encode()))

    on_its_side = Image.Exif()
    on_its_side[0x0112] = 6
    for content, size in (
        (picture("JPEG", mode="CMYK"), (64, 32)),
        (picture("JPEG", exif=on_its_side), (32, 64)),
        (picture("GIF", mode="P"), (64, 32)),
        (picture("WEBP", (1024, 256)), (512, 128)),
    ):
        assert Image.open(io.BytesIO(stored(branding.update(logo=content)))).size == size

    before = branding.get()
    for content, code, cause in (
        (f"<svg>{SCRIPT}</svg>".encode(), "invalid", "export the logo as PNG"),
        (picture()[:50], "invalid", "not a whole"),
        (picture("BMP"), "invalid", "not a whole"),
        (b"", "invalid", "not a whole"),
        (picture(size=(5000, 5000), mode="1"), "too_large", "4096 pixels"),
        (bytes(MAX_LOGO_BYTES + 1), "too_large", "700 KiB"),
    ):
        with refused(code, cause):
            branding.update(name="Half", logo=content)
    too_much = base64.b64encode(bytes(MAX_LOGO_BYTES + 1)).decode()
    assert world.api("PATCH", "/branding", json={"logo": too_much}).status_code == 413
    assert branding.get() == before


def test_names_stay_text_in_every_mail_about_an_account(world):
    hostile = f"=1+1{SCRIPT}"
    visitor = world.client(None)
    world.admin.branding.update(name=hostile)
    world.admin.sign_ups.configure("group", group="default/default")
    with MailServer() as smtp:
        smtp.use_for(world.admin)
        world.admin.users.create("ada@acme.test", group="default/default", name=hostile)
        visitor.request_password_reset("ada@acme.test")
        visitor.sign_ups.create("kim@acme.test", name=hostile)
        deliver(world)

    assert sorted(smtp.subjects()) == [
        *[f"Your account on {hostile}"] * 2,
        f"Your password for {hostile}",
    ]
    for mail in smtp.mails:
        page = mail.get_body(("html",)).get_content()
        assert "<script" not in page
        assert html.escape(hostile) in page
    texts = [mail.get_body(("plain",)).get_content() for mail in smtp.mails]
    (invitation,) = [text for text in texts if f"Hello {hostile}," in text]
    assert visitor.sign_in_with_link(re.search(r"aql_\w+", invitation)[0]).user == "ada@acme.test"
