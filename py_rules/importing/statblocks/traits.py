"""The paragraphs that describe special abilities, such as `Constrict (Ex): ...`."""

import re

from py_rules.importing.reading.blows import Trait

_WORD = r"[\w'/-]{1,20}"
_TRAIT = re.compile(
    # A title that starts a line ends on it, so a short line above is a heading.
    rf"(?:^(?P<whole>[A-Z]{_WORD}(?: {_WORD}){{0,3}})"
    rf"|(?<=[-.)] )(?P<wrapped>[A-Z]{_WORD}(?:\s{_WORD}){{0,3}}))"
    r"(?:(?P<figures>(?: \([^()]{1,80}\)){0,2}?)\s?"
    r"(?P<tag>[(\[](?:E[xX]|S[uUpP])\b[^()\]]{0,12}[)\]]):?|:)",
    re.MULTILINE,
)
_HEADING = re.compile(r"\n\n[A-Z][^.:\n]{0,40}\n\n")
_LONGEST_WRAPPED_LINE = 130


class TaggedTrait(Trait):
    """A trait whose title is marked (Ex), (Su) or (Sp), and so is surely an ability."""


def traits_in(text: str, start: int) -> list[Trait]:
    found = list(_TRAIT.finditer(text, start))
    ends = [each.start() for each in found[1:]] + [len(text)]
    return [_trait(each, end) for each, end in zip(found, ends, strict=False)]


def _trait(title: re.Match[str], end: int) -> Trait:
    name = " ".join(f"{title['whole'] or title['wrapped']}{title['figures'] or ''}".split())
    text = _HEADING.split(title.string[title.end() : end].strip())[0]
    # Pathfinder, which has no colon, gives each ability one paragraph. The lore comes after it.
    line, *rest = text.split("\n")
    is_whole = line.endswith(".") and any(
        len(each) > _LONGEST_WRAPPED_LINE for each in (line, *rest)
    )
    if is_whole and not title[0].endswith(":"):
        text = line
    name = re.sub(r"^(?:Combat|COMBAT) (?=[A-Z])", "", name)
    kind = TaggedTrait if title["tag"] else Trait
    return kind(name, " ".join(text.split()))
