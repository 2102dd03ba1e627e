"""Where each trait and action of a 5e stat block starts, however its lines are broken."""

import re

from py_rules.importing.reading.fifth.phrases import Ability, Section

_KINDS = r"(?:Bonus|Legendary|Lair|Mythic|Villain)"
_HEADINGS = rf"(?:{_KINDS}\s+)?Actions|Reactions|(?:Special\s+)?Traits|Regional\s+Effects"
_IN_CAPITALS = _HEADINGS.upper().replace(r"\S", r"\s")
_HEADING = re.compile(
    rf"^(?i:{_HEADINGS}):?$|(?:^|(?<=[.)\d] ))(?:{_HEADINGS}|{_IN_CAPITALS}):?(?=\s+[A-Z])",
    re.MULTILINE,
)
_WORD = r"[A-Z\xc0-\xde][\w'/-]{0,24}"
_ROLL = r"(?:Melee|Ranged|[A-Z][a-z]+\s+Saving\s+Throw:|[+-]\d+\s+to\s+hit)"
_REMARK = r"(?:\s+\([^()]{1,80}\)){0,2}"
_TITLE = re.compile(
    rf"(?:^|(?<=\. )|(?<=XP\) )|(?<=PB \+\d\) )|(?<=Bonus \+\d ))"
    rf"(?:(?:\+\d\s)?{_WORD}"
    rf"(?:\s(?:of|the|with|and|or|in|to|from|an?|&|{_WORD})){{0,5}}{_REMARK}[.:!](?=\s+[A-Z])"
    rf"|(?:\+\d\s)?{_WORD}(?:\s[\w'+-]{{1,20}}){{0,3}}{_REMARK}[.:](?=\s+{_ROLL}))"
    rf"|(?:\A|(?<=[.)\n]\n)){_WORD}(?: [a-z]{{2,20}}){{1,2}}{_REMARK}\.(?= [A-Z])",
    re.MULTILINE,
)
_NO_TITLE = re.compile(
    r"(?:The|It|If|An?|On|At|Each|While|Until|This|They|He|She|Hit|Miss|Cantrips|Melee|Ranged)\s"
    r"(?:[a-z]|Will|Points|Attack|Weapon|Spell)"
    r"|(?:Hit|Miss|Trigger|Response|Cantrips|Points|Cover|Prone|Grappled|Restrained|Speed"
    r"|(?:Dis)?[Aa]dvantage|Senses|Skills|Languages|Challenge)(?:\s\(.*)?[.:]"
    r"|.*\b(?:Failure|Success|Throws?|Attack|Roll|Immunities|Resistances):",
    re.DOTALL,
)
_RUNS_ON = re.compile(
    r"(?:,|\b(?:the|its|uses?|of|and|or|with|an?|is|has|casts?|to|by|either|DC \d+))\s*$"
)
_LORE = re.compile(r"^(?:Description$|Monster Tags:)", re.MULTILINE)
"""What D&D Beyond prints below the last action."""
_SHORT_ATTACK = re.compile(
    r"(?P<name>[a-z][a-z'-]{1,20}) (?:\((?P<inside>[+-]\d\d?), |(?P<before>[+-]\d\d?) \()"
    r"(?P<damage>\d+d\d+(?: ?[+-] ?\d+)?(?: (?!plus|and)[a-z]+)?)(?P<rest>[^()]{0,120})\)"
)
_STATISTICS_END = re.compile(r"\b(?:Challenge(?: Rating)?|CR):?\s+\d")


def split_entries(text: str) -> tuple[str, list[Ability]]:
    """Return the statistics at the top of a block, and the abilities below them."""
    text = _LORE.split(text)[0]
    headings = list(_HEADING.finditer(text))
    ends = [each.start() for each in headings] + [len(text)]
    rating = _STATISTICS_END.search(text, 0, ends[0])
    scores = re.search(r"\bCHA\b|\bCha\b", text[: ends[0]])
    floor = max((each.end() for each in (rating, scores) if each), default=0)
    first, abilities = _abilities(text[floor : ends[0]], Section.ACTION)
    for heading, end in zip(headings, ends[1:], strict=True):
        abilities += abilities_in(text[heading.end() : end], _section(heading[0]))
    return " ".join(text[: floor + first].split()), abilities


def short_attacks(text: str) -> list[Ability]:
    """Put attacks such as `bite (+6, 2d10+4 plus grapple, escape DC 14)` in the usual words."""
    found = []
    for each in _SHORT_ATTACK.finditer(text.lower()):
        roll = f"Melee Weapon Attack: {each['inside'] or each['before']} to hit."
        damage = each["damage"].removesuffix(" damage")
        rest = re.sub(r"\b(?:plus|and) (?:grab|grappled?)\b", "and is grappled", each["rest"])
        found.append(Ability(each["name"].title(), f"{roll} Hit: {damage} damage{rest}."))
    return found


def abilities_in(text: str, section: Section) -> list[Ability]:
    return _abilities(text.lstrip(), section)[1]


def _section(heading: str) -> Section:
    word = heading.split(maxsplit=1)[0].lower().rstrip(":")
    if word in {"actions", "traits", "special"}:
        return Section.ACTION
    return {"bonus": Section.BONUS, "reactions": Section.REACTION}.get(word, Section.LEGENDARY)


def _abilities(text: str, section: Section) -> tuple[int, list[Ability]]:
    """Return where the first ability of a section starts, and all of them."""
    titles, position = [], 0
    while title := _TITLE.search(text, position):
        runs_on = _RUNS_ON.search(text[max(0, title.start() - 12) : title.start()])
        if runs_on or _NO_TITLE.match(title[0]):
            position = title.start() + 1
        else:
            titles.append(title)
            position = title.end() + 2
    starts = [each.start() for each in titles] + [len(text)]
    return starts[0], [
        Ability(title[0], text[title.end() : end], section)
        for title, end in zip(titles, starts[1:], strict=True)
    ]
