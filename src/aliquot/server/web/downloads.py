"""Replies that are files."""

from fastapi import Response

CSV = "text/csv"
PDF = "application/pdf"


def download(content: bytes, file_type: str, stem: str) -> Response:
    """`stem` goes into a header, so it must not be a user's text."""
    name = f"{stem}.{file_type.partition('/')[2]}"
    headers = {
        "Content-Disposition": f'attachment; filename="{name}"',
        "X-Content-Type-Options": "nosniff",
    }
    return Response(content, headers=headers, media_type=file_type)
