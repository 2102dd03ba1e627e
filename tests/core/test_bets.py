"""Side bets, and the choices that a host has answered for the referee."""

import pytest

from py_rules import Bout, TussleError
from py_rules.protocol import Session
from tests.saves.support import ask

PLAIN = {"class": "fighter", "level": 1, "strength": 10, "dexterity": 10, "height_in": 70}
PAIR = {"a": PLAIN | {"name": "Ann"}, "b": PLAIN | {"name": "Bob"}}


class Table:
    def __init__(self, ruleset, fighters=PAIR, **more):
        self.session = Session()
        self.do("start", ruleset=ruleset, fighters=fighters, **more)

    def do(self, op, **fields):
        self.view = ask(self.session, op=op, bout="b", **fields)["result"]

    def roll(self, *faces):
        for face in faces:
            dice = [{"question": self.view["questions"][0]["id"], "faces": [face]}]
            self.do("roll", dice=dice, routine=True)

    def choose(self, *options):
        for option in options:
            questions = [self.view["questions"][0]["id"]]
            self.do("choose", questions=questions, option=option, routine=True)

    def bet(self, backer, fighter, stake, odds, **more):
        values = {"backer": backer, "fighter": fighter, "stake": stake, "odds": odds}
        self.do("rule", ruling="bet", values=values | more)

    @property
    def prompts(self):
        return [question["prompt"] for question in self.view["questions"]]


def gripped():
    table = Table("arm-wrestling")
    table.roll(6, 1, 1, 1)
    return table


def test_the_end_says_who_owes_what_and_a_rematch_starts_a_new_book():
    table = gripped()
    table.bet("Cal", "Ann", 10, "3 to 2 against")
    table.bet("Dot", "Bob", 6, "2 to 1 on")
    table.choose("own", "own")
    table.bet("Cal", "Ann", 9, "3 to 1 on", taker="Dot", coin="sp")
    table.bet("dot", "Ann", 1, "evens", taker="cal", coin="SP")
    assert table.view["bets"]["placed"][1] == (
        "Dot bets the house 6 gp on Bob at 2 to 1 on, to win 3 gp."
    )
    assert table.view["bets"]["owed"] == []
    table.roll(100, 1)
    owed = ["The house owes Cal 15 gp.", "Dot owes the house 6 gp.", "Dot owes Cal 2 sp."]
    assert table.view["bets"]["owed"] == owed

    table.do("restore", saved=ask(table.session, op="save", bout="b")["result"]["saved"])
    assert (table.view["bets"]["owed"], table.view["bets"]["form"]) == (owed, None)
    table.do("rule", ruling="again")
    assert (table.view["bets"]["placed"], table.view["bets"]["owed"]) == ([], [])


def test_with_no_winner_every_stake_goes_back():
    table = gripped()
    table.bet("Cal", "Ann", 10, "5/2")
    table.do("rule", ruling="end")
    assert table.view["bets"]["owed"] == ["Nobody won, so every stake goes back."]


@pytest.mark.parametrize(
    ("bad", "field"),
    [
        ({"odds": "no bet"}, "odds"),
        ({"odds": "0 to 1"}, "odds"),
        ({"stake": 0}, "stake"),
        ({"taker": "CAL"}, "taker"),
    ],
)
def test_a_bad_bet_names_its_field(bad, field):
    bout = Bout("arm-wrestling", *PAIR.values())
    with pytest.raises(TussleError) as raised:
        bout.rule("bet", **{"backer": "Cal", "fighter": "Ann", "stake": 1, "odds": "1:2"} | bad)
    assert raised.value.field == field


def test_a_bonus_goes_where_it_went_last_round_until_that_is_changed():
    table = gripped()
    assert table.prompts == ["Where does Ann's bonus go?", "Where does Bob's bonus go?"]
    table.choose("own", "other")
    table.roll(30, 30)
    assert table.prompts == ["Ann's push", "Bob's push"]
    placings = ["Ann: Add it to my push", "Bob: Take it from theirs"]
    assert table.view["referee"]["routine"] == placings

    table.do("undo")
    assert table.prompts == ["Bob's push"]
    table.do("redo")
    table.bet("Cal", "Ann", 1, "evens")
    table.do("reopen")
    table.choose("other")
    assert table.prompts == ["Where does Bob's bonus go?"]
    table.choose("own")
    assert len(table.view["bets"]["placed"]) == 1
    table.roll(30)
    assert table.view["referee"]["routine"] == []
    assert "error" in ask(table.session, op="reopen", bout="b")
    table.roll(30)
    assert table.view["referee"]["routine"] == [
        "Ann: Take it from theirs",
        "Bob: Add it to my push",
    ]


def test_the_better_save_is_taken_only_if_the_host_asks():
    fighters = PAIR | {"b": PAIR["b"] | {"dexterity": 18}}
    assert Table("dnd-5e", fighters, maneuver="shove").prompts == ["How does Bob resist?"]
    table = Table("dnd-5e", fighters, maneuver="shove", routine=True)
    assert table.view["referee"]["routine"] == ["Bob: Dexterity"]


def test_a_newcomer_cannot_be_given_a_modifier_before_arriving():
    table = Table("adnd-revised")
    table.choose("grab")
    table.roll(20)
    table.choose("takedown", "escape")
    table.roll(20, 1, 1)
    table.choose("defend", "defend")
    table.roll(10, 10)
    table.do("rule", ruling="join", values={"side": "a", "sheet": PAIR["a"], "count": 2})
    assert table.view["referee"]["arrivals"] == {"f3": 3, "f4": 3}
