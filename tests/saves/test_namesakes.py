"""A fighter whose name the roster already has is offered as an update."""

import json

import pytest

from py_rules.protocol import Session
from py_rules.saves.roster import roster_item

ASH = {"name": "Ash", "level": 3, "weapon": "mace"}
BIRCH = {"name": "Birch", "level": 1}


class Roster:
    def __init__(self, *fighters):
        self.session = Session()
        self.change(fighters=fighters)

    def ask(self, op, **request):
        return json.loads(self.session.handle(json.dumps({"op": op, **request})))

    def offers(self, **request):
        updates = self.ask("page-roster-updates", **{"fighters": []} | request)["result"]
        return [(each["old"]["name"], each["changes"]) for each in updates]

    def change(self, op="page-roster-change", **request):
        return json.loads(self.ask(op, **request)["result"]["text"])["fighters"]


def test_a_party_imported_again_after_a_level_is_updated_in_place():
    roster, party = Roster(ASH, BIRCH), [{"name": "Cedar"}, {"name": "Ash", "level": 4}, BIRCH]
    assert roster.offers(fighters=party) == [("Ash", "Level: 3 → 4; Weapon in hand: mace → none")]
    assert roster.change(fighters=party, updates=True) == [party[1], BIRCH, party[0]]
    assert roster.offers(fighters=party) == []


def test_both_are_kept_unless_the_update_is_asked_for():
    assert Roster(ASH).change(fighters=[ASH | {"level": 4}]) == [ASH, ASH | {"level": 4}]


def test_a_saved_roster_is_offered_in_the_same_way():
    roster, saved = Roster(ASH), roster_item([ASH | {"level": 4}]).text
    assert roster.offers(texts=[saved]) == [("Ash", "Level: 3 → 4")]
    assert roster.change("page-roster-merge", saved=saved, updates=True) == [ASH | {"level": 4}]


def test_an_edit_in_a_second_tab_keeps_what_the_first_tab_changed():
    roster = Roster(ASH | {"level": 4}, BIRCH)
    edit = {"old": ASH, "fighters": [ASH | {"weapon": "spear"}]}
    assert roster.offers(**edit) == [("Ash", "Weapon in hand: mace → spear")]
    assert roster.change(**edit, updates=True) == [ASH | {"level": 4, "weapon": "spear"}, BIRCH]


def test_a_plain_edit_is_no_update_even_beside_a_namesake():
    roster = Roster(ASH, ASH | {"level": 9})
    assert roster.offers(old=ASH, fighters=[ASH | {"level": 4}]) == []


def test_a_fighter_renamed_to_anothers_name_takes_that_ones_place():
    renamed = ASH | {"name": "Birch"}
    assert Roster(ASH, BIRCH).change(old=ASH, fighters=[renamed], updates=True) == [renamed]


@pytest.mark.parametrize("more", [{"version": 1}, {"version": 2, "saved_at": []}])
def test_an_empty_backup_says_so(more):
    text = json.dumps({"format": "tussle-backup", "items": []} | more)
    assert "empty backup" in Roster().ask("page-read", text=text)["error"]["problem"]
