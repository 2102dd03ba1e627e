"""Modifiers, maneuvers that are off, the file, and everywhere that a set holds."""

import json
from fractions import Fraction
from random import Random

import pytest

from py_rules import Bout, Melee, RefusedError, TussleError
from py_rules.checks import bouts, melees
from py_rules.games.registry import RULESETS
from py_rules.protocol import Session
from tests.packaging.test_command import run
from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob
from tests.saves.support import FIXTURES, ask
from tests.support.random_play import CAST, SHEETS
from tests.support.seeds import seeds
from tests.support.tournaments import Client
from tests.table_rules.support import SAMPLE, bonus, chance, dials, melee_of

SET = json.loads(SAMPLE)


def result(**request):
    return ask(Session(), **request)["result"]


def test_a_modifier_reaches_its_fighter_and_is_marked():
    bout = Grapple.held(table_rules=SET)
    assert (bout.term("a", "Table"), bout.term("b", "Table")) == (2, 0)
    assert "+2 Wrestling proficiency (table rule)" in bout.card("Ann")["numbers"]["notes"]
    assert [each["text"] for each in bout.view()["table_rules"]["statements"]] == [
        "Wrestling proficiency: +2 on contest rolls, for Ann.",
        "Mud: −1 on attack rolls, for everyone.",
        "Switched off: Throw.",
        "Outright margin: 3.",
        "Wins needed for a pin: 2.",
    ]


@pytest.mark.parametrize(
    ("name", "has_it"),
    [("guard", True), ("Guard 2", True), ("Guard (3)", True), ("Guard dog", False), ("Gu", False)],
)
def test_a_name_covers_its_numbered_namesakes(name, has_it):
    melee = melee_of("any-game", {"name": name}, {}, bonus(2, "contest", "Guard"))
    assert chance(melee, "grab") == Fraction(229 if has_it else 190, 400)


@pytest.mark.parametrize("typed", ["Zoe\u0308", "\uff3a\uff4f\u00eb"])
def test_a_name_is_found_however_its_letters_are_encoded(typed):
    melee = melee_of("any-game", {"name": "Zo\u00eb"}, {}, bonus(2, "contest", typed))
    assert chance(melee, "grab") == Fraction(229, 400)


@pytest.mark.parametrize("fighter", [None, "Ann"])
def test_a_modifier_counts_once_on_a_sides_roll(fighter):
    bout = Grapple.held(table_rules=bonus(2, "contest", fighter))
    bout.join("a", ann())
    assert bout.term("a", "Table") == 2


def test_a_typed_modifier_does_not_stack_with_its_like():
    melee = melee_of("pathfinder-1e", {"cmb": 0}, {}, bonus(3, "grapple", "Ann", type="morale"))
    melee.rule("record-hold", holder="Bob", target="Ann")
    before = chance(melee, "escape")
    melee.rule("modifier", fighter="Ann", value=2, label="Song", roll="grapple", type="morale")
    assert chance(melee, "escape") == before


def test_a_player_is_not_told_of_a_modifier_on_an_npc():
    rules = bonus(4, "contest", "Bob")
    rules["modifiers"] += bonus(1, "contest", "Dragon")["modifiers"]
    bout = Grapple.held(ann(npc=False), bob(npc=True), table_rules=rules)
    assert "Knack" in json.dumps(bout.view())
    assert "Knack" not in json.dumps(bout.view(["Ann"]))


def test_a_maneuver_that_is_off_is_refused_until_the_referee_allows_it():
    bout = Grapple.held(ann(strength=18), bob(weight_lb=80), table_rules=SET)
    with pytest.raises(RefusedError, match="switched off"):
        bout.choose("throw")
    bout.choose("throw", allow=True)


def test_a_contest_always_leaves_something_to_choose():
    bout = Grapple.caught(table_rules={"off": ["damage", "move"]})
    assert bout.legal("Ann") == {"takedown"}
    bout = Grapple.caught(table_rules={"off": ["damage", "move", "takedown"]})
    assert bout.legal("Ann") == {"damage", "move", "takedown"}


def test_advice_for_a_crowd_plays_on_with_all_but_the_grab_off():
    off = [name for name, _ in RULESETS["adnd-revised"].switchable if name != "grab"]
    session, bout = Session(), Grapple.apart([ann(), ann()], table_rules={"off": off})
    ask(session, op="restore", bout="b", saved=bout.save())
    advice = ask(session, op="odds-advice", bout="b", side="a", goal={"goal": "pin"})
    assert advice["result"]["result"]["chance"] < 0.01


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=list(RULESETS))
@pytest.mark.parametrize("seed", seeds(2))
def test_random_play_under_random_rules(ruleset, seed):
    rng, everything = Random(seed), [name for name, _ in ruleset.switchable]
    turned = {}
    for field in (dial.field.describe() for dial in ruleset.dials):
        ends = [field["low"], field["high"]] if "low" in field else [True, False]
        turned[field["name"]] = rng.choice([e["value"] for e in field.get("choices", ())] or ends)
    off = everything if seed % 2 else rng.sample(everything, len(everything) // 3)
    rules = bonus(rng.choice((-3, 2)), rng.choice(ruleset.rolls)[0]) | {"off": off, "dials": turned}
    a, b = (rng.choice([each.sheet for each in side]) for side in ruleset.ready_made)
    bout = Bout(ruleset.id, a, b, options={"table_rules": rules})
    melee = Melee(ruleset.id, [a, b, rng.choice(SHEETS)], options={"table_rules": rules})
    for _ in range(25):
        bouts.random_move(rng, bout.view(), CAST)(bout)
        melees.random_move(rng, melee, melee.view(), CAST)(melee)
        assert bouts.can_go_on(bout.view())
    assert Bout.restore(bouts.log_alone(bout)).story == bout.story
    assert Melee.restore(melee.save()).view() == melee.view()


@pytest.mark.parametrize("rules", [None, {}, dials(pin_wins=1), SET | {"rulesets": {}}])
def test_rules_that_change_nothing_leave_no_trace(rules):
    bout, plain = Grapple.held(table_rules=rules), Grapple.held()
    assert (bout.save(), bout.view()) == (plain.save(), plain.view())


def test_a_saved_bout_carries_its_rules():
    bout = Grapple.restore((FIXTURES / "ruled-bout.json").read_text("utf-8"))
    assert bout.view()["options"]["table_rules"] == SET["rulesets"]["adnd-revised"] | {
        "name": "Thursday night"
    }
    assert bout.refusing_rule("pin", "Ann") == "A6"
    bout.round("defend", "defend", margin=1)
    assert "pin" in bout.legal("Ann")


def test_a_link_and_the_markdown_carry_the_rules():
    session = Session()
    ask(session, op="restore", bout="b", saved=Grapple.held(table_rules=SET).save())
    link, story = (
        ask(session, op=op, bout="b")["result"]["text"] for op in ("page-link", "page-markdown")
    )
    (item,) = result(op="page-read", link=link)["items"]
    assert Grapple.restore(item["text"]).term("a", "Table") == 2
    assert "Under the table's own rules, “Thursday night”." in story


def test_the_file_reads_back_and_goes_through_a_backup():
    read = result(op="table-rules", saved=SAMPLE)
    assert json.loads(read["saved"]) == SET
    reworded = {each["id"]: each for each in read["rulesets"]["adnd-revised"]["reworded"]}
    assert reworded["C8"]["ours"] == "An action fails if the other total is over 3 higher."
    assert reworded["A6"]["text"].startswith("Open only to the winner of the last 2 contests")
    (backup,) = result(op="page-backup", texts=[SAMPLE])["files"]
    (item,) = result(op="page-read", text=backup)["items"]
    assert (item["kind"], item["title"], item["text"]) == (
        "table-rules",
        SET["name"],
        read["saved"],
    )


def test_the_part_for_a_ruleset_that_is_not_loaded_is_kept():
    text = json.dumps(SET | {"rulesets": {"my-rules": dials(luck=3)}})
    (item,) = result(op="page-read", text=text)["items"]
    assert json.loads(item["text"]) == json.loads(text)
    assert "“my-rules”, which is not loaded" in item["detail"]


@pytest.mark.parametrize(
    ("rules", "field", "problem"),
    [
        (dials(pin_win=2), "dials.pin_win", "did you mean pin_wins"),
        (dials(pin_wins=9), "dials.pin_wins", "from 0 to 3"),
        ({"off": ["escape"]}, "off", "must be Grab, Grappling damage"),
        (bonus(2, "luck"), "modifiers[0].roll", "must be Contest rolls"),
        (bonus(0, "contest"), "modifiers[0].value", "must not be 0"),
        (SET | {"version": 2}, "version", "newer Tussle"),
        (SET | {"rulesets": {"adnd-revisd": {}}}, "rulesets", "did you mean adnd-revised"),
    ],
)
def test_bad_rules_name_their_fault(rules, field, problem):
    with pytest.raises(TussleError, match=problem) as caught:
        Grapple.apart(table_rules=rules)
    assert caught.value.field == f"options.table_rules.{field}"


def test_a_tournament_and_its_odds_follow_the_rules():
    client = Client(2, options={"table_rules": bonus(-99, "push", "P1")})
    client.reload()
    odds = client.raw(op="odds-tournament", tournament="cup")["result"]
    assert [(row["name"], row["chance"]) for row in odds["rows"]] == [("P2", 1), ("P1", 0)]
    assert "the table's own rules" in odds["notes"][-1]
    client.send("resolve", most=1)
    assert client.table[0][1] == "P2"


def test_advice_follows_the_rules():
    def advice(rules):
        session = Session()
        ask(session, op="restore", bout="b", saved=Grapple.held(table_rules=rules).save())
        reply = ask(session, op="odds-advice", bout="b", side="a", goal={"goal": "pin"})
        return reply["result"]["result"]

    usual, slower, helped = map(advice, (None, dials(pin_wins=2), bonus(3, "contest", "Ann")))
    assert (usual["best"], slower["best"]) == ("Best: Pin.", "Best: Grappling damage.")
    assert slower["chance"] < usual["chance"] < helped["chance"]
    assert "the table's own rules" in helped["notes"][-1]


def test_the_lab_sets_the_tables_rules_beside_the_book():
    variants = [
        {"ruleset": "any-game", "options": {"table_rules": each}}
        for each in (None, dials(margin=3))
    ]
    values = {"a": {"name": "Ann"}, "b": {"name": "Bob"}, "variants": variants}
    rows = result(op="odds-lab", values=values)["result"]["comparison"]
    assert [(row["label"], row["chance"]) for row in rows] == [
        ("Any other game", pytest.approx(190 / 400)),
        ("Any other game (table rules: Table rules)", pytest.approx(153 / 400)),
    ]


def test_the_commands_odds_take_the_file(capsys, tmp_path):
    paths = [tmp_path / "a.json", tmp_path / "b.json"]
    for path, sheet in zip(paths, (ann(), bob()), strict=True):
        path.write_text(json.dumps(sheet))
    command = ("odds", "adnd-revised", *map(str, paths), "--table-rules")
    _, out, _ = run(capsys, *command, str(FIXTURES / "table-rules.json"))
    # Mud leaves 10 faces that hit. With +2, Ann must roll 2 higher to lead by over 3.
    assert f"exactly {Fraction(10, 20) * Fraction(171, 400)}" in out
    assert "the table's own rules, “Thursday night”" in out
    status, _, error = run(capsys, *command, str(paths[0]))
    assert status
    assert error.endswith("a.json: this is not a file of Tussle's table rules\n")
