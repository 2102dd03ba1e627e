"""Whether each ability that a set flags is on the sheet, or else named as unplayed."""

import re


def _holds(sheet):
    return [*sheet.get("attacks", ()), *([sheet["swallow"]] if "swallow" in sheet else ())]


def _has(*keys):
    return lambda sheet: any(key in hold for hold in _holds(sheet) for key in keys)


def _rides(rider):
    return lambda sheet: any(rider in hold.get("riders", ()) for hold in _holds(sheet))


def _harms(test):
    return lambda sheet: any(test(harm) for hold in _holds(sheet) for harm in hold.get("harms", ()))


def _either(*tests):
    return lambda sheet: any(test(sheet) for test in tests)


def _swallows(sheet):
    return "swallow" in sheet


def _rolls(sheet):
    return "death_roll" in sheet


def _constricts(sheet):
    return any(hold.get("hold") == "constricts" for hold in _holds(sheet))


def _hugs(sheet):
    return any(hold.get("starts") == "two-hits" and "harms" in hold for hold in _holds(sheet))


_EACH_TURN = _harms(lambda harm: harm["when"] != "hit")
_TOPPLES = _harms(lambda harm: harm.get("condition") == "prone")
# For each flag: the words of such an ability, and what shows that the sheet has it.
_FLAGS = {
    "swallow": ("swallow", _swallows),
    "engulf": ("engulf", _either(_has("engulfs", "attaches"), _swallows)),
    "attach": ("attach", _has("attaches")),
    "limbs": ("tentacle|tendril|arms|pincer|claw|chain|grapple", _has("limbs", "sever_damage")),
    "trip": ("trip", _either(_has("trips"), _rolls)),
    "prone": ("prone", _either(_has("trips"), _rides("prone"), _TOPPLES)),
    "roll": ("death roll", _rolls),
    "pull": ("pull", _has("pull_ft")),
    "drain": ("drain|blood", _EACH_TURN),
    "turn damage": ("(?:start|end) of each", _either(_EACH_TURN, _constricts)),
    "auto": ("automatic", _either(_EACH_TURN, _constricts, _hugs)),
    "suffocate": ("suffocat|breathe", _rides("no-air")),
    "strangle": ("strangle|smother", _either(_rides("no-speech"), _rides("no-air"))),
    "free movement": (
        "freedom of movement",
        lambda sheet: sheet.get("free_action") or "freedom-of-movement" in sheet.get("effects", ()),
    ),
    "web": ("web", _either()),
    "rend": ("rend", _either()),
    "pounce": ("pounce", _either()),
}


def dropped(flags, sheet, text):
    return [
        flag
        for flag in flags
        if not _FLAGS[flag][1](sheet) and not _is_named(_FLAGS[flag][0], sheet, text)
    ]


def _is_named(words, sheet, text):
    """An unplayed ability counts if its name, or the paragraph that it heads, has the words."""
    for name in sheet.get("unplayed", ()):
        title = re.escape(name.partition(" (")[0])
        paragraphs = re.findall(rf"^[\W_]*{title}\b.*", text, re.IGNORECASE | re.MULTILINE)
        if re.search(rf"\b(?:{words})", " ".join([name, *paragraphs]), re.IGNORECASE):
            return True
    return False
