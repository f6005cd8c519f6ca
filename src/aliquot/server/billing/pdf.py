"""An invoice or credit note as a PDF. The same document always gives the same bytes."""

import threading
from collections.abc import Sequence
from datetime import timedelta
from io import BytesIO
from pathlib import Path
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_LEFT, TA_RIGHT
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Image, Paragraph, SimpleDocTemplate, Spacer, Table

from aliquot.model.api.billing import Charge, Party
from aliquot.model.api.invoices import Document
from aliquot.server.billing.fonts import BOLD, REGULAR, Fonts
from aliquot.server.branding.brand import Brand

_MARGIN = 20 * mm
_WIDTH = A4[0] - 2 * _MARGIN - 12  # a frame has padding of its own
_INK, _MUTED, _RULE = "#1a1b1e", "#5c5f66", "#d0d3d8"

# ReportLab's fonts are shared, and keep state while a document is written.
_ONE_AT_A_TIME = threading.Lock()


def render_pdf(document: Document, brand: Brand, extra_fonts: Sequence[Path] = ()) -> bytes:
    output = BytesIO()
    with _ONE_AT_A_TIME:
        layout = _Layout(document, brand, Fonts(extra_fonts))
        SimpleDocTemplate(
            output,
            pagesize=A4,
            title=f"{layout.title} {document.number}",
            author=document.seller.name,
            invariant=True,
            leftMargin=_MARGIN,
            rightMargin=_MARGIN,
            topMargin=_MARGIN,
            bottomMargin=_MARGIN,
        ).build(layout.story(), onFirstPage=layout.footer, onLaterPages=layout.footer)
    return output.getvalue()


class _Layout:
    def __init__(self, document: Document, brand: Brand, fonts: Fonts) -> None:
        self._document, self._brand, self._fonts = document, brand, fonts
        self.title = "Invoice" if document.kind == "invoice" else "Credit note"

    def story(self) -> list[Any]:
        document, gap = self._document, Spacer(0, 8 * mm)
        story = [self._letterhead(), gap, self._parties(), gap, self._charges()]
        if document.usage:
            story += [gap, self._usage()]
        for note in document.notes:
            story += [Spacer(0, 4 * mm), self._text(note)]
        return story

    def footer(self, canvas: Any, _template: Any) -> None:
        text = f"{self._document.number}, page {canvas.getPageNumber()}"
        footer = self._text(text, size=8, color=_MUTED, right=True)
        footer.wrapOn(canvas, _WIDTH, _MARGIN)
        footer.drawOn(canvas, _MARGIN, _MARGIN / 2)

    def _letterhead(self) -> Table:
        brand = self._brand
        mark: list[Any] = [self._text(brand.name, size=15, bold=True)]
        if brand.logo_png:
            logo = Image(BytesIO(brand.logo_png), 50 * mm, 16 * mm, kind="bound", hAlign="LEFT")
            mark = [logo, Spacer(0, 2 * mm), *mark]
        heading = [
            self._text(self.title, size=20, bold=True, right=True),
            self._text(self._document.number, size=11, right=True),
        ]
        rule = ("LINEBELOW", (0, 0), (-1, 0), 2, HexColor(brand.color))
        return _table([[mark, heading]], (0.6, 0.4), rule, ("BOTTOMPADDING", (0, 0), (-1, 0), 10))

    def _parties(self) -> Table:
        document = self._document
        facts = {
            "Issued": document.issued_on,
            "Due": document.due_on,
            "Month": document.month,
            "Corrects": document.corrects,
        }
        dates = [self._text(f"{k}: {v}", right=True) for k, v in facts.items() if v is not None]
        cells = [self._party("From", document.seller), self._party("To", document.buyer), dates]
        return _table([cells], (0.36, 0.36, 0.28))

    def _party(self, role: str, party: Party) -> list[Paragraph]:
        lines = [*party.address, *([f"Tax ID: {party.tax_id}"] if party.tax_id else [])]
        name = self._text(party.name, bold=True)
        return [self._text(role, color=_MUTED), name, *map(self._text, lines)]

    def _charges(self) -> Table:
        document = self._document
        lines = [
            (
                line.description,
                _days(line),
                "" if line.credits == "0" else line.credits,
                line.amount,
            )
            for line in document.lines
        ]
        sums = [
            ("Subtotal", "", "", document.subtotal),
            *((f"{tax.name} {tax.percent}%", "", "", tax.amount) for tax in document.taxes),
            ("Total", "", "", f"{document.total} {document.currency}"),
        ]
        headings = ("Item", "Days", "Credits", document.currency)
        return self._grid(headings, lines, sums, (0.35, 0.29, 0.16, 0.2))

    def _usage(self) -> Table:
        document = self._document
        lines = [(u.offering, u.region, u.card_hours, u.credits) for u in document.usage]
        headings = (f"Use in {document.month}", "Region", "Card hours", "Credits")
        total = ("Credits used (prepaid)", "", "", document.credits_used)
        return self._grid(headings, lines, [total], (0.35, 0.29, 0.16, 0.2))

    def _grid(
        self,
        headings: Sequence[str],
        lines: Sequence[Sequence[str]],
        sums: Sequence[Sequence[str]],
        shares: Sequence[float],
    ) -> Table:
        def row(cells: Sequence[str], bold: bool = False, color: str = _INK) -> list[Paragraph]:
            return [
                self._text(cell, bold=bold, color=color, right=column > 1)
                for column, cell in enumerate(cells)
            ]

        head = row(headings, bold=True, color=self._brand.text_color)
        return _table(
            [head, *map(row, lines), *map(row, sums[:-1]), row(sums[-1], bold=True)],
            shares,
            ("BACKGROUND", (0, 0), (-1, 0), HexColor(self._brand.color)),
            ("LINEBELOW", (0, 0), (-1, len(lines)), 0.5, HexColor(_RULE)),
            repeat=1,
        )

    def _text(
        self, text: str, size: int = 9, bold: bool = False, color: str = _INK, right: bool = False
    ) -> Paragraph:
        style = ParagraphStyle(
            "text",
            fontSize=size,
            leading=size * 1.4,
            textColor=HexColor(color),
            alignment=TA_RIGHT if right else TA_LEFT,
        )
        return Paragraph(self._fonts.markup(text, BOLD if bold else REGULAR), style)


def _table(rows: list[Any], shares: Sequence[float], *style: Any, repeat: int = 0) -> Table:
    return Table(
        rows,
        [share * _WIDTH for share in shares],
        style=[("VALIGN", (0, 0), (-1, -1), "TOP"), *style],
        repeatRows=repeat,
        splitInRow=1,
    )


def _days(line: Charge) -> str:
    last = line.until - timedelta(days=1)
    return str(last) if last == line.since else f"{line.since} to {last}"
