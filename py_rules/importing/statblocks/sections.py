"""Pathfinder's layout in sections, reduced to the plain run of labels that 3.5 has."""

import re

_IS_PATHFINDER = re.compile(r"\bCMD\b")
_HEADER = re.compile(
    r"\s\(?CR:?\s\d{1,2}(?:/\d)?\b((?:(?!\bCR:?\s\d|\b(?:HD|hp)\s\d).){0,700}?)"
    r"(?=\bAC:?\s\d+[,;]?\s(?:\d+\s)?[Tt]ouch)",
    re.DOTALL,
)
_KIND = re.compile(
    r"\b(?:Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)\s[A-Za-z]+"
    r"(?:\s(?:[Bb]east|[Hh]umanoid))?(?:\s\([^()]{1,100}\))?"
)
_ALIGNED = re.compile(r"\b(?:[LNC][GNE]|N)\s$")
# Tactics can hold a second set of numbers, such as a barbarian's when calm.
_TACTICS = re.compile(
    r"\b(?:TACTICS|Tactics)\s.{0,3000}?(?<!Base\s)(?=(?:STATISTICS|Statistics)\s+Str\s)", re.DOTALL
)
_SPELLS = re.compile(r"\b(Spell-\s?Like\sAbilities|Spells\s(?:Known|Prepared))\s(?=\()")
_SCORES = re.compile(r"\b(?:STATISTICS|Statistics)\s+(?=Str\s)")
_TITLES = re.compile(
    r" ?\b(?:OFFENSE|ECOLOGY|SPECIAL\sABILITIES)\b ?"
    r"|^(?:DEFENSE|Defense|Offense|Ecology|Special Abilities)$",
    re.MULTILINE,
)


def without_sections(text: str) -> str:
    if not _IS_PATHFINDER.search(text):
        return text
    text = _TACTICS.sub("", _HEADER.sub(_size_line, text))
    return _TITLES.sub("\n\n", _SCORES.sub("\nAbilities: ", _SPELLS.sub(_spells_label, text)))


def _spells_label(found: re.Match[str]) -> str:
    return "\nSpell-Like Abilities: " if "Like" in found[1] else "\nSpells Known: "


def _size_line(header: re.Match[str]) -> str:
    kinds = list(_KIND.finditer(header[1]))
    # A race or template above the size line may start with a size too: `Small air mephit`.
    kind = next((each for each in kinds if _ALIGNED.search(header[1], 0, each.start())), None)
    kind = kind or next(iter(kinds), None)
    return f"\n{' '.join(kind[0].split())}\n" if kind else "\n"
