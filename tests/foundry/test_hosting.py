"""The stand-in always has a route prefix, plain http and the wrong type for wasm."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.foundry import cast
from tests.support import snapshots
from tests.support.melee_referee import MeleeReferee


@pytest.mark.own_worker
def test_assets_on_another_origin_typing_and_a_popped_out_window(new_game):
    game = new_game("a-system-of-its-own", generation=14, has_asset_host=True)
    for token in ("Ogre", "Smith"):
        game.place(token, {"name": token, "type": "npc", "system": {}, "items": []})
    game.set("rollsForNpcs", False)
    game.set("rules", {"grapple": "adnd-revised"})
    gm = game.join("gm", width=380)
    assert gm.run("[isSecureContext, crypto.subtle ?? null]") == [False, None]
    gm.pick(["Ogre"], ["Smith"])
    gm.page.keyboard.press("Shift+KeyG")
    die = gm.steps.get_by_role("textbox")
    die.press("Shift+KeyM", timeout=60_000)
    die.fill("19")
    gm.press("Use these dice")
    expect(gm.page.locator("tussle-table[data-ready]")).to_have_count(1)
    expect(gm.big_windows).to_have_count(1)

    with gm.page.expect_popup() as opened:
        gm.run("[...standin.applications.values()].at(-1).detachWindow()")
    away = type(gm)(opened.value)
    away.choose("Grappling damage", "Defend")
    away.type_dice(20, 1)
    MeleeReferee(away.page).type_dice(1)
    game.shows_icons({"Ogre": {"grappled"}, "Smith": {"grappled"}})
    expect(away.page.get_by_role("heading", name="Tussle")).to_have_css(
        "font-family", re.compile("TussleDisplay")
    )
    assert away.run("[...document.fonts].length") == 2


@pytest.mark.own_worker
@pytest.mark.snapshot
def test_the_referees_next_visit_starts_from_a_snapshot_on_plain_http(new_game):
    game = new_game("ose")
    game.place("halvard", cast.HALVARD)
    game.place("guard", cast.GUARD)
    gm, fetched = game.join("gm"), []
    snapshots.wait_until_kept(gm.page)
    gm.page.context.on("request", lambda request: fetched.append(request.url))
    gm.reload()
    gm.use_tool("Grapple", ["halvard"], ["guard"])
    expect(gm.cards).to_contain_text("Halvard")
    assert [each for each in fetched if ".wasm" in each]
    assert [each for each in fetched if ".pack" in each or "tussle_rules" in each] == []


def test_the_rules_are_world_settings_and_a_damaged_record_is_kept(new_game):
    game = new_game("ose")
    game.place("halvard", cast.HALVARD, owner="alice")
    game.place("guard", cast.GUARD)
    newer = json.dumps({"format": "tussle-linked-bout", "version": 99})
    game.set("bouts", {"records": {"later": newer}})
    gm, alice, _ = game.gather()
    expect(gm.notifications).to_contain_text("saved by a newer Tussle")
    alice.use_tool("Grapple", ["halvard"])
    expect(alice.notifications).to_contain_text("Target the foe's token first.")

    gm.open_menu("Rules and options")
    expect(gm.page.get_by_label("B/X")).to_be_checked()
    gm.fill({"Grappling rules": "Streamlined grappling for D&D 3.5"}, gm.page)
    gm.press("Save")
    expect(gm.windows).to_have_count(0)
    alice.use_tool("Grapple", ["halvard"], ["guard"])
    expect(gm.steps).to_contain_text("Guard gets an attack of opportunity")
    assert json.loads(game.setting("bouts"))["records"]["later"] == newer


@pytest.mark.own_worker
def test_the_self_check_tries_everything_cleans_up_and_reports_a_fault(new_game):
    game = new_game("ose")
    game.place("halvard", cast.HALVARD, owner="alice")
    game.start_combat("halvard")
    gm, *_ = game.gather()
    gm.pick(["halvard"])
    gm.run("standin.drawHud('halvard')")
    gm.open_menu("Run the self-check")
    area = gm.page.get_by_label("The report")
    expect(area).not_to_have_value("Checking…")
    heading, results = area.input_value().split("\n\n")
    assert "Foundry 13 (stand-in), ose" in heading
    assert {line.split()[0] for line in results.splitlines()} == {"ok"}, results
    left = {kind: list(game.world.documents[kind]) for kind in ("Actor", "Token", "ChatMessage")}
    assert left == {"Actor": ["halvard"], "Token": ["halvard"], "ChatMessage": []}

    gm.run("void (globalThis.Roll = class { evaluate() { throw new Error('renamed') } })")
    report = gm.run("game.modules.get('tussle').api.selfCheck()")
    assert "FAILED  Dice: Error: renamed" in report
