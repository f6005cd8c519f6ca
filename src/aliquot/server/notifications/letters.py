"""How a mail looks."""

from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import format_datetime
from html import escape
from typing import cast

from aliquot.model.clock import to_datetime
from aliquot.server.branding.brand import Brand
from aliquot.server.notices.outbox import Item, Letter

PREFERENCES_PATH = "/account/notifications"

_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<body style="margin:0;padding:24px 12px;background:#f4f5f7;color:#1c1e24;\
font:15px/1.5 system-ui,-apple-system,'Segoe UI',sans-serif">
<div style="max-width:560px;margin:auto;padding:24px;background:#fff;\
border-top:4px solid {color};overflow-wrap:anywhere">
<p style="margin:0;font-weight:600">{logo}{name}</p>
{items}</div>
<p style="max-width:560px;margin:12px auto;font-size:13px;color:#5c6270">{footer}</p>
</body></html>
"""
_LOGO = '<img src="cid:{}" alt="" height="32" style="vertical-align:middle;margin-right:8px">'
_ITEM = '<h2 style="margin:24px 0 8px;font-size:18px">{}</h2>\n<p style="margin:0">{}</p>\n'
_BUTTON = (
    '<p style="margin:16px 0 0"><a href="{}" style="display:inline-block;padding:8px 16px;'
    'border-radius:6px;background:{};color:{};text-decoration:none">{}</a></p>\n'
)


def compose(
    id_: str, letter: Letter, sender: str, to: str, brand: Brand, public_url: str, now: int
) -> EmailMessage:
    domain = sender.rpartition("@")[2]
    message = EmailMessage()
    message["From"] = Address(_literal(brand.name), *sender.rsplit("@", 1))
    message["To"] = Address("", *to.rsplit("@", 1))
    message["Subject"] = _literal(letter.subject)
    message["Date"] = format_datetime(to_datetime(now))
    # The same at each attempt, so that a mail which arrives twice is shown once.
    message["Message-ID"] = f"<{id_}@{domain}>"
    message["Auto-Submitted"] = "auto-generated"

    items = list(letter.items)
    if letter.left_out:
        items.append(Item(title=f"{letter.left_out} more", text="", url=f"{public_url}/inbox"))
    choices = public_url + PREFERENCES_PATH if letter.is_optional else None
    message.set_content(_as_text(items, brand, choices), cte="quoted-printable")
    logo_id = f"logo@{domain}"
    page = _as_html(items, brand, choices, logo_id)
    message.add_alternative(page, subtype="html", cte="quoted-printable")
    if brand.logo_png:
        part = cast(EmailMessage, message.get_body(("html",)))
        part.add_related(brand.logo_png, "image", "png", cid=f"<{logo_id}>", disposition="inline")
    return message


def _literal(text: str) -> str:
    """A header would decode `=?utf-8?q?...?=`, into line breaks too."""
    return text.replace("=?", "= ?")


def _as_text(items: list[Item], brand: Brand, choices: str | None) -> str:
    parts = [
        "\n\n".join(filter(None, (item.title, item.text, item.url and _link_line(item))))
        for item in items
    ]
    footer = f"\nChoose what is mailed to you: {choices}" if choices else ""
    return "\n\n\n".join(parts) + f"\n\n-- \n{brand.name}{footer}\n"


def _link_line(item: Item) -> str:
    return f"{item.url_label or 'Open'}: {item.url}"


def _as_html(items: list[Item], brand: Brand, choices: str | None, logo_id: str) -> str:
    parts = []
    for item in items:
        parts.append(_ITEM.format(escape(item.title), escape(item.text).replace("\n", "<br>")))
        if item.url:
            label = escape(item.url_label or "Open")
            parts.append(_BUTTON.format(escape(item.url), brand.color, brand.text_color, label))
    link = f'<a href="{escape(choices or "")}" style="color:inherit">'
    return _PAGE.format(
        color=brand.color,
        logo=_LOGO.format(logo_id) if brand.logo_png else "",
        name=escape(brand.name),
        items="".join(parts),
        footer=f"{link}Choose what is mailed to you</a>" if choices else "",
    )
