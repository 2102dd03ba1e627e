"""One tab writes, whoever sends what and however often."""

from playwright.sync_api import expect

from tests.foundry import cast
from tests.foundry.game import uuid

SEND = "move => document.querySelector('tussle-table')._hosting.hosted.send(move)"
RESEND = "message => game.socket.emit('module.tussle', message)"


def held(new_game, **hosting):
    """Alice's Halvard and Bob's Ysolde, whom he has hurt for 1."""
    game = new_game("ose", **hosting)
    game.place("halvard", cast.HALVARD, owner="alice")
    game.place("ysolde", cast.YSOLDE, owner="bob")
    gm, alice, bob = game.gather()
    alice.use_tool("Grapple", ["halvard"], ["ysolde"])
    alice.roll(18)
    play_round(alice, bob, "Grappling damage", "Defend")
    game.shows_icons({"halvard": {"grappled"}, "ysolde": {"grappled"}})
    return game, gm, alice, bob


def play_round(alice, bob, hers, his):
    alice.choose(hers)
    bob.choose(his)
    bob.roll(2)
    alice.roll(12, *[1] * (hers == "Grappling damage"))


def choice(person, option):
    question = person.prompt.get_attribute("data-question")
    return {"op": "choose", "questions": [question], "option": option}


def test_a_player_cannot_act_for_another_nor_pass_as_them(new_game):
    game, gm, alice, bob = held(new_game)
    expect(alice.option("Defend")).to_be_visible()
    problem = bob.run(SEND, choice(alice, "defend"))
    assert problem["problem"] == "that question is for another player"
    assert bob.run(SEND, {"op": "undo"})["problem"] == "only the referee may do that"
    assert bob.run(SEND, {"op": "finish"})["problem"] == "only the referee may do that"
    sides = {"attackers": [uuid("halvard")], "targets": [uuid("ysolde")]}
    assert bob.run("sides => game.modules.get('tussle').api.disarm(sides)", sides) is False
    expect(bob.notifications).to_contain_text("that fighter is another player's")

    # Bob's client saw the referee's Undo go by, and sends it again under the referee's name.
    cogm = game.join("cogm")
    alice.choose("Defend")
    expect(cogm.prompt).to_contain_text("Halvard has chosen")
    sent = cogm.run("standin.wire.emitted.length")
    cogm.press("Undo")
    expect(alice.option("Defend")).to_be_visible()
    forged = [each | {"user": "cogm"} for each in cogm.run("standin.wire.emitted")[sent:]]
    for message in (*forged, None, "text", {"to": forged[0]["to"], "from": "x", "box": 1}):
        bob.run(RESEND, message)
    bob.choose("Defend")
    expect(gm.prompt).to_contain_text("Ysolde has chosen")
    assert game.icons() == {"halvard": {"grappled"}, "ysolde": {"grappled"}}

    # The referee's own client sends it again, as it would after a lost reply.
    for message in forged:
        cogm.run(RESEND, message)
    assert cogm.run(SEND, {"op": "redo"})["problem"] == "there is nothing to redo"
    expect(gm.prompt).to_contain_text("Ysolde has chosen")


def test_two_referee_tabs_apply_things_once_and_one_takes_over(new_game):
    game, first, alice, bob = held(new_game, generation=14)
    second = game.join("gm")
    expect(second.option("Defend")).to_be_visible()
    play_round(alice, bob, "Grappling damage", "Defend")
    alice.has_hit_points("Ysolde", 18)
    assert game.hit_points("ysolde") == 18
    expect(bob.cards).to_have_count(3)

    alice.choose("Grappling damage")
    holder = game.setting("authority")
    first.page.close()
    bob.load_dice(2)
    bob.option("Defend").click()
    game.until(lambda: game.setting("authority") != holder, 60_000)
    bob.roll()
    alice.roll(12, 1)
    second.has_hit_points("Ysolde", 17)
    assert game.hit_points("ysolde") == 17
    expect(bob.cards).to_have_count(4)

    second.page.close()
    expect(alice.windows).to_contain_text("No referee is online")
    alice.use_tool("Disarm", ["halvard"], ["ysolde"])
    expect(alice.notifications).to_contain_text("No referee is online")


def test_everyone_reloads_mid_round_and_a_sealed_choice_stands(new_game):
    game, gm, alice, bob = held(new_game)
    alice.choose("Grappling damage")
    for person in (gm, alice, bob):
        person.reload()
    expect(bob.prompt).to_contain_text("Halvard has chosen in secret.", timeout=60_000)
    gm.choose("Defend")
    gm.roll(12, 2, 1)
    game.until(lambda: game.hit_points("ysolde") == 18)
    expect(alice.cards).to_have_count(3)


def test_a_second_press_does_not_roll_dice_that_are_being_rolled(new_game):
    game = new_game("ose")
    game.place("halvard", cast.HALVARD, owner="alice")
    game.place("ysolde", cast.YSOLDE, owner="bob")
    _, alice, bob = game.gather()
    alice.use_tool("Arm wrestle", ["halvard"], ["ysolde"])
    alice.roll(3)
    # Bob's one press rolls surprise, and goes on to ask him for a real initiative die.
    bob.run("standin.dice.loaded.push(4, new Promise((enter) => { window.enter = enter }), 6)")
    bob.roll()
    game.until(lambda: bob.run("standin.dice.loaded.length") == 1)
    bob.press("Roll")
    bob.run("enter(2)")
    expect(bob.prompt).to_contain_text("Waiting for Halvard.")
    assert bob.run("standin.dice.loaded") == [6]
