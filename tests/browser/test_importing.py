"""Fighters come in by paste, drop or file, through a preview."""

import csv
import json
from pathlib import Path

from playwright.sync_api import expect

from tests.foundry import cast

BLOCK = (Path(__file__).parents[1] / "importing/blocks/third.txt").read_text("utf-8")
NASTY = "<img src=x onerror=alert(1)>"


def test_a_pasted_stat_block_is_previewed_and_fights(referee, site):
    referee.open(site).press("Paste")
    referee.dialog.get_by_label("Paste a stat block").fill(BLOCK)
    expect(referee.dialog).to_contain_text("The printed grapple bonus, +15, is used.")
    expect(referee.dialog.get_by_role("table", name="Read")).to_contain_text("1,200 lb")
    expect(referee.dialog.get_by_role("table", name="Estimated")).to_be_visible()
    referee.apply({}, "Use this fighter")

    referee.find("reef", "Giant reef octopus")
    expect(referee.side("Defender")).to_contain_text("Giant reef octopus")
    referee.press("Start")
    referee.has_hit_points("Mire Strangler", 37)
    expect(referee.card("Giant reef octopus")).to_be_visible()


def test_a_roster_is_imported_searched_edited_and_exported(referee, site):
    referee.open(site).press("Roster")
    referee.press("Paste or import")
    rows = "Name;Class;Level;Str;Weight\nÅsa;fighter;3;18/00;70,5 kg\n=1+1;thief;2;9;\n"
    referee.pick_file("party.csv", rows.encode("utf-16"))
    expect(referee.dialog.get_by_role("status")).to_contain_text("2 fighters")
    referee.apply({}, "Add to the roster")
    referee.send("drop", json.dumps(cast.HALVARD | {"_stats": {"systemId": "ose"}}), "actor.json")
    referee.apply({}, "Add to the roster")

    referee.reload()
    referee.fill({"Search": "asa"}, referee.page)
    referee.page.get_by_role("button", name="Åsa Yours").click()
    referee.apply({"Level": 4}, "Save")
    expect(referee.page.get_by_role("listitem")).to_contain_text("level 4 fighter")
    referee.fill({"Search": ""}, referee.page)
    referee.press("Remove Halvard")
    expect(referee.page.get_by_role("button", name="Halvard")).to_have_count(0)
    referee.press("Undo")
    expect(referee.page.get_by_role("button", name="Remove Halvard")).to_be_visible()
    lines = referee.download("Export as CSV").splitlines()
    assert [row[0] for row in csv.reader(lines[1:])] == ["Åsa", "'=1+1", "Halvard"]


def test_text_that_holds_no_fighter_says_so(referee, site):
    referee.open(site).send("paste", "It was a dark and stormy night.")
    expect(referee.alert).to_contain_text("holds no fighter")
    expect(referee.dialog.get_by_label("Paste a stat block")).to_have_value(
        "It was a dark and stormy night."
    )


def test_a_name_stays_text_on_every_screen(referee, site):
    referee.open(site).press("Enter your own")
    referee.apply({"Name": NASTY}, "Keep in the roster too")
    referee.put("Orc", "Defender")
    for screen in ("Roster", "Odds lab"):
        referee.press(screen)
        if screen == "Odds lab":
            referee.press("A pair of your own")
        expect(referee.page.get_by_text(NASTY).first).to_be_visible()
        referee.press("Back")
    referee.press("Start")
    referee.choose("Grab")
    expect(referee.story).to_contain_text(NASTY)
    referee.menu("Share or export")
    expect(referee.dialog.get_by_label("Story")).not_to_be_empty()
    assert r"\<img" in referee.dialog.get_by_label("Story").input_value()
    referee.press("Close")
    referee.press("New bout")
    referee.press("Saved")
    expect(referee.page.get_by_text(f"{NASTY} against Orc")).to_be_visible()
    expect(referee.page.locator("img")).to_have_count(0)
