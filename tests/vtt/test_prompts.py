"""The tracker's prompts, and the offers of a hold."""

from tests.actors.examples import dnd5e_lasher, dnd5e_ranger, pf1_strangler
from tests.foundry import monsters
from tests.vtt.host import facing, player, uuid
from tests.vtt.worlds import world

ORDER = ["lasher", "wren", "rook"]


def fifth():
    players = {"wren": dnd5e_ranger(), "rook": dnd5e_ranger()}
    return world("dnd5e", players, {"lasher": dnd5e_lasher()})


def labels(card):
    return [each["label"] for each in card["actions"]]


def press(host, card, label, **who):
    host.send(next(e["order"] for e in card["actions"] if e["label"] == label), **who)


def attack(host, name, hit=True):
    targets = [{"token": uuid("wren"), "hit": hit}]
    host.order("attack", token=uuid("lasher"), name=name, targets=targets)


def test_a_turn_has_one_prompt_for_its_owner_which_goes_when_it_is_ignored():
    host = fifth()
    host.hold("lasher", "wren")
    host.turn(ORDER, "wren", 1)
    [prompt] = host.chat()
    assert prompt["audience"] == uuid("wren")
    assert labels(prompt) == ["Escape by Athletics", "Escape by Acrobatics", "Other…"]
    host.turn(ORDER, "rook", 1)
    assert (host.chat(), host.holds()) == ([], ["Lasher holds Wren (lash)"])


def test_a_roll_that_is_left_hanging_outlasts_the_tracker_and_blocks_nobody():
    host = fifth()
    host.hold("lasher", "wren")
    host.turn(ORDER, "wren", 1)
    press(host, host.chat()[0], "Escape by Athletics", by=player("wren"))
    assert labels(host.chat("prompt")[0]) == ["Continue", "Other…"]
    host.turn(ORDER, "rook", 1)
    host.turn(ORDER, "lasher", 2)
    host.hold("lasher", "rook")
    host.play(20)
    assert host.holds() == ["Lasher holds Rook (lash)"]


def test_a_pathfinder_hold_is_asked_about_before_it_lapses():
    host = world("pf1", {"prey": pf1_strangler()}, {"beast": pf1_strangler()})
    host.hold("beast", "prey")
    host.turn(["beast", "prey"], "beast", 2)
    host.turn(["beast", "prey"], "prey", 2)
    [lapsing] = [each for each in host.chat() if each["title"] == "Beast"]
    assert "has not kept hold of Prey" in lapsing["lines"][0]["text"]
    assert len(host.holds()) == 1
    press(host, lapsing, "End the hold")
    assert (host.holds(), host.chat()) == ([], [])


def test_the_tracker_drops_no_hold_in_a_stored_bout():
    host = facing("pf1", pf1_strangler(), pf1_strangler())
    host.play("grab", "no-damage", 20, 1)
    for token, number in (("b", 1), ("a", 2), ("b", 2)):
        host.turn(["a", "b"], token, number)
    [question] = host.view()["questions"]
    assert (question["fighter"], host.icons().keys()) == ("f1", {"a", "b"})
    assert "maintain" in [each["id"] for each in question["options"]]


def test_a_holder_of_several_is_prompted_with_one_maneuver_on_each():
    prey = dict.fromkeys(("ann", "bo"), monsters.pathfinder_hero("Prey"))
    host = world("pf1", prey, {"kraken": monsters.pathfinder_kraken()})
    for token in prey:
        host.hold("kraken", token)
    host.turn(["kraken", *prey], "kraken", 2)
    each_one = [f"{e} ({name})" for name in ("Ann", "Bo") for e in ("Only hold on", "End the hold")]
    assert labels(host.chat()[0]) == [*each_one, "Other…"]


def test_a_hold_that_is_taken_in_its_holders_turn_is_not_owed_a_check_that_turn():
    host = world("pf1", {"prey": pf1_strangler()}, {"beast": pf1_strangler()})
    host.acting = [uuid("beast")]
    host.hold("beast", "prey")
    assert host.view()["turn"] == host.id_of("beast")
    host.turn(["beast", "prey"], "prey", 1)
    assert [each["title"] for each in host.chat()] == ["Prey"]


def test_stepping_the_tracker_back_takes_its_move_back():
    host = fifth()
    host.hold("lasher", "wren")
    host.turn(ORDER, "wren", 1)
    prompts = host.chat()
    host.turn(ORDER, "lasher", 2, is_new_round=True)
    host.turn(ORDER, "wren", 1, is_next=False)
    assert (host.chat(), host.view()["round"]) == (prompts, 1)
    host.turn(ORDER, None, 0)
    assert (host.chat(), host.view()["turn"]) == ([], None)


def test_the_tracker_stores_nothing_while_nothing_is_held():
    host = fifth()
    host.hold("lasher", "wren")
    host.order("release", holder=uuid("lasher"))
    before = dict(host.records)
    host.turn(ORDER, "wren", 2, is_new_round=True)
    assert host.records == before


def test_a_holding_attack_that_hits_is_offered_and_deals_nothing_more():
    host = fifth()
    attack(host, "Lash", hit=False)
    attack(host, "Longbow")
    assert (host.chat(), host.records) == ([], {})
    attack(host, "Lash")
    host.reload()
    [offer] = host.chat()
    assert (offer["audience"], labels(offer)) == ("referee", ["Record the hold", "No hold"])
    press(host, offer, "Record the hold")
    assert (host.chat(), host.icons()) == ([], {"wren": {"grappled", "restrained"}})
    assert host.actors["wren"]["system"]["attributes"]["hp"]["value"] == 40


def test_an_offer_goes_when_it_is_declined_or_its_holders_turn_comes_again():
    host = fifth()
    attack(host, "Lash")
    press(host, host.chat()[0], "No hold")
    assert host.chat() == []
    attack(host, "Lash")
    host.turn(ORDER, "wren", 1)
    assert len(host.chat()) == 1
    host.turn(ORDER, "lasher", 2)
    assert host.chat() == []


def test_a_hold_that_cannot_be_recorded_is_not_on_offer():
    host = fifth()
    attack(host, "Lash")
    host.edit("lasher", "system.attributes.hp.value", 0)
    assert host.chat() == []
    attack(host, "Lash")
    assert host.chat() == []


def test_an_icon_from_elsewhere_is_offered_as_a_hold_and_goes_when_that_ends():
    host = fifth()

    def give_icon():
        host.actors["wren"]["marks"].add("grappled")
        host.order("icon", token=uuid("wren"), near=[uuid("lasher"), uuid("rook")])

    give_icon()
    host.actors["wren"]["marks"].clear()
    host.settle()
    assert host.chat() == []
    give_icon()
    [offer] = host.chat()
    assert labels(offer) == ["Lasher", "Rook", "No hold"]
    press(host, offer, "Lasher")
    give_icon()
    assert (host.chat(), host.holds()) == ([], ["Lasher holds Wren (lash)"])
    host.attempt("escape", "wren", "lasher", 20)
    assert host.icons() == {}
