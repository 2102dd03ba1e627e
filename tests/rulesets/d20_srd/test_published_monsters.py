"""The reference monsters of 3.5 and Pathfinder, played from their imported blocks.

The figures are those of the table of monsters that hold.
"""

from functools import cache

import pytest

from tests.accuracy.sets import monsters
from tests.actors.examples import needs_samples
from tests.importing.support import sheets
from tests.support.monster_melees import PATHFINDER, SRD, STREAMLINED, MonsterMelee
from tests.support.turns import person

pytestmark = needs_samples
IT = "It"


@cache
def imported(book, name):
    found = next(each for each in monsters(book) if each.name == name)
    return sheets(found.text)[found.pick] | {"name": IT}


class Encounter(MonsterMelee):
    @classmethod
    def of(cls, game, name, size="medium", count=1):
        """Face a monster with victims who are hard to kill, and who wield daggers."""
        own = {"size": size, "hit_points": 500, "weapon": "dagger +9", "constitution": 30}
        victims = [person(each, **own, strength=30) for each in ("Ann", "Bob", "Cat")[:count]]
        return cls(game, [imported("pf1" if game == PATHFINDER else "srd35", name), victims])

    def play(self, maneuver, by=IT, target="Ann"):
        """Play a maneuver with 20s for the actor and 1s otherwise. Return each roll as asked."""
        self.begin(maneuver, by, target)
        rolls = []
        while self.question:
            if self.question.options:
                self.choose(self.question.options[0])
                continue
            (dice, needed), count = self.asked, int(self.question.dice.partition("d")[0])
            rolls.append((self.question.fighter, dice, needed))
            is_d20 = self.question.dice == "1d20"
            self.roll(*[20 if is_d20 and self.question.fighter == by else 1] * count)
        return Rolls(rolls)

    def take(self, limb, target="Ann"):
        return self.play(f"{'attack' if self.game == STREAMLINED else 'seize'}:{limb}", IT, target)

    def next_turn(self):
        """Play what is due as the monster's turn starts or ends."""
        self.turn_of(IT)
        self.rule("end-turn", fighter=IT)
        return self.play("due")


class Rolls(list):
    @property
    def damage(self):
        return [dice for _, dice, _ in self if not dice.startswith("1d20")]

    @property
    def checks(self):
        """The monster's bonus on each d20."""
        own = (dice for who, dice, _ in self if who == IT and dice.startswith("1d20"))
        return [int(dice[4:] or 0) for dice in own]

    @property
    def needs(self):
        """What each roll of a victim has to reach."""
        return [needed for who, _, needed in self if who != IT and needed]


def in_35(*rows):
    return [(game, *row) for game in (SRD, STREAMLINED) for row in rows]


def in_pathfinder(*rows):
    return [(PATHFINDER, *row) for row in rows]


@pytest.mark.parametrize(
    ("game", "name", "limb", "bonus", "squeeze"),
    in_35(
        ("Kraken", "tentacle", 44, "2d8+12"),
        ("Kraken", "arm", 44, "1d6+6"),
        ("Octopus, Giant", "tentacle", 15, "2d8+6"),
        ("Purple Worm", "bite", 40, None),
        ("Tyrannosaurus", "bite", 30, None),
        ("Behir", "bite", 25, "2d8+8"),
        ("Shambling Mound", "slam", 15, "2d6+7"),
        ("Chuul", "claw", 17, "3d6+5"),
        ("Tiger", "claw", 14, None),
        ("Crocodile", "bite", 6, None),
        ("Constrictor Snake", "bite", 5, "1d3+4"),
    )
    + in_pathfinder(
        ("Kraken", "tentacle", 38, "1d8+10"),
        ("Kraken", "arm", 38, None),
        ("Octopus, Giant", "tentacle", 19, "1d4+2"),
        ("Purple Worm", "bite", 36, None),
        ("Toad, Giant", "bite", 11, None),
        ("Dinosaur, Tyrannosaurus", "bite", 32, None),
        ("Behir", "bite", 22, "2d6+9"),
        ("Shambling Mound", "slam", 16, "2d6+7"),
        ("Chuul", "claw", 19, "2d6+7"),
        ("Tiger", "claw", 15, None),
        ("Crocodile", "bite", 11, None),
        ("Snake, Constrictor", "bite", 9, "1d4+4"),
    ),
)
def test_it_grabs_at_its_bonus_and_squeezes_with_that_limb(game, name, limb, bonus, squeeze):
    melee = Encounter.of(game, name, "small")
    melee.rule("modifier", fighter="Ann", value=-20, label="weary")
    rolls = melee.take(limb)
    after_the_check = Rolls(rolls[max(i for i, r in enumerate(rolls) if "d20" in r[1]) :])
    assert (rolls.checks[-1], after_the_check.damage) == (bonus, [squeeze] if squeeze else [])
    assert [(hold.limb, hold.kind) for hold in melee.holds] == [(limb, "grapple")]


@pytest.mark.parametrize(
    ("game", "name", "dice", "acid", "armor_class", "total"),
    in_35(
        ("Purple Worm", "2d8+12", 8, 17, 25),
        ("Tyrannosaurus", "2d8+8", 8, 12, 25),
        ("Behir", "2d8+8", 8, 15, 25),
    )
    + in_pathfinder(
        ("Purple Worm", "4d8+18", 0, 21, 20),
        ("Toad, Giant", "1d4", 0, 12, 2),
        ("Dinosaur, Tyrannosaurus", "2d8+11", 0, 17, 15),
        ("Behir", "2d8+9", 0, 16, 10),
    ),
)
def test_it_swallows_digests_and_is_cut_open(game, name, dice, acid, armor_class, total):
    melee = Encounter.of(game, name)
    melee.hold(IT, "Ann", limb="bite")
    melee.play("swallow")
    assert melee.conditions == {IT: set(), "Ann": {"swallowed", "grappled"}}
    before, (count, _, plus) = melee.hit_points, dice.replace("+", "d").partition("d")
    assert melee.next_turn().damage == [dice]
    least = int(count) + int(plus.partition("d")[2] or 0)
    assert before["Ann"] - melee.hit_points["Ann"] == least + acid
    # Each cut deals 20: a 1, +10 for Strength and +9 for magic.
    for _ in range(1 + (total > 20)):
        assert melee.having("swallowed")
        assert melee.play("cut-out", "Ann", IT).needs == [armor_class]
        assert not melee.holds or f"Ann has cut 20 of {total} from inside" in melee.notes(IT)
    assert melee.holds == []


@pytest.mark.parametrize(
    ("name", "size"), [("Purple Worm", "large"), ("Tyrannosaurus", "medium"), ("Behir", "medium")]
)
def test_a_35_stomach_has_room_for_two_of_the_largest(name, size):
    melee = Encounter.of(SRD, name, size, 3)
    for victim in ("Ann", "Bob"):
        melee.hold(IT, victim, limb="bite")
        melee.play("swallow", IT, victim)
    melee.hold(IT, "Cat", limb="bite")
    assert melee.refusal("swallow", IT, "Cat") == "HV4"


@pytest.mark.parametrize(
    ("name", "limb", "cost"),
    [("Kraken", "tentacle", 10), ("Kraken", "arm", 5), ("Octopus, Giant", "tentacle", 5)],
)
def test_a_severed_limb_costs_a_35_monster_half_its_hit_points(name, limb, cost):
    melee = Encounter.of(SRD, name, count=2)
    melee.hold(IT, "Ann", limb=limb)
    melee.rule("modifier", fighter="Bob", value=20, label="luck", roll="attack")
    before = melee.hit_points[IT]
    melee.play("sever", "Bob", IT)
    assert (melee.holds, before - melee.hit_points[IT]) == ([], cost)


def test_pathfinders_kraken_is_never_grappled_by_its_holds():
    melee = Encounter.of(PATHFINDER, "Kraken", count=3)
    assert [melee.take("tentacle", each).checks[-1] for each in ("Ann", "Bob", "Cat")] == [38] * 3
    assert melee.having("grappled") == {"Ann", "Bob", "Cat"}


@pytest.mark.parametrize(
    ("game", "name"), [*in_35(("Behir",), ("Octopus, Giant",)), (PATHFINDER, "Behir")]
)
def test_some_grab_a_foe_of_any_size(game, name):
    melee = Encounter.of(game, name, "colossal")
    melee.rule("modifier", fighter="Ann", value=-40, label="weary")
    melee.take("bite" if name == "Behir" else "tentacle")
    assert melee.holds


@pytest.mark.parametrize(
    ("game", "dc", "dice", "feet"), [*in_35((18, "2d8", 10)), (PATHFINDER, 25, "1d6", 5)]
)
def test_the_roper_catches_saps_and_reels(game, dc, dice, feet):
    melee = Encounter.of(game, "Roper")
    rolls = melee.take("strand")
    assert (rolls.needs, rolls.damage, melee.kinds) == ([dc], [dice], [("Ann", "tether")])
    melee.play("reel")
    assert melee.story[-1] == f"It pulls Ann {feet} ft closer."
    if game == PATHFINDER:
        assert melee.play("sever", "Ann", IT).needs == [20]
    else:
        assert [melee.rolls(way, "Ann", IT)[0][1] for way in ("escape", "escape-artist")] == [
            19,
            23,
        ]
        melee.play("sever", "Ann", IT)
    melee.turn_of(IT)
    assert (melee.holds, "Severed: strand \N{MULTIPLICATION SIGN}1" in melee.notes(IT)) == (
        [],
        game == PATHFINDER,
    )


@pytest.mark.parametrize(("game", "dc"), [*in_35((13,)), (PATHFINDER, 12)])
def test_the_cube_engulfs_paralyzes_and_dissolves(game, dc):
    melee = Encounter.of(game, "Gelatinous Cube", "large")
    rolls = melee.play("engulf")
    assert (rolls.needs, rolls.damage) == ([dc, 20], ["3d6"])
    assert melee.conditions["Ann"] >= {"engulfed", "paralyzed"}
    assert melee.next_turn().damage == ["1d6"]


@pytest.mark.parametrize(("game", "bonus"), [*in_35((1,)), (PATHFINDER, None)])
def test_the_stirge_attaches_and_leaves_after_four_points(game, bonus):
    melee = Encounter.of(game, "Stirge")
    assert melee.take("touch").damage == []
    assert melee.rolls("weapon", "Ann", IT)[0][1] == 12
    assert bonus is None or melee.rolls("detach", "Ann", IT)[1][0] == bonus
    for _ in range(4):
        assert melee.kinds == [("Ann", "attach")]
        assert melee.next_turn().damage == ([] if game == PATHFINDER else ["1d4"])
    assert (melee.holds, "Has lost 4 Constitution" in melee.notes("Ann")) == ([], True)


@pytest.mark.parametrize(
    ("game", "dc", "squeeze"), [*in_35((16, "1d8+4")), (PATHFINDER, 17, "1d8+6")]
)
def test_the_mimic_glues_weapon_and_wielder(game, dc, squeeze):
    melee = Encounter.of(game, "Mimic")
    melee.do("weapon", "Ann", IT, 20, 1)
    assert melee.asked[1] == dc
    melee.roll(1)
    assert melee.rolls("pull-weapon:dagger", "Ann", IT)[0][1] == dc
    assert len(melee.take("slam").checks) == 1
    assert melee.refusal("escape", "Ann", IT) == "HG16"
    assert melee.play("constrict" if game == STREAMLINED else "pin").damage[-1] == squeeze


@pytest.mark.parametrize(("game", "dice"), [*in_35(("1d8+2",)), (PATHFINDER, "1d8+7")])
def test_the_chuul_passes_a_victim_to_its_tentacles(game, dice):
    melee = Encounter.of(game, "Chuul")
    melee.hold(IT, "Ann", limb="claw")
    melee.play("transfer:tentacles")
    rolls = melee.next_turn()
    assert (rolls.needs, rolls.damage) == ([19], [dice])
    assert "Paralyzed: 6 rounds left" in melee.notes("Ann")


@pytest.mark.parametrize(("game", "name"), [*in_35(("Vampire Spawn",)), (PATHFINDER, "Vampire")])
def test_a_vampire_drains_one_whom_it_pins(game, name):
    melee = Encounter.of(game, name)
    melee.hold(IT, "Ann")
    melee.turn_of(IT)
    melee.play("pin")
    melee.rule("end-turn", fighter=IT)
    assert melee.play("due").damage == ["1d4"]
    assert "Has lost 1 Constitution" in melee.notes("Ann")


@pytest.mark.parametrize(
    ("game", "name", "count", "dice", "bonus"),
    in_35(("Tiger", 2, "1d8+3", 9), ("Behir", 6, "1d4+4", 15))
    # Pathfinder's are listed as +10 and +14, and a grappler has −2.
    + in_pathfinder(("Tiger", 2, "1d8+6", 8), ("Behir", 6, "1d4+6", 12)),
)
def test_it_rakes_as_often_as_listed(game, name, count, dice, bonus):
    melee = Encounter.of(game, name)
    melee.hold(IT, "Ann")
    melee.turn_of(IT)
    for _ in range(count):
        rolls = melee.play("rake")
        assert (rolls.checks[-1], rolls.damage) == (bonus, [dice])
    assert "rake" not in melee.maneuvers(IT, "Ann")


def test_pathfinders_crocodile_has_its_death_roll():
    melee = Encounter.of(PATHFINDER, "Crocodile")
    melee.hold(IT, "Ann")
    assert melee.play("death-roll").damage[-1] == "1d8+6"
    assert melee.conditions["Ann"] == {"grappled", "prone"}
