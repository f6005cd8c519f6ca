"""The manual's pages, read as a Markdown renderer reads them."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from markdown_it import MarkdownIt

CHECKOUT = Path(__file__).parents[2]

NOT_RUN = "not run"
SAVED_AS = "saved as"
KEEPS_RUNNING = "keeps running, once it prints"
PRINTS = "prints"
_MARK = re.compile(rf"<!-- ({NOT_RUN}|{SAVED_AS}|{KEEPS_RUNNING}|{PRINTS}): (\S.*?) -->")


@dataclass(frozen=True)
class Block:
    place: str
    language: str
    text: str
    marks: dict[str, str]
    """From the comments just above it."""

    @property
    def is_example(self):
        wanted = self.language in ("sh", "python") or SAVED_AS in self.marks
        return wanted and NOT_RUN not in self.marks


class Page:
    def __init__(self, path, text=None):
        self.path = path
        self.name = path.name
        self.text = path.read_text() if text is None else text
        self._tokens = MarkdownIt().enable("table").parse(self.text)

    @cached_property
    def blocks(self):
        found, marks = [], {}
        for token in self._tokens:
            if token.type == "html_block":
                mark = _MARK.fullmatch(token.content.strip())
                assert mark, f"{self._place(token)} has an unknown mark: {token.content}"
                marks[mark[1]] = mark[2]
            elif token.type in ("fence", "code_block"):
                found.append(Block(self._place(token), token.info, token.content, marks))
                marks = {}
            else:
                assert not marks, f"{self.name}: no block follows the mark {marks}"
        return found

    @cached_property
    def examples(self):
        return [block for block in self.blocks if block.is_example]

    @cached_property
    def spans(self):
        """Each piece of inline code, with its place."""
        return [(place, it.content) for place, it in self._inline() if it.type == "code_inline"]

    @cached_property
    def links(self):
        targets = ((place, it.attrGet("href") or it.attrGet("src")) for place, it in self._inline())
        return [(place, target) for place, target in targets if target]

    @cached_property
    def anchors(self):
        """As GitHub makes them from the headings."""
        return {
            re.sub(r"[^\w\- ]", "", words.content.lower()).replace(" ", "-")
            for opening, words in zip(self._tokens, self._tokens[1:], strict=False)
            if opening.type == "heading_open"
        }

    def rows(self, heading):
        """Of the tables in that section: for each cell, its pieces of code."""
        section = re.search(rf"^## {heading}\n(.*?)(?=^## |\Z)", self.text, re.M | re.S)[1]
        rows = (line.strip("|").split("|") for line in section.splitlines() if line[:3] == "| `")
        return [[re.findall("`(.*?)`", cell) for cell in row] for row in rows]

    def _inline(self):
        for token in self._tokens:
            for child in token.children or ():
                yield self._place(token), child

    def _place(self, token):
        return f"{self.name}:{token.map[0] + 1}"


PAGES = {
    path.name: Page(path) for path in [CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/*.md"))]
}
