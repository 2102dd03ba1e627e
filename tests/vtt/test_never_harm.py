"""An actor ends at its start plus the changes that stand, whatever goes wrong on the way."""

from copy import deepcopy
from random import Random

import pytest

from py_rules.play.melee import history
from tests.actors.examples import basic_fantasy_brute, dnd5e_ranger, pf1_strangler
from tests.foundry import cast
from tests.support.seeds import seeds
from tests.vtt.actors import HP, SWITCHES, get, put
from tests.vtt.board import IDS, Board

VIGOR, WOUNDS = "system.attributes.vigor.value", "system.attributes.wounds.value"
both_kinds = pytest.mark.parametrize("is_bout", [True, False], ids=["bout", "melee"])


def with_health(data, **values):
    data = deepcopy(data)
    get(data, HP).update(values)
    return data


def orcs(now, full=None, **how):
    orc = with_health(cast.ORC, value=now, max=full or now)
    return Board("D35E", cast.BRANNOC, orc, **how).begin()


def with_vigor(*actors, **how):
    actors = deepcopy(actors)
    for each in actors:
        pools = {"value": 600, "max": 900, "temp": get(each, f"{HP}.temp")}
        get(each, "system.attributes").update(vigor=pools, wounds={"value": 20, "max": 20})
    board = Board("pf1", *actors, **how)
    put(board.system_settings, "healthConfig.variants.npc.useWoundsAndVigor", True)
    return board


def sturdy(system, *, is_bout):
    """Two actors who are far from both their full hit points and their last."""
    example = {"D35E": cast.ORC, "dnd5e": dnd5e_ranger()}.get(system, pf1_strangler())
    data = with_health(example, value=600, max=900, offset=-300, temp=7)
    if system == "vigor":
        return with_vigor(data, data, is_bout=is_bout).begin(), VIGOR
    return Board(system, data, data, is_bout=is_bout).begin(), f"{HP}.value"


class Mishaps:
    """Plays at random, and keeps its own count of what each actor should have."""

    def __init__(self, board, path, rng):
        self.board, self.path, self.rng = board, path, rng
        self.expected = {token: self.total(token) for token in "ab"}
        self.standing, self.undone = [], []

    def total(self, token):
        actor = self.board.actors[token]
        return get(actor, self.path) + get(actor, self.path.replace("value", "temp"))

    def from_outside(self, token):
        change = self.rng.choice([-10, -3, -2, -1, 1, 2, 5])
        self.board.change(token, change, self.path)
        self.expected[token] += change

    def act(self):
        board, rng, token = self.board, self.rng, self.rng.choice("ab")
        own = [each for each in self.standing if each[0] == token]
        chance = rng.random()
        if chance < 0.2 and self.standing:
            self.undo()
        elif chance < 0.3 and own and not board.is_bout:
            board.undo(token, settles=False)
            self.standing = [each for each in self.standing if each is not own[-1]]
            self.expected[token] += own[-1][1]
            self.undone.clear()
        elif chance < 0.4 and self.undone:
            board.fight.history = board.fight.history.redone()
            self.standing.append(wound := self.undone.pop())
            self.expected[wound[0]] -= wound[1]
        else:
            amount = rng.randint(0, 3)
            if amount:
                board.hurt(token, amount, settles=False)
            else:
                board.rule("condition", fighter=token, condition="prone", settles=False)
            self.standing.append([token, amount])
            self.expected[token] -= amount
            self.undone.clear()

    def undo(self):
        self.board.undo(settles=False)
        self.undone.append(wound := self.standing.pop())
        self.expected[wound[0]] += wound[1]

    def make_a_pass(self):
        board, rng, has_crossed = self.board, self.rng, False
        for write in board.plan():
            token, mishap = write["token"][-1], rng.randrange(9)
            if mishap == 0:  # The server rejects it.
                continue
            # Only the open tab knows of a change that crossed ours, until its next pass.
            if mishap == 1 and not has_crossed:  # The tab closes first.
                board.reload()
                return
            if mishap == 2:  # The socket drops, and the reply never comes.
                board.make(write, is_answered=False)
            elif mishap == 3:  # A player's change lands between the plan and the write.
                self.from_outside(token)
                board.make(write)
            elif mishap == 4:  # A player's change crosses ours on the wire.
                board.make(write, meanwhile=lambda token=token: self.from_outside(token))
                has_crossed = True
            elif mishap == 5:  # A player's change, made before ours arrived, lands after it.
                board.make_and_erase(write, self.path, -4)
                self.expected[token] -= 4
                has_crossed = True
            else:
                board.make(write)
            if rng.random() < 0.2:
                self.from_outside(token)


@both_kinds
@pytest.mark.parametrize("seed", seeds(3))
@pytest.mark.parametrize("system", ["D35E", "pf1", "vigor", "dnd5e"])
def test_each_actor_ends_at_its_start_plus_the_changes_that_stand(system, seed, is_bout):
    rng = Random(f"{system} {seed}")
    board, path = sturdy(system, is_bout=is_bout)
    play = Mishaps(board, path, rng)
    for _ in range(60):
        play.act()
        for _ in range(rng.randrange(3)):
            play.make_a_pass()
        if rng.random() < 0.3:
            play.from_outside(rng.choice("ab"))
        if rng.random() < 0.15:
            board.plan()
            board.reload()
    for _ in range(2):
        board.settle()
    assert {token: play.total(token) for token in "ab"} == play.expected
    prone = {token for token, amount in play.standing if not amount}
    assert {token for token in "ab" if "prone" in board.shown(token)} == prone
    in_reserve = 20 if system == "vigor" else 0
    for token, expected in play.expected.items():
        assert board.fight.state.hit_points[IDS[token]] == expected + in_reserve
    while play.standing:
        play.undo()
    board.settle()
    assert {token: play.total(token) for token in "ab"} == play.expected
    for token in "ab":
        assert (get(board.actors[token], path.replace("value", "temp")), board.shown(token)) == (
            7,
            set(),
        )


@both_kinds
@pytest.mark.parametrize("mishap", ["rejected", "tab closed"])
def test_a_write_that_never_landed_is_made_on_top_of_a_players_change(mishap, is_bout):
    board = orcs(44, is_bout=is_bout)
    board.hurt("b", 2, settles=False)
    assert board.plan()
    if mishap == "tab closed":
        board.reload()
    board.change("b", -10)
    board.settle()
    assert board.hit_points("b") == 32
    board.undo()
    assert board.hit_points("b") == 34


@both_kinds
@pytest.mark.parametrize("when", ["before", "crossing", "erasing", "after"])
def test_a_players_change_beside_ours_is_kept_and_never_undone(when, is_bout):
    board = orcs(37, is_bout=is_bout)
    board.hurt("b", 2, settles=False)
    [write] = board.plan()
    steps = {when: lambda: board.change("b", -10)}
    steps.get("before", int)()
    if when == "erasing":
        board.make_and_erase(write, f"{HP}.value", -10)
    else:
        board.make(write, meanwhile=steps.get("crossing"))
    steps.get("after", int)()
    board.settle()
    assert board.hit_points("b") == 25
    board.undo()
    assert board.hit_points("b") == 27


def test_temporary_hit_points_that_two_crossing_blows_both_spent_are_spent_once():
    board = Board("D35E", cast.BRANNOC, with_health(cast.ORC, temp=5)).begin()
    board.hurt("b", 3, settles=False)
    [write] = board.plan()
    board.make_and_erase(write, f"{HP}.temp", -4)
    board.settle()
    assert (board.hit_points("b"), get(board.actors["b"], f"{HP}.temp")) == (37 + 5 - 3 - 4, 0)


def test_a_write_that_keeps_failing_rests_and_is_not_taken_for_healing():
    board = orcs(37)
    board.hurt("b", 2, settles=False)
    assert [len(board.plan()) for _ in range(3)] == [1, 1, 0]
    assert board.fight.state.hit_points["f2"] == 35
    board.settle()
    assert board.hit_points("b") == 35


def test_a_write_that_another_module_vetoes_is_not_repeated_or_undone():
    board = orcs(30, 37)
    board.hurt("b", 2, settles=False)
    [write] = board.plan()
    board.results["b"] = {write["id"]: {}}
    assert board.plan() == []
    assert board.fight.state.hit_points["f2"] == 30
    board.undo()
    assert (board.hit_points("b"), board.written) == (30, [])


@both_kinds
def test_wounds_and_vigor_take_damage_once_and_in_order(is_bout):
    board = with_vigor(pf1_strangler(), pf1_strangler(), is_bout=is_bout)
    board.change("b", -596, VIGOR)
    before = board.begin().belongings()
    for amount, left in ((3, (1, 20)), (6, (0, 15))):
        board.hurt("b", amount)
        assert (get(board.actors["b"], VIGOR), get(board.actors["b"], WOUNDS)) == left
    assert (len(board.written), board.hit_points("b")) == (2, 25)
    board.undo()
    board.undo()
    assert board.belongings() == before


def test_lethal_and_nonlethal_damage_in_one_step_are_one_write():
    board = Board("pf1", pf1_strangler(), pf1_strangler(), is_bout=True).begin()
    board.hurt("b", 3, settles=False)
    board.rule("nonlethal", fighter="b", amount=4)
    health = get(board.actors["b"], HP)
    assert (health["value"], health["nonlethal"], len(board.written)) == (22, 4, 1)


@both_kinds
@pytest.mark.parametrize(
    ("amount", "switches"), [(7, {"dying", "unconscious", "helpless"}), (20, {"dead"})]
)
def test_undoing_a_blow_below_0_clears_what_d35e_set_for_it(amount, switches, is_bout):
    board = orcs(5, is_bout=is_bout)
    board.hurt("b", amount)
    assert board.shown("b") == switches
    board.undo()
    assert (board.hit_points("b"), board.shown("b")) == (5, set())
    assert board.fight.state.hit_points["f2"] == 5


def test_a_switch_that_was_set_before_our_blow_stays():
    board = orcs(5)
    board.update("b", {f"{SWITCHES}.helpless": True})
    board.hurt("b", 7)
    board.undo()
    assert board.shown("b") == {"helpless"}


def test_waking_from_our_knockout_is_not_left_helpless():
    board = orcs(5)
    board.rule("nonlethal", fighter="b", amount=9)
    assert board.shown("b") == {"unconscious", "helpless"}
    board.change("b", -9, f"{HP}.nonlethal")
    board.settle()
    assert board.shown("b") == set()


@pytest.mark.parametrize(("is_undone", "left"), [(True, set()), (False, {"prone"})])
def test_the_prone_that_dnd5e_adds_to_unconscious_goes_only_with_an_undo(is_undone, left):
    board = Board("dnd5e", dnd5e_ranger(), dnd5e_ranger({"attributes.hp.temp": 0})).begin()
    board.hurt("b", 40)
    assert board.shown("b") == {"unconscious", "prone"}
    if is_undone:
        board.undo()
    else:
        board.change("b", 5)
        board.settle()
    assert board.shown("b") == left


def test_one_whom_the_table_fells_is_not_marked_by_us():
    board = Board("dnd5e", dnd5e_ranger(), dnd5e_ranger()).begin()
    board.change("b", -40)
    board.settle()
    assert board.written == []


@both_kinds
@pytest.mark.parametrize("raised_by", [5, 0], ids=["aid", "typed"])
def test_undo_gives_back_hit_points_that_were_above_full(raised_by, is_bout):
    aided = with_health(dnd5e_ranger(), value=45, tempmax=raised_by)
    board = Board("dnd5e", dnd5e_ranger(), aided, is_bout=is_bout).begin()
    board.hurt("b", 3)
    assert board.hit_points("b") == 42
    board.undo()
    assert board.hit_points("b") == 45


def test_undo_after_full_healing_gives_no_more_than_full():
    board = orcs(37)
    board.hurt("b", 6)
    board.change("b", 6)
    board.settle()
    board.undo()
    assert board.hit_points("b") == 37


def test_a_later_blow_that_met_the_floor_counts_when_an_earlier_one_is_taken_out():
    board = Board("dnd5e", dnd5e_ranger(), with_health(dnd5e_ranger(), value=5)).begin()
    board.hurt("b", 4)
    first = board.fight.history.records[-1].entries
    board.hurt("b", 3)
    assert board.hit_points("b") == 0
    board.fight.history = board.fight.history.without(first)
    board.settle()
    assert board.hit_points("b") == 5 - 3


def test_a_wound_that_is_folded_into_the_past_is_neither_undone_nor_repeated(monkeypatch):
    monkeypatch.setattr(history, "CALLS_KEPT", 3)
    monkeypatch.setattr(history, "_FOLDED_AT_ONCE", 2)
    board = orcs(37)
    for blows in range(1, 13):
        board.hurt("b", 1)
        board.reload()
        assert (board.hit_points("b"), len(board.written)) == (37 - blows, blows)
    assert len(board.fight.links["Scene.scene.Token.b"].wounds) < 6


def test_hit_points_that_were_rolled_but_never_saved_are_saved_whole():
    brute = basic_fantasy_brute({"hitPoints.value": 20, "hitPoints.max": 20})
    board = Board("basicfantasyrpg", brute, brute).begin()
    board.hurt("b", 4)
    values = board.written[0]["values"]
    assert (values["system.hitPoints.value"], values["system.hitPoints.max"]) == (16, 20)


@pytest.mark.parametrize("now", [35, 37], ids=["landed", "did not"])
def test_a_write_that_the_first_release_left_under_way_is_made_once(now):
    board = orcs(37, is_bout=True)
    board.hurt("b", 2, settles=False)
    before = {f"{HP}.value": 37, f"{HP}.temp": 0, f"{HP}.nonlethal": 0}
    board.fight.links["Scene.scene.Token.b"].pending = {
        "before": before,
        "keep": 0,
        "key": "1.1 -2 +0",
    }
    board.update("b", {f"{HP}.value": now})
    board.settle()
    assert board.hit_points("b") == 35
    board.undo()
    assert board.hit_points("b") == 37
