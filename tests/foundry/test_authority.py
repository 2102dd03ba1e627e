"""One tab writes, whoever sends what and however often."""

from playwright.sync_api import expect

from tests.foundry import cast

SEND = "move => document.querySelector('tussle-table')._hosting.hosted.melee.send(move)"
RESEND = "message => game.socket.emit('module.tussle', message)"


def held(new_game, **hosting):
    """Alice's Halvard and Bob's Ysolde, whom he has hurt for 1."""
    game = new_game("ose", **hosting)
    game.place("halvard", cast.HALVARD, owner="alice")
    game.place("ysolde", cast.YSOLDE, owner="bob")
    gm, alice, bob = game.gather()
    alice.use_tool("Grapple", ["halvard"], ["ysolde"])
    alice.roll_step(18)
    alice.choose("Grappling damage")
    bob.choose("Defend")
    bob.roll(2)
    alice.roll(12, 1)
    game.shows_icons({"halvard": {"grappled"}, "ysolde": {"grappled"}})
    return game, gm, alice, bob


def begin_contest(alice, label):
    alice.macro("maneuvers", ["halvard"], ["ysolde"])
    alice.maneuver(label).click()


def test_a_player_cannot_act_for_another_nor_pass_as_them(new_game):
    game, gm, alice, bob = held(new_game)
    expect(bob.big_windows).to_have_count(0)
    bob.macro("show")
    expect(bob.arena).to_be_visible()
    attempt = {"op": "attempt", "maneuver": "defend", "by": "f1", "target": "f2"}
    assert bob.run(SEND, attempt)["problem"] == "that fighter is another player's"
    assert bob.run(SEND, {"op": "undo"})["problem"] == "only the referee may do that"
    assert bob.macro("disarm", ["halvard"], ["ysolde"]) is False
    expect(bob.notifications).to_contain_text("that fighter is another player's")
    expect(bob.cards.get_by_role("button")).to_have_count(0)

    # Bob's client saw the referee's Undo go by, and sends it again under the referee's name.
    cogm = game.join("cogm")
    begin_contest(alice, "Defend")
    expect(cogm.steps).to_contain_text("Waiting for Ysolde")
    cogm.macro("show")
    sent = cogm.run("standin.wire.emitted.length")
    cogm.press("Undo", cogm.big_windows)
    expect(gm.steps).to_have_count(0)
    forged = [each | {"user": "cogm"} for each in cogm.run("standin.wire.emitted")[sent:]]
    for message in (*forged, None, "text", {"to": forged[0]["to"], "from": "x", "box": 1}):
        bob.run(RESEND, message)
    begin_contest(alice, "Defend")
    expect(gm.steps).to_contain_text("Waiting for Ysolde")
    assert game.icons() == {"halvard": {"grappled"}, "ysolde": {"grappled"}}

    # The referee's own client sends it again, as it would after a lost reply.
    for message in forged:
        cogm.run(RESEND, message)
    assert cogm.run(SEND, {"op": "redo"})["problem"] == "there is nothing to redo"
    expect(gm.steps).to_contain_text("Waiting for Ysolde")


def test_two_referee_tabs_apply_things_once_and_one_takes_over(new_game):
    game, first, alice, bob = held(new_game, generation=14)
    second = game.join("gm")
    second.shows_holds("Halvard holds Ysolde")
    begin_contest(alice, "Grappling damage")
    bob.choose("Defend")
    bob.roll(2)
    alice.roll_step(12, 1)
    game.until(lambda: game.hit_points("ysolde") == 18)
    expect(bob.cards).to_have_count(2)

    begin_contest(alice, "Grappling damage")
    expect(bob.option("Defend")).to_be_visible()
    holder = game.setting("authority")
    first.page.close()
    bob.option("Defend").click()
    game.until(lambda: game.setting("authority") != holder, 60_000)
    bob.roll(2)
    alice.roll_step(12, 1)
    expect(bob.cards).to_have_count(3)
    game.until(lambda: game.hit_points("ysolde") == 17)

    second.page.close()
    expect(alice.holds).to_contain_text("No referee is online")
    assert alice.macro("disarm", ["halvard"], ["ysolde"]) is False
    expect(alice.notifications).to_contain_text("No referee is online")


def test_a_dropped_socket_catches_up_and_a_sealed_choice_outlasts_a_reload(new_game):
    game, gm, alice, bob = held(new_game)
    bob.run("standin.wire.isDropping = true")
    begin_contest(alice, "Grappling damage")
    expect(gm.steps).to_contain_text("Waiting for Ysolde")
    expect(bob.option("Defend")).to_have_count(0)
    bob.run("standin.wire.isDropping = false")
    expect(bob.option("Defend")).to_be_visible()

    for person in (gm, alice, bob):
        person.reload()
    expect(bob.prompt).to_contain_text("Halvard has chosen in secret.", timeout=60_000)
    bob.choose("Defend")
    expect(gm.steps).to_contain_text("Waiting for Halvard and Ysolde.")
    gm.press("Answer for them")
    gm.roll_step(12, 2, 1)
    game.until(lambda: game.hit_points("ysolde") == 18)
    expect(alice.cards).to_have_count(2)


def test_a_step_stores_no_more_in_a_long_melee_and_a_move_stores_nothing(new_game):
    game = new_game("shadowdark")
    for token in ("Ogre", "Smith"):
        game.place(token, {"name": token, "type": "npc", "system": {}, "items": []})
    gm = game.join("gm")
    for _ in range(30):
        assert gm.macro("recordHold", ["Ogre"], ["Smith"])
        assert gm.macro("release", ["Ogre"])
    assert gm.macro("recordHold", ["Ogre"], ["Smith"])
    assert len(game.stored()) > 20_000
    assert max(length for _, length in game.world.written) < 13_000

    gm.reload()
    gm.shows_holds("Ogre holds Smith")
    assert gm.macro("release", ["Ogre"])
    written = len(game.world.written)
    gm.update("Token", "Ogre", {"x": 0})
    assert gm.macro("release", ["Ogre"]) is False
    assert (len(game.world.written), game.icons()) == (written, {})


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
