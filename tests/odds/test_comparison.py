"""The ready comparison, against icepool working from the two rules pages."""

import json

import pytest
from icepool import d3, d4, d8, d20

from py_rules.lab.comparison import ready_comparison
from py_rules.odds import jobs
from tests.packaging.test_command import run

FIGHTER, OGRE, ORC, WIZARD = 6 + 4, 3 + 5 + 4, 1 + 3, 3 - 1
"""Grapple bonuses: base attack, Strength and size."""


@pytest.fixture(scope="module")
def tables():
    found = jobs.finished(ready_comparison())["tables"]
    return [{label: cells for label, *cells in table["rows"]} for table in found]


def wins(own, theirs):
    """The bonuses always differ, and the higher takes a tie."""
    return (d20 + own + (own > theirs) > d20 + theirs).probability(True)


def hits(bonus, armor):
    return d20.map(lambda f: f == 20 or (f > 1 and f + bonus >= armor)).probability(True)


def shows(cells, *expected):
    figures = [float(c.removesuffix("%")) / (100 if c.endswith("%") else 1) for c in cells]
    margin = 0.00051 if cells[0].endswith("%") else 0.051
    return figures == pytest.approx([float(each) for each in expected], abs=margin)


def test_the_fighter_against_the_ogre(tables):
    rows, check = tables[0], wins(FIGHTER, OGRE)
    holds = hits(10, 8) * check
    assert shows(rows["A grab holds"], holds, holds)
    assert shows(rows["Mean damage of a grab"], 0, holds * (d3 + 4).mean())
    assert shows(rows["A try to pin works"], check, check)
    assert shows(rows["A try to escape works"], check, check)
    sword = check * hits(10, 15) * (d8 + 4).mean()
    fist = max(check, hits(10 - 4, 15)) * (d3 + 4).mean()
    assert shows(rows["Mean damage of the best attack in the grapple"], sword, fist)
    assert sword < fist, "as the findings say"


def test_the_ogre_against_the_fighter(tables):
    rows, check = tables[1], wins(OGRE, FIGHTER)
    assert shows(rows["A grab holds"], *[hits(7, 11) * check] * 2)
    club, fist = check * hits(7, 19) * (2 @ d8 + 7).mean(), check * (d4 + 5).mean()
    assert shows(rows["Mean damage of the best attack in the grapple"], club, fist)
    assert club < fist, "as the findings say"


@pytest.mark.parametrize(("table", "foe"), [(2, ORC), (3, OGRE)])
def test_the_grabbed_wizard(tables, table, foe):
    rows, check = tables[table], wins(WIZARD, foe)
    concentrates = (d20 + 10 >= 20 + 3).probability(True)
    assert shows(rows["Casts a spell by voice alone"], check, concentrates)
    assert check < concentrates, "as the findings say"
    assert shows(rows["Uses a wand"], check, 1)
    assert shows(rows["Escapes"], check, check)
    gestures, pinned = (
        rows["Casts a spell with gestures"],
        rows["Casts by voice alone, when pinned"],
    )
    assert (shows(gestures[:1], check), gestures[1]) == (True, "Not allowed (A7)")
    assert (pinned[0], shows(pinned[1:], concentrates)) == ("Not allowed (P2)", True)


def test_the_command_prints_every_cell_of_the_json(capsys):
    found = json.loads(run(capsys, "compare", "--json")[1])
    status, out, err = run(capsys, "compare")
    assert (status, err) == (0, "")
    lines = [" ".join(line.split()) for line in out.splitlines()]
    for table in found["tables"]:
        assert {len(row) for row in table["rows"]} == {len(table["headings"])}
        assert all(" ".join(row) in lines for row in table["rows"])
