from fractions import Fraction
from itertools import product

import pytest

from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob, person
from tests.support.exact import begin, outcomes

D20 = range(1, 21)


def share(bout, rolls, happened):
    count = 0
    for faces in rolls:
        bout.roll(*faces)
        count += happened()
        bout.undo()
    return Fraction(count, len(rolls))


def test_the_authors_example_and_the_ally_who_joins_it():
    bout = Grapple.held(ann(strength=13, weight_lb=160), bob(strength=15, weight_lb=170))
    assert bout.standing == (-10 - 5, -10)
    bout.join("a", person("Cy", strength=17, weight_lb=180))
    assert "Rolls for the side" in bout.badges("Cy")
    assert bout.standing == (-10 + 2, -10 - 7)


@pytest.mark.parametrize(
    ("contest", "chance"), [("opposed", Fraction(231, 1600)), ("independent", Fraction(99, 400))]
)
def test_two_plain_fighters_by_every_face_of_the_dice(contest, chance):
    bout = Grapple.apart(contest=contest)
    bout.choose("grab")
    hits = share(bout, list(product(D20)), lambda: not bout.ending)
    bout.roll(20)
    bout.choose_each("damage", "escape")
    holds = share(bout, list(product(D20, D20)), lambda: not bout.ending)
    assert (hits, hits * holds) == (Fraction(11, 20), chance)


def test_two_plain_fighters_by_one_branch_for_each_reading():
    ruleset, start = begin("adnd-revised", ann(), bob())
    policy = {"f1": ["grab", "damage"], "f2": ["escape"]}
    ((caught, hits),) = [each for each in outcomes(ruleset, start, policy) if not each[0].ending]
    branches = list(outcomes(ruleset, caught, policy))
    assert len(branches) < 10
    assert hits * sum(chance for state, chance in branches if not state.ending) == Fraction(
        231, 1600
    )


@pytest.mark.parametrize(("contest", "percent"), [("opposed", 11), ("independent", 55)])
def test_a_first_level_fighter_escaping_a_seventeenth_level_one(contest, percent):
    bout = Grapple.held(ann(level=17), contest=contest)
    bout.choose_each("defend", "escape")
    assert round(100 * share(bout, list(product(D20, D20)), lambda: bool(bout.ending))) == percent
