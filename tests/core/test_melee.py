"""`Melee`, whatever the game. 5e serves, since its grapple is one choice and two dice."""

import json

import pytest

from py_rules import Bout, Hold, Melee, RefusedError, TussleError
from py_rules.play.melee import history
from py_rules.protocol import Session
from tests.saves.support import ask

TENTACLE = {"name": "tentacle", "damage": "1d6", "hold": "grabs", "count": 3, "escape_dc": 15}
KRAKEN = {"name": "Kraken", "hit_points": 90, "size": "huge", "attacks": [TENTACLE]}


def person(name, **changes):
    plain = {"class": "fighter", "level": 1, "strength": 10, "dexterity": 10, "hit_points": 20}
    return {"name": name} | plain | changes


@pytest.fixture
def melee():
    crew = [person("Ann"), person("Bob"), person("Cy")]
    return Melee("dnd-5e", [crew, KRAKEN, person("Dee")])


@pytest.fixture
def held(melee):
    for name in ("Ann", "Bob"):
        melee.rule("record-hold", holder="Kraken", target=name)
    return melee


def victims(melee):
    return [hold.target for hold in melee.holds]


def refusal(call, *arguments, **keywords):
    with pytest.raises(TussleError) as caught:
        call(*arguments, **keywords)
    return caught.value


def test_a_new_melee_asks_nothing_and_has_a_side_for_each_item(melee):
    assert (melee.question, melee.questions, melee.holds, melee.story) == (None, [], [], [])
    assert [len(side["fighters"]) for side in melee.view()["sides"]] == [3, 1, 1]
    assert melee.conditions == {name: set() for name in ("Ann", "Bob", "Cy", "Kraken", "Dee")}


def test_a_melee_can_start_empty_and_be_joined():
    melee = Melee("dnd-5e", [])
    melee.rule("join", sheet=person("Guard"), count=2)
    melee.rule("join", sheet=KRAKEN)
    melee.rule("join", sheet=person("Ann"), side="Guard 2")
    sides = Melee.restore(melee.save()).view()["sides"]
    names = [[each["name"] for each in side["fighters"]] for side in sides]
    assert names == [["Guard", "Guard 2", "Ann"], ["Kraken"]]


@pytest.mark.parametrize(
    ("fighters", "field"),
    [
        (KRAKEN, "fighters"),
        ([KRAKEN, []], "fighters[1]"),
        ([KRAKEN, 7], "fighters[1]"),
        ([KRAKEN, [person("Ann"), person("Bob", level="high")]], "fighters[1][1].level"),
        ([person("Ann", level="high")], "fighters[0].level"),
    ],
)
def test_a_bad_list_of_fighters_names_the_cause(fighters, field):
    assert refusal(Melee, "dnd-5e", fighters).field == field


def test_a_recorded_hold_takes_no_roll_and_deals_no_damage(held):
    assert held.holds == [Hold("Kraken", name, "tentacle", "grapple") for name in ("Ann", "Bob")]
    assert (held.question, held.hit_points["Ann"]) == (None, 20)
    assert (held.conditions["Ann"], held.conditions["Cy"]) == ({"grappled"}, set())


def test_ending_one_hold_leaves_the_other(held):
    assert (
        refusal(held.rule, "end-hold", holder="Kraken", target="Ann", limb="beak").field == "limb"
    )
    held.rule("end-hold", holder="Kraken", target="Ann", limb="Tentacles")
    assert victims(held) == ["Bob"]
    assert "no hold" in refusal(held.rule, "end-hold", holder="Kraken", target="Ann").problem


@pytest.mark.parametrize(
    ("values", "says"),
    [
        ({"holder": "Ann", "target": "Ann"}, "other than"),
        ({"holder": "Kraken", "target": "Ann"}, "already"),
        ({"holder": "Kraken", "target": "Zed"}, "Zed"),
        ({"holder": "Kraken", "target": "Cy", "kind": "hug"}, "hug"),
    ],
)
def test_a_hold_that_makes_no_sense_is_refused_and_changes_nothing(held, values, says):
    saved = held.save()
    assert says in refusal(held.rule, "record-hold", **values).problem
    assert held.save() == saved


def test_a_bout_can_record_and_end_a_hold_too():
    bout = Bout("dnd-5e", KRAKEN, person("Ann"))
    bout.rule("record-hold", holder="Kraken", target="Ann")
    assert (victims(bout), bout.conditions["Ann"]) == (["Ann"], {"grappled"})
    bout.rule("end-hold", holder="Kraken", target="Ann")
    assert bout.holds == []


def test_only_legal_maneuvers_are_listed_and_the_rest_are_refused(held):
    assert "escape" in held.maneuvers("Ann")
    assert "escape" not in held.maneuvers("Cy")
    assert "grab" in held.maneuvers("Cy", target="Dee")
    assert "grab" not in held.maneuvers("Cy", target="Kraken")
    assert isinstance(refusal(held.attempt, "escape", by="Cy"), RefusedError)
    assert refusal(held.attempt, "grab", by="Cy", target="Kraken").rule == "G1"
    held.attempt("grab", by="Cy", target="Kraken", allow=True)
    assert held.question.fighter == "Kraken"


def test_a_target_is_needed_only_when_there_are_several(held):
    assert refusal(held.attempt, "release", by="Kraken").problem == "must be given: Ann or Bob"
    held.attempt("release", by="Kraken", target="Ann")
    held.attempt("release", by="Kraken")
    assert held.holds == []


def test_an_open_roll_holds_up_nobody_else(held):
    held.attempt("escape", by="Ann")
    held.attempt("escape", by="Bob")
    held.attempt("shove", by="Cy", target="Dee")
    assert [each.fighter for each in held.questions] == ["Ann", "Bob", "Dee"]
    held.choose("yield", by="Dee")
    held.rule("start-turn", fighter="Kraken")
    held.roll(15, by="Bob")
    assert (victims(held), held.conditions["Dee"]) == (["Ann"], {"prone"})
    assert [each.fighter for each in held.questions] == ["Ann"]
    held.roll(14)
    assert (victims(held), held.question) == (["Ann"], None)


def test_rolling_for_one_fighter_leaves_the_others_dice_alone(held):
    held.attempt("escape", by="Ann")
    held.attempt("escape", by="Bob")
    assert "more than the dice" in refusal(held.roll, 3, 3, by="Bob").problem
    held.roll(by="Bob")
    assert [each.fighter for each in held.questions] == ["Ann"]
    assert "nothing waits on Cy" in refusal(held.roll, by="Cy").problem


def test_the_same_attempt_is_not_begun_twice(held):
    held.attempt("escape", by="Ann")
    assert "under way" in refusal(held.attempt, "escape", by="Ann").problem


def test_an_attempt_that_loses_its_point_is_dropped_with_a_word_and_a_way_back(held):
    held.attempt("escape", by="Ann")
    held.rule("hit-points", fighter="Kraken", change="set", amount=0)
    assert (held.holds, held.question) == ([], None)
    assert held.story[-1] == "What Ann was trying is cut short."
    held.undo()
    assert (victims(held), held.question.fighter) == (["Ann", "Bob"], "Ann")


def test_an_attempt_can_be_called_off(held):
    held.attempt("escape", by="Ann")
    held.call_off(by="Ann")
    assert (held.question, victims(held)) == (None, ["Ann", "Bob"])


def test_a_hit_that_was_told_stands_when_its_modifier_runs_out(melee):
    melee.rule("modifier", fighter="Kraken", value=30, label="luck", roll="attack")
    melee.attempt("seize:tentacle", by="Kraken", target="Cy")
    melee.roll(2)
    melee.rule("next-round")
    melee = Melee.restore(melee.save())
    melee.roll(4)
    assert (melee.hit_points["Cy"], victims(melee)) == (16, ["Cy"])


def test_undo_by_one_fighter_leaves_later_business_alone(held):
    for name in ("Ann", "Bob"):
        held.attempt("escape", by=name)
        held.roll(20, by=name)
    played = held.view()
    held.undo(by="Ann")
    assert (victims(held), [each.fighter for each in held.questions]) == (["Ann"], ["Ann"])
    held = Melee.restore(held.save())
    held.redo()
    assert held.view() == played
    assert "nothing to undo" in refusal(held.undo, by="Dee").problem


def test_undo_says_how_much_later_play_it_left_no_place_for(held):
    for name in ("Ann", "Cy"):
        held.rule("record-hold", holder="Dee", target=name)
    held.rule("end-hold", holder="Dee", target="Cy")
    held.attempt("grab", by="Dee", target="Bob")
    # With Cy back in one hand and Ann in the other, Dee has none free for Bob.
    held.undo(by="Cy")
    assert (held.question, held.view()["referee"]["dropped"]) == (None, 1)
    held.redo()
    assert held.question.fighter == "Bob"


def test_a_joining_is_not_undone_from_under_those_who_came_later(held):
    for name in ("Eve", "Flo", "Gus"):
        held.rule("join", sheet=person(name))
    held.rule("hit-points", fighter="Flo", change="damage", amount=1)
    assert "others have joined since" in refusal(held.undo, by="Eve").problem
    held.undo(by="Gus")
    assert (held.hit_points["Flo"], "Gus" in held.hit_points) == (19, False)


def test_undo_can_keep_the_dice_for_a_forgotten_bonus_and_keeps_the_healing(held):
    held.rule("hit-points", fighter="Ann", change="damage", amount=9)
    held.attempt("escape", by="Ann")
    held.roll(13)
    held.rule("hit-points", fighter="Ann", change="heal", amount=5)
    held.undo(keep_dice=True)
    held.rule("modifier", fighter="Ann", value=2, label="greased")
    held = Melee.restore(held.save())
    held.attempt("escape", by="Ann")
    assert (victims(held), held.hit_points["Ann"], held.question) == (["Bob"], 16, None)


def test_a_choice_that_is_asked_again_is_dropped_once_every_option_is_refused():
    melee = Melee("adnd-revised", [person("Ann"), person("Bob"), person("Cy")])
    melee.attempt("punch", by="Ann", target="Bob")
    melee.roll(1)
    melee.undo(keep_dice=True)
    assert melee.question.fighter == "Ann"
    melee.rule("record-hold", holder="Cy", target="Ann")
    assert melee.question is None


def test_telling_the_time_ends_brief_modifiers_and_no_hold(held):
    held.rule("modifier", fighter="Ann", value=2, label="greased")
    for ruling in ("start-turn", "end-turn"):
        held.rule(ruling, fighter="Kraken")
    held.rule("start-turn", fighter="Ann")
    assert held.view()["turn"] == "f1"
    held.rule("next-round")
    view = held.view()
    assert (view["round"], view["turn"], victims(held)) == (2, None, ["Ann", "Bob"])
    assert "+2 greased" not in view["sides"][0]["fighters"][0]["numbers"]["notes"]


def test_old_history_folds_into_the_state_so_that_a_melee_never_fills_up(held, monkeypatch):
    monkeypatch.setattr(history, "CALLS_KEPT", 10)
    monkeypatch.setattr(history, "MOST_FOLDED_STEPS", 150)
    held.attempt("escape", by="Ann")
    for _ in range(330):
        held.rule("hit-points", fighter="Cy", change="heal", amount=0)
    opened = Melee.restore(held.save())
    assert opened.view() == held.view()
    assert len(json.loads(held.save())["calls"]) <= 110
    assert opened.story[0] == "The story before this point is no longer kept."
    opened.roll(20, by="Ann")
    assert victims(opened) == ["Bob"]


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"version": 3}, "newer Tussle"),
        ({"revision": 99}, "newer rules"),
        ({"format": "tussle-bout"}, "not a saved Tussle melee"),
        ({"calls": []}, "edited or damaged"),
    ],
)
def test_a_damaged_or_newer_melee_is_refused_with_the_reason(held, change, says):
    assert says in refusal(Melee.restore, json.dumps(json.loads(held.save()) | change)).problem


class Client:
    def __init__(self, melee):
        self.session = Session()
        self.send("melee-restore", saved=melee.save())

    def send(self, op, **fields):
        reply = ask(self.session, op=op, melee="m", **fields)
        return reply["result"] if "result" in reply else reply["error"]["problem"]


def test_a_player_acts_only_for_their_own_fighter(held):
    client, seat = Client(held), ["Ann"]
    assert "another player" in client.send("melee-attempt", maneuver="escape", by="Bob", seat=seat)
    client.send("melee-attempt", maneuver="escape", by="Bob")
    view = client.send("melee-attempt", maneuver="escape", by="Ann", seat=seat)
    assert [each["kind"] for each in view["questions"]] == ["waiting", "dice"]
    bobs = [{"question": view["questions"][0]["id"], "faces": [20]}]
    assert "another player" in client.send("melee-roll", dice=bobs, seat=seat)
    assert [each["fighter"] for each in client.send("melee-roll", seat=seat)["questions"]] == ["f2"]
    for op, fields in (
        ("melee-undo", {}),
        ("melee-save", {}),
        ("melee-rule", {"ruling": "next-round"}),
        ("melee-attempt", {"maneuver": "grab", "by": "Ann", "target": "Kraken", "allow": True}),
    ):
        assert client.send(op, seat=seat, **fields) == "only the referee may do that"


def test_a_player_sees_the_holds_but_not_a_monsters_numbers():
    melee = Melee("dnd-5e", [person("Ann"), person("Bob"), KRAKEN | {"npc": True}])
    melee.rule("record-hold", holder="Kraken", target="Ann")
    melee.attempt("escape", by="Ann")
    view, client = melee.view("Ann"), Client(melee)
    assert view["grapples"][0]["holds"][0]["text"] == "Kraken holds Ann (tentacle)"
    assert (view["sides"][2]["fighters"][0]["numbers"], view["questions"][0]["against"]) == (
        None,
    ) * 2
    odds = client.send("odds-melee", by="Ann", target="Kraken", seat=["Ann"])["result"]
    assert odds["options"] == []


def test_each_maneuver_has_its_exact_chance(held):
    options = Client(held).send("odds-melee", by="Ann", target="Kraken")["result"]["options"]
    chance = next(each["chance"] for each in options if each["id"] == "escape")
    # An untrained d20 reaches DC 15 on six faces.
    assert (chance["low"], chance["high"]) == ("3/10", "3/10")


def test_a_corrected_die_replays_what_followed_and_can_be_undone(held):
    held.attempt("escape", by="Ann")
    held.roll(3)
    client = Client(held)
    view = client.send("melee-correct", question="1.1/check/f1", faces=[18])
    assert [hold["target"] for hold in view["grapples"][0]["holds"]] == ["f2"]
    assert client.send("melee-undo")["story"] == held.view()["story"]


def test_a_melee_goes_into_a_link_a_backup_and_markdown(held):
    client, session = Client(held), Session()
    link, text = client.send("page-melee-link")["text"], client.send("page-melee")["text"]
    (backup,) = ask(session, op="page-backup", texts=[text])["result"]["files"]
    for given in ({"link": link}, {"text": backup}):
        (item,) = ask(session, op="page-read", **given)["result"]["items"]
        opened = Melee.restore(item["text"])
        assert (item["kind"], opened.holds, opened.story) == ("melee", held.holds, held.story)
    assert "- Kraken holds Ann (tentacle)." in client.send("page-melee-markdown")["text"]


def test_a_fighters_undo_passes_over_the_telling_of_turns(held):
    held.rule("start-turn", fighter="Ann")
    held.attempt("escape", by="Ann")
    held.roll(20)
    held.rule("end-turn", fighter="Ann")
    held.rule("start-turn", fighter="Kraken")
    held.undo(by="Ann")
    assert victims(held) == ["Ann", "Bob"]
    assert held.question.fighter == "Ann"
    assert "Ann's turn ends." in held.story


def test_a_seat_that_is_no_list_is_refused_by_name(melee):
    assert refusal(melee.view, seat=3).field == "seat"


@pytest.mark.parametrize("ruleset", ["dnd-5e", "pathfinder-1e", "d20-srd", "d20-streamlined"])
def test_letting_go_frees_only_the_victim_who_is_named(ruleset):
    melee = Melee(ruleset, [KRAKEN, [person("Ann"), person("Bob"), person("Cy")]])
    for name in ("Ann", "Bob"):
        melee.rule("record-hold", holder="Kraken", target=name)
    assert refusal(melee.attempt, "release", by="Kraken").field == "target"
    assert isinstance(refusal(melee.attempt, "release", by="Kraken", target="Cy"), RefusedError)
    melee.attempt("release", by="Kraken", target="Ann")
    assert victims(melee) == ["Bob"]


def test_a_name_that_is_another_fighters_id_means_the_fighter_of_that_name():
    melee = Melee("dnd-5e", [person(f"f{number}", npc=True) for number in range(3)])
    melee.rule("record-hold", holder="f1", target="f2")
    assert melee.holds == [Hold("f1", "f2", None, "grapple")]
    melee.attempt("escape", by="f2", target="f1")
    assert melee.question.fighter == "f2"
    assert melee.view(seat="f2")["questions"][0]["kind"] == "dice"
