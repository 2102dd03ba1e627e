"""Stat blocks, pasted from a web page or a PDF."""

import re

from py_rules.fighters import sheet
from py_rules.fighters.draft import Draft
from py_rules.importing.found import D20_RULES, OLD_RULES, Found
from py_rules.importing.limits import check_count, refusal
from py_rules.importing.statblocks.blocks import Block, find_blocks
from py_rules.importing.statblocks.fifth import is_fifth, read_fifth
from py_rules.importing.statblocks.old_school import read_old_school
from py_rules.importing.statblocks.tables import side_by_side
from py_rules.importing.statblocks.third import is_third, read_third
from py_rules.tables.creatures import kind_named_in


def read_stat_blocks(text: str) -> list[Found]:
    blocks: list[Block] = []
    for block in find_blocks(text):
        blocks += side_by_side(block)
        check_count(len(blocks))
    return [_read(block) for block in blocks]


def _read(block: Block) -> Found:
    if re.search(r"\bCM[BD]:? ?[+-]? ?\d", block.prose):
        raise refusal("holds a Pathfinder stat block (it has CMB or CMD), which is not read")
    draft = Draft(block.name)
    for note in block.notes:
        draft.note(note)
    if is_third(block):
        read, source, ruleset = read_third, "3.5 stat block", D20_RULES
    elif is_fifth(block):
        read, source, ruleset = read_fifth, "5e stat block", D20_RULES
    else:
        read, source, ruleset = read_old_school, "Old-school stat block", OLD_RULES
    read(block, draft)
    draft.put_prose(block.prose.removeprefix(block.name))
    # An index's "Bear, Brown" is a brown bear, and is estimated as one.
    if inverted := re.fullmatch(r"([^,\d]+), ([^,\d]+)", block.name):
        draft.put(sheet.RACE, kind_named_in(f"{inverted[2]} {inverted[1]}"), block.name)
    return Found(draft, source, ruleset)
