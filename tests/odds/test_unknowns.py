"""Numbers that are left unknown give the odds that counting every face gives."""

from fractions import Fraction
from itertools import product

import pytest

from py_rules.engine.dice import Dice
from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import AtLeast, DiceRoll, Roll, Tie
from py_rules.odds.explorer import Explorer
from py_rules.odds.unknowns import Unknowns
from tests.odds import plain, support
from tests.rulesets.adnd_revised.bouts import Grapple


def die(key, dice, bonus=0):
    return DiceRoll(key, None, key, Dice.parse(dice), (Modifier(bonus, "Bonus"),))


def amount(context, key, dice):
    return context.ask(Roll((die(key, dice),), int, is_amount=True))


def blows_until_a_fall(context):
    left = 9
    for key in "abc":
        if left > 0:
            left -= amount(context, key, "2d3")
    return 9 - left


def a_check_at_a_penalty(context):
    hurt = amount(context, "hurt", "1d6")
    has_hit = context.ask(Roll((die("check", "1d20", -hurt),), AtLeast(max(8, 12 - hurt))))
    return hurt if has_hit else 0


def a_number_to_reach(context):
    needed = 3 + amount(context, "hurt", "1d4")
    return int(context.ask(Roll((die("check", "1d8"),), AtLeast(needed))))


def rival_rolls(context):
    edge = amount(context, "edge", "1d3")
    dice = die("own", "1d4", edge), die("rival", "1d6")
    return edge if context.ask(Roll(dice, _is_higher)) else 0


def _is_higher(own, rival):
    return Tie.AGAIN if own == rival else own > rival


def a_shared_part(context):
    first = amount(context, "a", "1d6")
    second = context.part("b", lambda each: min(4, amount(each, "b", "1d6")))
    return first - second if first > 2 else 0


def all_the_arithmetic(context):
    a, b = amount(context, "a", "1d6-3"), amount(context, "b", "1d4")
    if a == b or not a:
        return 2 * b
    return abs(a) // 2 + b % 2 + int(b * 0.5) + (0, 1, 0, 2, 5)[b] + (a / 2 < 1) - (b - a)


@pytest.mark.parametrize(
    "rule",
    [
        *(blows_until_a_fall, a_check_at_a_penalty, a_number_to_reach, rival_rolls),
        *(a_shared_part, all_the_arithmetic),
    ],
)
def test_the_mean_is_that_of_every_fall_of_the_dice(rule):
    now, unknowns = support.replay(Grapple.held()), Unknowns()

    class Counted:
        def step(self, _, context):
            return rule(context)

    expected = plain.every_way(Counted(), now.state, None)
    lottery = Explorer(now.ruleset, unknowns, step=Counted().step).explore(now.state)
    chances, means = zip(
        *(
            (unknowns.chance(facts) * ways, unknowns.mean(facts, result) * ways)
            for result, facts, ways in lottery.branches
        ),
        strict=True,
    )
    assert sum(chances) == lottery.total
    assert sum(means) / lottery.total == sum(max(0, n) * chance for n, _, chance in expected)


def test_a_rule_is_run_for_each_comparison_and_not_for_each_number():
    now, unknowns = support.replay(Grapple.held()), Unknowns()

    def fells(_, context):
        return amount(context, "a", "4d8") + amount(context, "b", "2d6") >= 40

    lottery = Explorer(now.ruleset, unknowns, step=fells).explore(now.state)
    ((_, falling, _),) = (each for each in lottery.branches if each[0])
    falls = [a + b >= 40 for a, b in product(plain.totals(4, 8, 0), plain.totals(2, 6, 0))]
    assert len(lottery.branches) == 2
    assert unknowns.chance(falling) == Fraction(sum(falls), len(falls))
