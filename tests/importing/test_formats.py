"""Encodings, Markdown, HTML and JSON as people really save them."""

import json
import re

import pytest

from py_rules import Bout, TussleError, ready_made
from py_rules.importing import read_fighters
from py_rules.importing.decoding import decode
from py_rules.importing.markup import plain_text
from py_rules.saves import documents
from tests.importing.support import BLOCKS, sheets

PAGE = """Silt Pincer
Large monstrosity, unaligned
Armor Class 14 (natural armor)
Hit Points 45 (6d10 + 12)
Speed 25 ft.
STR\tDEX\tCON\tINT\tWIS\tCHA
17 (+3)\t9 (-1)\t14 (+2)\t2 (-4)\t10 (+0)\t4 (-3)
Challenge 2 (450 XP)
Actions
Pincer. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 10 (2d6 + 3) bludgeoning \
damage, and the target is grappled (escape DC 13).
"""
SCORES = PAGE.splitlines()[5:7]
HIT = PAGE.partition("Hit: ")[2].strip()
PIPES = "\n".join(
    "|" + row.replace("\t", "|") + "|" for row in (SCORES[0], "\t".join([":-:"] * 6), SCORES[1])
)
TABLE = "<table>\n{}</table>".format(
    "".join(
        "  <tr>\n    <td><p>" + row.replace("\t", "</p></td>\n    <td><p>") + "</p></td>\n  </tr>\n"
        for row in SCORES
    )
)
MARKDOWN = f"""## Silt Pincer
*Large monstrosity, unaligned*
___
- **Armor Class** 14 (natural armor)
- **Hit Points** 45 (6d10 \\+ 12)
- **Speed** 25 ft.
___
{PIPES}
___
- **Challenge** 2 (450 XP)
___
### Actions
***Pincer.*** *Melee Weapon Attack:* +5 to hit, reach 5 ft., one target. *Hit:* {HIT}
"""
FRAMED = re.sub(r"^- (\S+ ?\w*\*\*) ", r"\1 :: ", MARKDOWN, flags=re.MULTILINE)
LAYOUTS = {
    "markdown": MARKDOWN,
    "the older homebrewery": "___\n" + re.sub("^", "> ", MARKDOWN, flags=re.MULTILINE),
    "homebrewery v3": "{{monster,frame,wide\n" + FRAMED + ":\n}}\n\\page\n",
    "an html table": MARKDOWN.replace(PIPES, TABLE),
    "inside a div": f"<div class='wide'>\n{MARKDOWN}</div>",
    "a control code as an entity": MARKDOWN.replace("Silt", "Silt&#27;"),
    "headings with no space": MARKDOWN.replace("# ", "#"),
    "a sum that wraps": MARKDOWN.replace("2d6 + 3", "2d6\n+ 3"),
    "links": MARKDOWN.replace("grappled", "[grappled](/conditions#grappled)"),
    "a web page": f"""<!doctype html><html><head><title>Orc</title>
        <style>p {{ color: red }}</style><script>let ac = "AC 3, HD 9";</script></head><body>
        <h1>Silt
          Pincer</h1><div><i>Large monstrosity, unaligned</i></div>
        <dl><dt>Armor Class</dt><dd>14 (natural armor)</dd>
        <dt>Hit&nbsp;Points</dt><dd>45 (6d10 &plus; 12)</dd></dl>
        <b>Speed</b> 25 ft.<br>{TABLE}<p><b>Challenge</b> 2 (450 XP)<h3>Actions</h3>
        <p><b>Pincer.</b> <i>Melee Weapon Attack:</i> +5 to hit, reach 5 ft., one target.
        <i>Hit:</i> {HIT}</body></html>""",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_block_in_markup_reads_as_its_page_does(layout):
    [sheet] = sheets(LAYOUTS[layout])
    assert [sheet] == sheets(PAGE)
    printed = {"name": "Silt Pincer", "ascending_ac": 14, "hit_points": 45, "strength": "17"}
    assert sheet.items() >= printed.items()
    assert sheet["attacks"][0]["escape_dc"] == 13


@pytest.mark.parametrize("text", [*BLOCKS.values(), "Wisp: AC 2, HD 3** (13hp), Att 1d6\n+ 4 < 5"])
def test_plain_text_is_not_taken_for_markup(text):
    assert plain_text(text) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("text", ["Name\nZoë", "Name,Level\nЖд,3\n", "**AC** 9 (−1) <br>\n" * 9])
def test_unicode_is_read_exactly_however_short(text, encoding):
    assert decode(text.encode(encoding)) == (text, [])


@pytest.mark.parametrize("text", ["Name\nZoë", "Name,HP\nÆgir,3\n", "Name;Ht\n“Big” Al;5\u201910”"])
def test_windows_1252_is_read_with_a_note(text):
    read, [note] = decode(text.encode("cp1252"))
    assert read == text
    assert "Windows-1252" in note


def test_another_code_page_still_imports_with_that_note():
    result = read_fighters("Name,Level\nMüller the Bold,3\n".encode("cp850"))
    assert result["fighters"][0]["sheet"]["level"] == 3
    assert "accented names" in result["notes"][0]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('{"name": "Bo",\n"strength": 18/00, "level": 1}', "line 2, near “/00, "),
        ('// One\n// Two\n{"name": "Bo",\n"level" 3}', "line 4, near “3}”: a colon is missing"),
        ('{\n"name": Bo,\n"level": 1}', "line 2, near “Bo,”: a value is missing, or is text"),
        ('{"name": "Bo\\q"}', "backslash must be written twice"),
    ],
)
def test_a_typing_mistake_in_json_is_placed_and_put_in_plain_words(text, says):
    with pytest.raises(TussleError, match=re.escape(says)):
        read_fighters(text)


def test_json_may_be_typed_loosely():
    typed = "{name: 'Bo' /* The thief. */\n 'level': 2, \"luck\": NaN, dexterity: 9,} // Done"
    assert sheets(typed) == [{"name": "Bo", "level": 2, "dexterity": 9}]


def test_json_that_is_cut_off_anywhere_says_so():
    typed = json.dumps([{"name": "Zoë", "npc": False, "weight_lb": 1.5e-1, "armor_class": -1}])
    bout = Bout("disarm", ready_made("guard"), ready_made("orc")).save()
    [backup] = documents.backup([bout], None)["files"]
    for read, text, step in ((read_fighters, typed, 1), (documents.open_items, backup, 7)):
        for end in range(1, len(text), step):
            with pytest.raises(TussleError, match="is cut off before its end"):
                read(text[:end])


def test_an_accent_is_one_letter_however_it_was_typed():
    assert sheets("Name,HP\nZoe\N{COMBINING DIAERESIS},9")[0]["name"] == "Zoë"
