"""What an ability says beyond the values that were read from it."""

import re
from collections.abc import Iterator

from py_rules.importing.reading.fifth.phrases import SIZE, Ability, damages

SPEAKS_OF_HOLDS = re.compile(
    r"grappl|\bgrab|swallow|engulf|envelop|\battach|\blatch|adhe[rs]|constrict|restrain|\bweb"
    r"|\bcling|\bstuck|\bescape"
)
_EFFECTS = {
    "hold": r"(?<!not )(?<!target is )\bgrappl|\bgrab(?:s|bed)?\b|\battach|\blatch",
    "swallow": r"\bswallowed",
    "engulfing": r"\b(?:engulfed|enveloped)",
    "advantage": r"\badvantage",
    "automatic hit": r"automatically hit|hits? automatically",
    "blinded": r"\bblinded",
    "no-air": r"suffocat|(?:can't|unable to) breathe",
    "restrained": r"(?<!longer )(?<!longer has the )(?<!or )\brestrained",
    "paralyzed": r"\bparalyzed",
    "poisoned": r"\bpoisoned",
    "stunned": r"\bstunned(?! or)",
    "prone": r"(?:knocked|the) prone(?![^.]*(?:corpse|exiting))",
    "frightened": r"\bfrightened",
    "charmed": r"(?<!that is )\bcharmed",
    "petrified": r"\bpetrified",
    "unconscious": r"\bunconscious",
    "exhaustion": r"\bexhaustion",
    "curse": r"\bcursed?\b",
    "disease": r"\bdisease",
    "draining": r"hit point maximum|\bregains\b|score (?:is reduced|decreases)",
    "forced movement": r"\b(?:push|pull)(?:e[ds]|s)? [^.]{0,40}?\d+ feet (?:straight|away|toward)",
    "repeated save": r"repeats? the sav",
    "teleporting": r"teleport",
    "disgorging": r"disgorges",
    "adhesive": r"its adhesive",
    "harm to its grappler": r"creature grappling it",
    "all its victims at once": r"each creature grappled by [^.]{0,30}\. failure|slams creatures",
}
_READ_AS = {
    "hold": {"hold", "needs_held", "swallow"},
    "engulfing": {"engulfs"},
    "advantage": {"exposed", "covers_with_advantage"},
    "restrained": {"restrains"},
    "forced movement": {"pull_ft"},
}
"""What shows on the sheet that an effect is played, if not its own name."""


def leftovers(ability: Ability, read: object) -> list[str]:
    """Name the effects in an ability's words that `read`, its values on the sheet, lacks."""
    text, known = ability.text, set(_flat(read))
    if re.search("swallowed|devoured", text) and "swallow" in known:
        known |= {"restrains", "prone"}
    found = [
        label
        for label, pattern in _EFFECTS.items()
        if known.isdisjoint(_READ_AS.get(label, {label})) and re.search(pattern, text)
    ]
    # Damage after "or" is for another grip on the weapon, or another form.
    if any(
        str(each.dice) not in known and not text.endswith("or ", 0, each.start)
        for each in damages(text)
    ):
        found.append("further damage")
    # A second limit is for a part of the hold, such as its restraint.
    sizes = re.findall(rf"\bif [^.,]{{0,30}}\b({SIZE}) or smaller", text)
    if "hold" in known and not known.issuperset(sizes):
        found.append("size limit")
    if not found:
        found += [f"DC {dc}" for dc in re.findall(r"\bdc (\d\d?)\b", text) if dc not in known][:1]
    if re.search(r"recharge|/day", ability.title.lower()):
        found.append("limited uses")
    return [label.replace("no-air", "no air") for label in found]


def _flat(value: object) -> Iterator[str]:
    """Yield every key and value within some JSON, as text."""
    if isinstance(value, dict):
        yield from value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _flat(each)
    else:
        yield str(value)
