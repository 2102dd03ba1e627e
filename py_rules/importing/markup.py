"""Markdown and HTML as the plain text that a browser would copy from them."""

# ruff: noqa: PLC0415 (a browser installs each library when it is first imported)

import re
from collections.abc import Callable
from functools import cache

# Asterisks alone are no sign of Markdown, since Hit Dice may be `3**`.
_MARKDOWN = re.compile(
    r"(?<![\w*])(?:\*\*|__)[*_]?[^\W\d]|^ {0,3}(?:#[# ]|>|\{\{|\|)|\]\((?:[/#]|https?:)",
    re.MULTILINE,
)
_HTML = re.compile(r"</[a-z][a-z\d]{0,20}>|<br ?/?>", re.IGNORECASE)
_DIALECT = tuple(
    (re.compile(pattern, re.MULTILINE), standard)
    for pattern, standard in (
        (r"^[ \t]{0,8}(?::+|\\(?:page|column)\w*)[ \t]*$", ""),  # Homebrewery's spacers and breaks.
        (r"\{\{[^\s{}]{0,200}|\}\}|(?<=[*_ ]):: ?", ""),  # Its frames, and the mark after a label.
        (r"^([> ]{0,4}#{2,6})(?=\w)", r"\1 "),  # Older Markdown needs no space in a heading.
        (r"^\+(?= +\d)", r"\\+"),  # A sum that wraps is no list.
    )
)
# Pasted text is indented at random, and HTML blocks often hold Markdown.
_UNWANTED_RULES = ("indent_code", "fenced_code", "raw_html")

_UNSEEN = {"script", "style", "title", "template", "svg"}
_PARAGRAPHS = {"p", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "table", "blockquote", "pre"}
_LINES = {"br", "div", "li", "dt", "tr", "caption", "section", "article", "header", "ul", "ol"}
_CELLS = {"td", "th"}


def plain_text(text: str) -> str:
    """Return Markdown or HTML as lines, with tabs between cells. Other text is left alone."""
    is_markdown = _MARKDOWN.search(text)
    if not (is_markdown or _HTML.search(text)):
        return text
    if is_markdown or not text.lstrip().startswith("<"):
        for pattern, standard in _DIALECT:
            text = pattern.sub(standard, text)
        text = str(_markdown()(text))
    return html_text(text)


@cache
def _markdown() -> Callable[[str], object]:
    import mistune

    markdown = mistune.create_markdown(escape=False, hard_wrap=True, plugins=["table"])
    block = markdown.block
    for rules in (block.rules, block.block_quote_rules, block.list_rules):
        rules[:] = [each for each in rules if each not in _UNWANTED_RULES]
    return markdown


def html_text(html: str) -> str:
    """Return the text that a page shows, with tabs between cells."""
    import justhtml

    page = _Page()
    for event in justhtml.stream(html):
        if event[0] == "start":
            page.start(event[1][0])
        elif event[0] == "end":
            page.end(event[1])
        elif event[0] == "text":
            page.write(event[1])
    # An entity such as `&#27;` would put a control code on the terminal.
    return re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", "".join(page.pieces)).strip("\n") + "\n"


class _Page:
    """Lays out text. Line breaks wait for the next word, so that they never pile up."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self._breaks = 0
        self._unseen = ""
        self._cells = 0
        self._in_table = self._in_cell = self._in_pre = False
        self._has_words = False
        """Whether the line, or the cell, has any words yet."""

    def start(self, tag: str) -> None:
        if tag in _UNSEEN:
            self._unseen = self._unseen or tag
        elif tag in _CELLS:
            self._breaks = 0 if self._cells else self._breaks
            self._put("\t" if self._cells else "")
            self._cells = self._cells + 1
            self._in_cell = True
            self._has_words = False
        elif tag == "dd":
            self.write(" ")
        else:
            self._edge(tag, is_start=True)

    def end(self, tag: str) -> None:
        if tag == self._unseen:
            self._unseen = ""
        elif tag in _CELLS:
            self._breaks, self._in_cell = 0, False
        elif tag != "dt":
            self._edge("br" if tag == "dd" else tag, is_start=False)

    def write(self, text: str) -> None:
        if not self._in_pre:
            text = re.sub(r"\s+", lambda gap: " " if "\n" in gap[0] else gap[0], text)
        if self._unseen or (text.isspace() and (self._is_between_cells or not self._has_words)):
            return
        self._put(text if self._has_words else text.lstrip(" "))
        self._has_words = True

    @property
    def _is_between_cells(self) -> bool:
        return self._in_table and not self._in_cell

    def _edge(self, tag: str, *, is_start: bool) -> None:
        if tag == "pre":
            self._in_pre = is_start
        if tag in {"table", "tr"}:
            self._in_table = is_start or tag == "tr"
            self._cells, self._in_cell = 0, False
            self._breaks = max(self._breaks, 1 if tag == "tr" else 2)
        elif tag in _PARAGRAPHS | _LINES and self._has_words and not self._is_between_cells:
            self._breaks = max(self._breaks, 2 if tag in _PARAGRAPHS else 1)
        elif tag in _PARAGRAPHS and self._breaks and not self._in_table:
            self._breaks = 2
        self._has_words = self._has_words and not self._breaks

    def _put(self, text: str) -> None:
        self.pieces.append("\n" * self._breaks + text)
        self._breaks = 0
