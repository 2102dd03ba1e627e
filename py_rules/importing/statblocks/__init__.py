"""Stat blocks, pasted from a web page or a PDF."""

import re

from py_rules.engine.prose import capitalised, quoted
from py_rules.importing.editions import D20_RULES, FIFTH_RULES, OLD_RULES, PATHFINDER_RULES
from py_rules.importing.found import Found
from py_rules.importing.reading.draft import Draft
from py_rules.importing.refusals import check_count, refusal
from py_rules.importing.statblocks.blocks import Block, find_blocks
from py_rules.importing.statblocks.fifth import is_fifth, read_fifth
from py_rules.importing.statblocks.old_school import read_old_school
from py_rules.importing.statblocks.pathfinder import is_pathfinder, read_pathfinder
from py_rules.importing.statblocks.tables import side_by_side
from py_rules.importing.statblocks.third import is_third, read_third
from py_rules.sheets import sheet
from py_rules.sheets.creatures import kind_named_in, size_by_height, size_by_weight, size_rank

_SECOND_PATHFINDER = re.compile(r"\bAC \d+; Fort [+-]\d+")
_OWN_BUILD = re.compile(r"\b(?:stands?|weighs?|weighing|grows?|in length)\b")
_HOW_MANY = re.compile(
    r"^(\d{1,3}|two|three|four|five|six|seven|eight|nine|ten) (?=[a-z].*(?:s|men)$)"
    r"| ?\(x?(\d{1,3})\)$",
    re.IGNORECASE,
)


def read_stat_blocks(text: str) -> list[Found]:
    blocks: list[Block] = []
    for block in find_blocks(text):
        blocks += side_by_side(block)
        check_count(len(blocks))
    return [_read(block) for block in blocks]


def _read(block: Block) -> Found:
    if not is_pathfinder(block) and (mark := _SECOND_PATHFINDER.search(block.prose)):
        raise refusal(f"holds a Pathfinder 2e stat block ({quoted(mark[0])}), which is not read")
    draft = _draft(block.name)
    for note in block.notes:
        draft.note(note)
    if is_pathfinder(block):
        read, source, ruleset = read_pathfinder, "Pathfinder stat block", PATHFINDER_RULES
    elif is_third(block):
        read, source, ruleset = read_third, "3.5 stat block", D20_RULES
    elif is_fifth(block):
        read, source, ruleset = read_fifth, "5e stat block", FIFTH_RULES
    else:
        read, source, ruleset = read_old_school, "Old-school stat block", OLD_RULES
    read(block, draft)
    prose = block.prose.removeprefix(block.name).lower()
    if ruleset == FIFTH_RULES:
        # Most of its lengths are those of breaths, walls and the like.
        prose = " ".join(each for each in prose.split(". ") if _OWN_BUILD.search(each))
    # In "a tunnel bear is 9 feet tall", it is not a tunnel that is measured.
    draft.put_prose(prose.replace(f" {block.name.lower()} ", " it "))
    # An index's "Bear, Brown" is a brown bear, and is estimated as one.
    if inverted := re.fullmatch(r"([^,\d]+), ([^,\d]+)", block.name):
        draft.put(sheet.RACE, kind_named_in(f"{inverted[2]} {inverted[1]}"), block.name)
    _check_build(draft)
    return Found(draft, source, ruleset)


def _draft(name: str) -> Draft:
    draft = Draft(capitalised(_HOW_MANY.sub("", name)))
    if (count := _HOW_MANY.search(name)) and count[2] != "1":
        draft.note(f"The block is for {(count[1] or count[2]).lower()} of them, and one is read.")
    return draft


def _check_build(draft: Draft) -> None:
    """Check the height and weight against the size.

    A description may give the measurements of something else.
    """
    size = draft.get(sheet.SIZE)
    for field, size_by in ((sheet.WEIGHT, size_by_weight), (sheet.HEIGHT, size_by_height)):
        value = draft.get(field)
        if size and value and abs(size_rank(size_by(value)) - size_rank(size)) > 1:
            words = quoted(draft.origins.get(field.name, value))
            draft.note(f"Check {words}, which is read as its own but is odd for a {size} creature.")
