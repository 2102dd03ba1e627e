"""The three examples of `docs/house-rules.md`, and what authors get for nothing."""

from fractions import Fraction
from pathlib import Path
from runpy import run_path

import pytest

from py_rules import Bout, Melee, RefusedError, authoring
from tests.house_rules.support import EXAMPLES, HEAD, PAGE, PAIR, session_with, with_maneuver
from tests.saves.support import ask

TWIN = {"class": "fighter", "level": 1, "hit_points": 20, "save_paralysis": 14}
ANN = {"name": "Ann", "athletics": 1, "acrobatics": 4, "hit_points": 20}
BOB = {"name": "Bob", "athletics": 3, "hit_points": 20}


def options(session, **request):
    odds = ask(session, **request)["result"]["result"]["options"]
    return {each["id"]: each for each in odds}


def terms(view):
    lines = (line for chapter in view["story"] for line in chapter["lines"])
    return str([line["workings"] for line in lines])


def test_a_choke_hurts_and_hampers_until_the_hold_ends(loading):
    loading("choke.py")
    bout = Bout("choke-holds", TWIN | {"name": "Ann"}, TWIN | {"name": "Bob"})
    bout.rule("record-hold", holder="Ann", target="Bob")
    bout.choose("choke", by="Ann")
    bout.choose("escape", by="Bob")
    bout.roll(20, 1, 13, 3)
    assert bout.story[-2:] == ["Bob takes 3 damage.", "Bob is now choking."]
    assert bout.hit_points == {"Ann": 20, "Bob": 17}
    assert "Choking" in bout.view()["sides"][1]["fighters"][0]["badges"]

    # A lead of 4 would let both succeed. Choking makes it 6, so the escape fails.
    bout = Bout.restore(bout.save())
    bout.choose("activate", by="Ann", allow=True)
    bout.choose("escape", by="Bob")
    bout.roll(14, 10)
    assert bout.holds
    assert "Choking" in terms(bout.view())
    bout.rule("end-hold", holder="Ann", target="Bob")
    assert bout.conditions["Bob"] == set()


def test_a_choke_is_refused_on_a_larger_foe_and_is_not_in_the_base(loading):
    loading("choke.py")
    fighters = [{"name": "Ann"}, {"name": "Ogre", "size": "large"}]
    house, base = Melee("choke-holds", fighters), Melee("adnd-revised", fighters)
    for melee in (house, base):
        melee.rule("record-hold", holder="Ann", target="Ogre")
    assert ("choke" in house.maneuvers("Ogre"), "choke" in base.maneuvers("Ogre")) == (True, False)
    with pytest.raises(RefusedError, match="Ogre is too large to choke"):
        house.attempt("choke", by="Ann", target="Ogre")
    assert "house_rule" not in base.save()


def test_a_choke_has_exact_odds():
    session = session_with("choke.py")
    pair = {"a": TWIN | {"name": "Ann"}, "b": TWIN | {"name": "Bob"}}
    ask(session, op="start", bout="b", ruleset="choke-holds", fighters=pair)
    held = {"holder": "Ann", "target": "Bob"}
    view = ask(session, op="rule", bout="b", ruling="record-hold", values=held)["result"]
    choke = options(session, op="odds", bout="b", question=view["questions"][0]["id"])["choke"]
    # She must not lose the contest by over 5, and he must roll under 14.
    passes = Fraction(sum(b - a <= 5 for a in range(20) for b in range(20)), 400)
    assert Fraction(choke["chance"]["high"]) == passes * Fraction(13, 20)
    assert choke["chance"]["text"].endswith("to choke")


def test_the_changed_escape_in_a_melee_with_seats():
    session, melee = session_with("escape.py"), {"melee": "m"}
    fighters = [ANN, BOB | {"npc": True}]
    ask(session, op="melee-start", ruleset="quick-escapes", fighters=fighters, **melee)
    held = {"holder": "Bob", "target": "Ann"}
    ask(session, op="melee-rule", ruling="record-hold", values=held, **melee)
    odds = options(session, op="odds-melee", by="Ann", target="Bob", **melee)
    # Acrobatics +4 reaches 13 on 12 faces.
    assert (odds["escape"]["chance"]["low"], "escape-nimbly" in odds) == ("3/5", False)

    own = melee | {"seat": ["Ann"]}
    view = ask(session, op="melee-attempt", maneuver="escape", by="Ann", **own)["result"]
    dice = [{"question": view["questions"][0]["id"], "faces": [9]}]
    view = ask(session, op="melee-roll", dice=dice, **own)["result"]
    assert view["grapples"] == []
    assert "Needed" in terms(ask(session, op="melee-view", **melee)["result"])
    assert "Needed" not in terms(view), "the number would give away the NPC's Athletics"
    assert ask(session, op="melee-undo", **melee)["result"]["grapples"]


def test_the_lab_sets_a_house_rule_beside_its_base():
    session = session_with("escape.py")
    pair = {"a": {"name": "Ann", "acrobatics": 0}, "b": BOB}
    values = pair | {"vary": "weight", "variants": [{"ruleset": "quick-escapes"}]}
    lab = ask(session, op="odds-lab", values=values)["result"]["result"]
    chart = lab["charts"][-1]
    assert chart["title"] == "Chance of “Escape”"
    assert [each["label"] for each in chart["series"]] == ["D&D 5e", "D&D 5e, with quick escapes"]
    base, house = (each["values"][0] for each in chart["series"])
    assert base != house
    assert "Escape" in lab["csv"]


def drinker_wins(bonus, rivals, mugs=0, rival_mugs=0):
    keeps = Fraction(max(0, min(20, 21 + bonus - 8 - 3 * mugs)), 20)
    return keeps and keeps * (1 - drinker_wins(rivals, bonus, rival_mugs, mugs + 1))


def test_the_tavern_game_has_exact_odds_and_tournaments():
    session = session_with("drinking.py")
    pair = {"a": {"name": "Ann", "constitution": 14}, "b": {"name": "Bob"}}
    ask(session, op="start", bout="b", ruleset="drinking", fighters=pair)
    bets = ask(session, op="odds-betting", bout="b")["result"]["result"]
    assert bets["sides"][0]["chance"] == pytest.approx(drinker_wins(7, 5))

    cup, entrants = {"tournament": "t"}, [{"sheet": each} for each in pair.values()]
    ask(session, op="tournament-start", ruleset="drinking", entrants=entrants, **cup)
    assert ask(session, op="tournament-resolve", most=5, **cup)["result"]["outcome"]


def test_the_catalogue_lists_a_rule_only_in_the_session_that_loaded_it():
    session = session_with("drinking.py")
    catalogue = ask(session, op="catalogue")["result"]
    game = catalogue["rulesets"][-1]
    assert (game["activity"], game["house_rule"]["file"]) == ("Drinking contest", "drinking.py")
    assert "'drinking'" in str(catalogue["lab_form"])
    assert "error" in ask(type(session)(), op="start", bout="b", ruleset="drinking", fighters=PAIR)


def test_the_program_on_the_page_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("drinking.py").write_text(EXAMPLES["drinking.py"], "utf-8")
    Path("bot.py").write_text(PAGE.read_text("utf-8").split("```python")[-1].split("```")[0])
    assert run_path("bot.py")["bout"].question.fighter == "Bob"


def test_advice_weighs_a_new_maneuver():
    session = session_with("mine.py", with_maneuver('fight.hurt(foe, "50")', "return True"))
    ask(session, op="start", bout="b", ruleset="mine", fighters=PAIR)
    goal = {"goal": "knock-out"}
    advice = ask(session, op="odds-advice", bout="b", side="a", goal=goal)["result"]["result"]
    assert "Poke" in str(advice)


def test_a_timed_effect_forbids_and_then_ends(loading):
    loading("mine.py", HEAD + 'rules.effect("numb", "Numb", forbids=["grab"], rounds=1)')
    melee = Melee("mine", list(PAIR.values()))
    melee.rule("house-effect", fighter="Ann", effect="numb")
    for is_allowed in (False, False, True):
        assert ("grab" in melee.maneuvers("Ann")) == is_allowed
        melee.rule("next-round")


def test_an_effect_replaces_what_a_condition_adds(loading):
    loading("mine.py", HEAD + 'rules.effect("prone", "Prone", modifiers={"attack": -5})')
    dice = {}
    for name in ("dnd-5e", "mine"):
        melee = Melee(name, list(PAIR.values()))
        melee.rule("condition", fighter="Ann", condition="prone")
        melee.attempt("unarmed", by="Ann", target="Bob")
        dice[name] = len(melee.questions)
    assert dice == {"dnd-5e": 2, "mine": 1}, "it no longer brings disadvantage"
    melee.roll(2)
    assert "Prone" in terms(melee.view())


def test_a_handler_of_the_authors_cannot_swallow_a_question(loading):
    lines = ("try:", '    return fight.check(actor, "1d6", 4)', "except:", "    return False")
    loading("mine.py", with_maneuver(*lines))
    bout = Bout("mine", *PAIR.values())
    bout.choose("poke")
    assert bout.question.dice == "1d6"


def test_exploding_dice_play_but_have_no_odds():
    lines = ('while fight.roll(actor, "1d6") < 6:', "    pass", "return True")
    session = session_with("mine.py", with_maneuver(*lines))
    view = ask(session, op="start", bout="b", ruleset="mine", fighters=PAIR)["result"]
    assert "poke" not in options(session, op="odds", bout="b", question=view["questions"][0]["id"])
    assert ask(session, op="rules-list")["result"]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["choke.py", "escape.py"])
def test_each_example_passes_random_play(name, tmp_path):
    (tmp_path / name).write_text(EXAMPLES[name], "utf-8")
    assert list(authoring.check(tmp_path / name, games=1)) == [name.removesuffix(".py")]


@pytest.mark.slow
def test_random_play_finds_a_fault_and_a_rule_that_is_not_pure(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(with_maneuver('return 1 / (fight.roll(actor, "1d100") - 77) > 0'))
    with pytest.raises(authoring.HouseRuleError, match=r"mine.py, line 5: ZeroDivisionError"):
        authoring.check(path)
    path.write_text(with_maneuver("import time", "fight.tell(str(time.time_ns()))", "return True"))
    with pytest.raises(authoring.HouseRuleError, match="failed a check"):
        authoring.check(path)


def test_a_replaced_escape_leaves_the_way_out_of_a_pin(loading):
    loading("escape.py", EXAMPLES["escape.py"].replace("dnd-5e", "d20-srd"))
    melee = Melee("quick-escapes", list(PAIR.values()))
    melee.rule("record-hold", holder="Ann", target="Bob")
    assert {"escape", "escape-artist"} & set(melee.maneuvers("Bob")) == {"escape"}
    melee.attempt("pin", by="Ann", target="Bob")
    melee.roll(20, 1)
    assert "escape-pin" in melee.maneuvers("Bob")
