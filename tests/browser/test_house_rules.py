"""House rules in Python, on the page: consent, keeping, saves, and rules that go wrong."""

import json
import re

import pytest
from playwright.sync_api import expect

from py_rules.cli.build import built_site
from tests.browser.conftest import PHONE
from tests.browser.test_hosts import IN_CONTROL, until
from tests.browser.test_snapshot import WATCH_WORKERS, starts
from tests.house_rules.support import EXAMPLES, HEAD, STORED, kept, wheel, with_maneuver
from tests.support import snapshots
from tests.support.house_rules import AGREE, CHOKE_HOLDS, SLOW_MS, add, agree, drop, note_ops
from tests.support.servers import file_server
from tests.support.storage import plant

RECORD = (STORED / "house-rule.json").read_text("utf-8")
CHOKE = EXAMPLES["choke.py"]
STANDARD = STORED.with_name("standard_modules.py").read_text("utf-8")
NEEDS = "This bout needs a house rule"
ENDLESS_CALL = "import itertools; sum(itertools.count())"
DEATH = "import os; os._exit(1)"


def games(referee):
    return referee.page.get_by_label("Game", exact=True)


def test_a_choke_hold_is_agreed_to_kept_charted_and_never_shared(new_referee, site):
    referee = new_referee(**PHONE).open(site)
    ops = note_ops(referee)
    asked = drop(referee, "choke.py", CHOKE)
    expect(asked).to_contain_text(re.compile(r"what 127\.0\.0\.1:\d+ keeps.*use the network"))
    expect(asked).to_contain_text('fight.hurt(foe, "1d4")')
    referee.press("Cancel")
    assert [each for each in ops() if each.startswith("rules")] == ["rules-inspect"]
    add(referee, "choke.py", CHOKE)
    expect(games(referee)).to_have_value("choke-holds")
    referee.put("Fighter", "Attacker")
    referee.put("Orc", "Defender")
    referee.press("Table rules")
    referee.press("New set")
    referee.fill({"Outright margin": 7}, referee.page)
    referee.press("Save")
    expect(referee.side("Table rules in force")).to_contain_text("Outright margin: 7")

    referee.reload()
    referee.press("Start")
    referee.choose("Grab")
    referee.type_dice(20)
    referee.choose("Grappling damage", "Defend")
    referee.type_dice(10, 12)
    expect(referee.option("Choke")).to_contain_text("to choke")
    referee.choose("Choke", "Escape")
    referee.type_dice(20, 1, 1, 3)
    expect(referee.card("Orc")).to_contain_text("Choking")
    referee.menu("Share or export")
    expect(referee.dialog.get_by_label("Link")).to_have_value(re.compile("#bout="))
    link = referee.dialog.get_by_label("Link").input_value()
    referee.press("Close")
    referee.press("New bout")
    check_a_stranger_reads_it_and_plays_on(new_referee(), link, chart_remove_and_back_up(referee))


def chart_remove_and_back_up(referee):
    referee.press("Table rules")
    assert referee.download("Download: choke.py") == CHOKE
    referee.press("See its odds")
    rows = referee.page.locator(".compared h3")
    expect(rows).to_contain_text(["Revised grappling for AD&D 1e", CHOKE_HOLDS], timeout=SLOW_MS)
    expect(referee.side("Findings")).to_contain_text("Chance of “Choke”")

    referee.press("Back")
    referee.press("Remove: choke.py")
    referee.press("Back")
    expect(referee.page.get_by_text("No house rule that is loaded has the game")).to_be_visible()
    referee.press("Odds lab")
    expect(rows).to_have_text(["Revised grappling for AD&D 1e"], timeout=SLOW_MS)
    referee.press("Back")
    referee.press("Saved")
    backup = referee.download("Export everything")
    items = json.loads(backup)["items"]
    named = {each["format"] for each in items if each.get("house_rule", {}).get("hash")}
    assert named == {"tussle-bout", "tussle-setup"}
    assert "base64" not in backup
    return backup


def check_a_stranger_reads_it_and_plays_on(other, link, backup):
    other.open(link)
    expect(other.page.get_by_role("heading", name=NEEDS)).to_be_visible()
    expect(other.page.get_by_text("Orc is now choking.")).to_be_visible()
    ops = note_ops(other)
    other.send("drop", backup, "backup.json")
    other.apply({}, "Import")
    for name, text in (("rule.json", RECORD), ("b.json", backup.replace("[", f"[{RECORD},", 1))):
        other.send("drop", text, name)
        expect(other.dialog.get_by_role("alert")).to_be_visible()
        other.press("Close")
    assert not [each for each in ops() if each.startswith("rules")]

    with other.page.expect_file_chooser() as choosing:
        other.press("Add choke.py")
    choosing.value.set_files({"name": "choke.py", "mimeType": "", "buffer": CHOKE.encode()})
    agree(other)
    expect(other.card("Orc")).to_contain_text("Choking")
    asked = drop(other, "choke (1).py", CHOKE.replace('"Choke"', '"Throttle"'))
    expect(asked).to_contain_text("It would replace choke.py")
    agree(other)
    other.press("Play on under the new version")
    expect(other.option("Throttle")).to_be_visible()
    expect(other.card("Orc")).to_contain_text("Choking")


def test_a_fault_names_its_line_and_a_stored_rule_is_played(referee, site):
    referee.open(site)
    plant(referee.page, "drinking.py", RECORD, "house-rule", database="house-rules/")
    plant(referee.page, "damaged.py", "{", "house-rule", database="house-rules/")
    referee.reload()
    faults = {
        f"{HEAD}def (": "bad.py, line 3: SyntaxError",
        f"{HEAD}1 / 0": "bad.py, line 3: ZeroDivisionError",
        f"{HEAD}import numpy": "bad.py, line 3: it needs the module “numpy”",
        f"{HEAD}import asyncio.nothing": "bad.py, line 3: it needs the module",
        f"{HEAD}while True: pass": "bad.py, line 3: it seems to loop for ever",
    }
    for source, said in faults.items():
        asked = drop(referee, "bad.py", source)
        if "SyntaxError" not in said:
            referee.press(AGREE)
        expect(asked.get_by_role("alert")).to_contain_text(said)
        referee.press("Close")
    referee.press("Drinking contest")
    referee.start("Sailor", "Dwarf", ("Challenger", "Opponent"))
    referee.choose("Down a mug")
    referee.type_dice(20)
    expect(referee.story).to_contain_text("Mugs for")
    referee.press("New bout")

    add(referee, "poke.py", with_maneuver("return {}['nothing']"))
    referee.start("Fighter", "Orc")
    expect(referee.alert).to_contain_text("No odds, because of a house rule: poke.py, line 5")
    referee.option("Poke").click()
    expect(referee.alert).to_contain_text("House rule: poke.py, line 5: KeyError")
    referee.choose("Grapple")


@pytest.mark.own_worker
def test_a_rule_that_hangs_python_is_switched_off_and_nothing_is_lost(referee, site):
    fetched = []
    referee.page.context.on("request", lambda request: fetched.append(request.url))
    referee.open(site)
    assert "tussle_standard" not in str(fetched)
    asked = drop(referee, "exits.py", HEAD + DEATH)
    assert "tussle_standard" in str(fetched)
    referee.press(AGREE)
    expect(asked).to_contain_text("exits.py: it stopped Python from answering", timeout=SLOW_MS)
    referee.press("Close")

    poke = ("fight.add(foe, 'pokes')", "fight.hold(actor, foe)", "return True")
    add(referee, "poke.py", with_maneuver(f"if actor.count('pokes'): {ENDLESS_CALL}", *poke))
    referee.start("Fighter", "Orc")
    # The odds on the orc's button are the first to run into it.
    referee.choose("Poke")
    referee.option("End turn").click()
    expect(referee.page.get_by_role("heading", name=NEEDS)).to_be_visible(timeout=SLOW_MS)
    expect(referee.alert.first).to_contain_text("poke.py: it stopped Python from answering")
    add(referee, "poke.py", with_maneuver(*poke))
    referee.press("Play on under the new version")
    expect(referee.story).to_contain_text("Pokes for Orc: 1")

    # These are stored as if they had been sound when they were added.
    stuck = "import itertools, statistics; statistics.mean(itertools.count())"
    for name, line in (("dies", DEATH), ("stuck", stuck)):
        record = json.dumps(kept(f"{name}.py", f"# {name}\n{line}"))
        plant(referee.page, f"{name}.py", record, "house-rule", database="house-rules/")
    referee.reload()
    expect(referee.alert).to_contain_text(["dies.py: it stopped", "stuck.py, line 2: it seems"])
    referee.choose("Poke")
    referee.press("New bout")
    referee.press("Table rules")
    listed = referee.side("House rules in Python").get_by_role("listitem")
    expect(listed).to_contain_text(["Off. dies.py", "Mine", "Off. stuck.py"])


@pytest.mark.own_worker
@pytest.mark.snapshot
def test_rules_are_there_offline_and_never_in_the_snapshot(new_referee):
    referee = new_referee(service_workers="allow")
    referee.page.add_init_script(WATCH_WORKERS)
    with file_server(built_site()) as url:
        referee.open(url)
        add(referee, "standard.py", STANDARD)
        add(referee, "ours-1.0-py3-none-any.whl", our_wheel("1.0", "First"))
        snapshots.wait_until_kept(referee.page)
        until(referee.page, IN_CONTROL)
    referee.page.context.set_offline(True)
    offered = games(referee).locator("option")

    def next_week(*titles):
        referee.reload()
        assert starts(referee.page) == ["restore"]
        expect(offered.filter(has_text=re.compile("^Every module|, from "))).to_have_text(titles)

    next_week("First, from micropip", "Every module works")
    add(referee, "ours-1.1-py3-none-any.whl", our_wheel("1.1", "Second"))
    referee.press("Table rules")
    referee.press("Remove: standard.py")
    expect(referee.page.get_by_text("Removed standard.py")).to_be_visible()
    referee.press("Back")
    next_week("Second, from micropip")
    referee.start("Fighter", "Orc")
    expect(drop(referee, "x.py", "import sqlite3, statistics")).to_contain_text("here: sqlite3.")


def our_wheel(version, title):
    """Its title comes from a data file, and says who installed it."""
    source = f"""
from importlib.resources import files
from py_rules.authoring import Ruleset
here = files(__name__)
installer = here.parent / "ours-{version}.dist-info" / "INSTALLER"
by = installer.read_text() if installer.exists() else "Python"
Ruleset("ours", f"{{(here / 'title.txt').read_text()}}, from {{by}}", base="adnd-revised")
"""
    return wheel({"ours/__init__.py": source, "ours/title.txt": title}, version)
