"""The 16 kB of a broadcast and of the room, with as many fighters as a melee holds."""

import json
import subprocess
from pathlib import Path
from random import Random

from playwright.sync_api import expect

from py_rules import ready_made
from tests.owlbear.game import PHONE, TIE
from tests.owlbear.standin.room import MOST_BYTES, size_of
from tests.vtt.bare_host import BareHost

ESBUILD = Path(__file__).parents[2] / "web/node_modules/.bin/esbuild"
KINDS = ("Orc", "Fighter", "Ogre", "Thief", "Guard", "Cleric", "Goblin", "Sailor")
CONTESTS = 100


def long_melee(items):
    """Return the record of twenty grapples, in which everyone has defended for a long time."""
    host, rng = BareHost(), Random(0)
    for item in items:
        tie, sheet = item["metadata"][TIE], ready_made(item["name"].split()[0])
        host.place(f"{item['id']}:{tie['id']}", item["name"], sheet, tie["player"])
    pairs = list(zip(*[iter(host.tokens)] * 2, strict=True))
    for number in range(CONTESTS):
        # A step is cheaper while there are fewer grapples, so each begins only when it is needed.
        pair, contest = divmod(number, CONTESTS // len(pairs))
        by, target = pairs[pair]
        if contest == 0:
            host.send({"op": "world-hold", "holder": by, "target": target}, settles=False)
        order = {"op": "world-attempt", "maneuver": "defend", "by": by, "target": target}
        host.send(order, settles=False)
        while steps := host.summary()["steps"]:
            asked = [*steps[0]["questions"], *steps[0]["others"]]
            if asked[0]["kind"] == "choice":
                host.move("choose", questions=[asked[0]["id"]], option="defend", settles=False)
            else:
                dice = [{"question": e["id"], "faces": [rng.randint(9, 12)]} for e in asked]
                host.move("roll", dice=dice, settles=False)
    host.settle()
    return host.fight, host.records[host.fight]


def sealed(text, key, label, folder):
    script = folder / "seal.cjs"
    bundling = ("--bundle", "--platform=node", "--log-level=error", f"--outfile={script}")
    subprocess.run([ESBUILD, Path(__file__).with_name("seal.ts"), *bundling], check=True)
    return subprocess.check_output(["node", script, key, label], input=text, encoding="utf-8")


def test_forty_fighters_and_a_long_story(game, tmp_path):
    room, scene = game.room, game.room.scene
    for number in range(40):
        name, owner = f"{KINDS[number % 8]} {number + 1}", "alice" if number % 2 else "gm"
        game.place(f"t{number}", name, number % 8 - 2, number // 8, owner=owner)
    gm = game.join("gm")
    gm.tie_all(40)
    assert gm.presses == 4
    gm.press("Rules")
    key = gm.page.get_by_label("The room's key").input_value()
    gm.press("Play")

    name, record = long_melee(scene.items.values())
    box = sealed(f"H{json.dumps({'name': name})}\n{record}", key, "record0", tmp_path)
    room.open_scene(None)
    scene.metadata["games.tussle/record0"] = f"{room.metadata['games.tussle/key']} {box}"
    room.open_scene(scene)

    alice = game.join("alice", **PHONE).toggle_popover()
    expect(alice.holds.locator("li")).to_have_count(20)
    alice.attempt("Escape", "t1")
    gm.load_dice(1, frame="background")
    gm.choose_in_step("Defend")
    alice.roll_step(20)
    expect(alice.holds.locator("li")).to_have_count(19)
    game.until(lambda: [len(each) for each in alice.marks()] == [38, 19])

    # The whole story takes several broadcasts, and arrives though one of them is lost.
    # Only a referee's is so long, and only another tab's is broadcast.
    cogm = game.join("cogm").toggle_popover()
    expect(cogm.story).to_contain_text("tries to escape")
    room.loses = lambda _sender, _receiver, part: part["index"] == 1 and not room.lost
    for _ in range(2):
        before = cogm.story.get_by_role("listitem").count()
        cogm.press("Show earlier steps")
        expect(cogm.story.get_by_role("listitem")).not_to_have_count(before)
    expect(cogm.story).to_contain_text("Orc 1 enters the fight.")
    assert room.lost
    assert size_of(room.metadata) < 100
    assert max(map(size_of, room.broadcasts)) < MOST_BYTES
