"""Labels in a 3.5 or Pathfinder block that are about something else, such as its stomach."""

import re
from collections.abc import Iterator, Sequence

from py_rules.importing.statblocks.labels import Label

_TOUCH_AC = re.compile(
    r"[^\n]{0,160}\n?[^\n]{0,160}?(?:\btouch(?: AC)?:?\s?-?\d|\d touch)", re.IGNORECASE
)
_OPEN_BRACKET = re.compile(r"\([^()]*$")
_OF_A_CREATURE = re.compile(r"\b(?:HD|Hit Dice|Att|Atk|Dmg|MV|THAC0)\b|#AT", re.IGNORECASE)
_CHANGED_FIGURES = re.compile(
    r"\((?:Ex|Su|Sp)\)|Base Statistics"
    r"|\b(?:statistics|stats|figures|numbers|changes?|becomes?|instead|rages|raging|enraged)\b"
)
_END_OF_ASIDE = re.compile(r"\.\s|\n\n")
_IN_A_SENTENCE = re.compile(r"\b(?:has|have|is|are|an|of|with|its)\s$")
_NEAR = 200


def without_asides(text: str, labels: Sequence[Label]) -> Iterator[Label]:
    """Yield the labels, less those of `swallow whole (AC 15, hp 8)` and of a rage's figures."""
    is_in_d20_block, aside_ends = False, 0
    for index, label in enumerate(labels):
        if label.start < aside_ends:
            continue
        if is_in_d20_block and _is_bracketed(text, label):
            continue
        if is_in_d20_block and label.key in {"ac", "hp"}:
            if _repeats_in_a_row(text, labels[index - 1], label):
                continue
            if aside_ends := _end_of_changed_figures(text, labels[index : index + 8]):
                continue
        if label.key == "ac" and not _IN_A_SENTENCE.search(text, label.start - 12, label.start):
            is_in_d20_block = bool(_TOUCH_AC.match(text, label.end))
        yield label


def _is_bracketed(text: str, label: Label) -> bool:
    opened = _OPEN_BRACKET.search(text, max(0, label.start - _NEAR), label.start)
    if not opened or (closed := text.find(")", label.end, label.end + _NEAR)) < 0:
        return False
    inside = text[opened.start() + 1 : closed]
    return "(" not in inside and not _OF_A_CREATURE.search(inside)


def _repeats_in_a_row(text: str, before: Label, label: Label) -> bool:
    """Return whether a table's cell starts with its row's label again."""
    between = text[before.end : label.start]
    return before.key == label.key and between.endswith("\t") and "\n" not in between


def _end_of_changed_figures(text: str, labels: Sequence[Label]) -> int:
    """Return where the figures after `While it rages, these change:` end, or 0 for no such."""
    start = labels[0].start
    lines = text[max(0, start - 3 * _NEAR) : start].rstrip().split("\n")
    lead = " ".join(lines[-2:] if lines[-1][:1].islower() else lines[-1:])
    # After a finished sentence on a line of its own, a new block may start.
    is_new_line = text[start - 1] == "\n" and lead.endswith(".")
    if is_new_line or not _CHANGED_FIGURES.search(lead):
        return 0
    near = [each for each in labels if each.start - start < _NEAR // 2]
    if any(each.key == "hd" for each in near):
        return 0
    last = max(each.end for each in near if each.key in {"ac", "hp"})
    stop = _END_OF_ASIDE.search(text, last, last + _NEAR)
    return stop.start() if stop else last
