"""Pathfinder's layout in sections, reduced to the plain run of labels that 3.5 has."""

import re

_IS_PATHFINDER = re.compile(r"\bCMD\b")
_HEADER = re.compile(
    r"\sCR\s\d{1,2}(?:/\d)?\b((?:(?!\sCR\s\d).){0,700}?)(?=\bAC\s\d+,\stouch)", re.DOTALL
)
_KIND = re.compile(
    r"\b(?:Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)\s[a-z]+"
    r"(?:\s(?:beast|humanoid))?(?:\s\([^()]{1,100}\))?"
)
# Tactics can hold a second set of numbers, such as a barbarian's when calm.
_TACTICS = re.compile(
    r"\b(?:TACTICS|Tactics)\s.{0,3000}?(?<!Base\s)(?=(?:STATISTICS|Statistics)\sStr\s)", re.DOTALL
)
_SPELLS = re.compile(r"\b(?:Spell-\s?Like\sAbilities|Spells\s(?:Known|Prepared))\s(?=\()")
_SCORES = re.compile(r"\b(?:STATISTICS|Statistics)\s(?=Str\s)")
_TITLES = re.compile(
    r"\b(?:OFFENSE|ECOLOGY|SPECIAL\sABILITIES)\b|^Special Abilities$", re.MULTILINE
)


def without_sections(text: str) -> str:
    if not _IS_PATHFINDER.search(text):
        return text
    text = _TACTICS.sub("", _HEADER.sub(_size_line, text))
    # `SQ` is a label whose value is not used, and so ends the special attacks before it.
    return _TITLES.sub("", _SCORES.sub("\nAbilities: ", _SPELLS.sub("\nSQ: ", text)))


def _size_line(header: re.Match[str]) -> str:
    kind = _KIND.search(header[1])
    return f"\n{' '.join(kind[0].split())}\n" if kind else "\n"
