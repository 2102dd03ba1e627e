import json

import pytest

from py_rules import Bout, ready_made
from py_rules.cli.main import main
from py_rules.games.registry import RULESETS
from py_rules.protocol import Session


@pytest.fixture
def bestiary(capsys):
    def run(words, ruleset, *flags):
        assert main(["bestiary", *words.split(), "--ruleset", ruleset, "--json", *flags]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_a_name_gives_the_chosen_editions_monster_ready_to_play(bestiary):
    old, new, default = (
        bestiary("roper", "dnd-5e", *flags)[0]
        for flags in (("--option", "edition=2014"), ("--option", "edition=2024"), ())
    )
    holds = [
        [(each["name"], each["escape_dc"]) for each in sheet["attacks"] if "hold" in each]
        for sheet in (old, new)
    ]
    assert holds == [[("tendril", 15)], [("tentacle", 14)]]
    assert (old["source"], new["source"], default) == ("SRD 5.1", "SRD 5.2", new)
    card = Bout("dnd-5e", new, ready_made("guard")).view()["sides"][0]["fighters"][0]["numbers"]
    assert "Source: SRD 5.2" in card["notes"]
    assert bestiary("roper", "adnd-classic")[0]["source"] == "Basic Fantasy Field Guide 1"


@pytest.mark.parametrize(
    ("words", "ruleset", "first"),
    [
        ("giant octopus", "adnd-revised", "Octopus, Giant"),
        ("Octopus, Giant", "dnd-5e", "Giant Octopus"),
        ("giant octopuses", "dnd-5e", "Giant Octopus"),
        ("octopi", "dnd-5e", "Octopus"),
        ("wolves", "dnd-5e", "Wolf"),
        ("wolf", "disarm", "Normal Wolf"),
        ("harpies", "dnd-5e", "Harpy"),
        ("zombies", "dnd-5e", "Zombie"),
        ("lizardmen", "disarm", "Lizard Man"),
        ("elves", "disarm", "Elf"),
        ("a bat", "dnd-5e", "Bat"),
        ("owlbear", "adnd-revised", "Owl Bear"),
        ("owl bear", "dnd-5e", "Owlbear"),
        ("grey ooze", "dnd-5e", "Gray Ooze"),
        ("doppelganger", "disarm", "Doppelgänger"),
        ("will o' wisp", "dnd-5e", "Will-o'-Wisp"),
        ("constrictor snake", "adnd-revised", "Rock Python"),
        ("gelat", "dnd-5e", "Gelatinous Cube"),
        ("ropers", "d20-srd", "Roper"),
        ("octopus, giant", "pathfinder-1e", "Giant octopus"),
        ("vampire", "disarm", "Vampire (7 HD)"),
        ("hydra", "disarm", "Hydra (5 HD)"),
        ("goblins", "dnd-5e", "Goblin Warrior"),
        ("brown bear", "disarm", "Grizzly Bear"),
        ("giant spider", "d20-srd", "Large monstrous spider"),
        ("giant scorpion", "d20-srd", "Large monstrous scorpion"),
        ("giant rat", "pathfinder-1e", "Dire rat"),
        ("chain devil", "pathfinder-1e", "Kyton"),
        ("bear", "d20-srd", "Black bear"),
        ("werewolf", "dnd-5e", "Werewolf"),
    ],
)
def test_order_number_and_spelling_are_forgiven(bestiary, words, ruleset, first):
    assert bestiary(words, ruleset)[0]["name"] == first


@pytest.mark.parametrize(
    ("words", "found", "not_found"),
    [
        ("swallows", {"Behir", "Giant Toad", "Purple Worm"}, "Roper"),
        ("swallowing", {"Behir"}, "Roper"),
        ("constricts", {"Behir", "Constrictor Snake", "Giant Constrictor Snake"}, "Crocodile"),
        ("engulf", {"Gelatinous Cube"}, "Behir"),
        ("attaches", {"Stirge", "Cloaker"}, "Behir"),
        ("huge grappling", {"Giant Crocodile"}, "Crocodile"),
    ],
)
def test_a_monster_is_found_by_what_it_does(bestiary, words, found, not_found):
    names = {each["name"] for each in bestiary(words, "dnd-5e")}
    assert found <= names
    assert not_found not in names


def test_no_words_give_them_all_and_no_match_gives_none(bestiary):
    assert len(bestiary("", "dnd-5e")) == 330
    assert bestiary("zzz", "dnd-5e") == []


def test_the_table_names_the_source_and_the_holds(capsys):
    assert main(["bestiary", "behir", "--ruleset", "dnd-5e"]) == 0
    assert capsys.readouterr().out == "Behir  SRD 5.2  huge, 16 HD, 168 hp, constricts, swallows\n"


@pytest.mark.parametrize(
    ("flags", "cause"), [(("chess",), "chess"), (("dnd-5e", "--option", "edition=4"), "edition")]
)
def test_a_bad_argument_gets_one_line(capsys, flags, cause):
    assert main(["bestiary", "orc", "--ruleset", *flags]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_the_page_searches_the_roster_then_the_bestiary_then_the_ready_made():
    session = Session()

    def ask(**request):
        return json.loads(session.handle(json.dumps(request)))["result"]

    def search(query):
        game = {"ruleset": "dnd-5e", "options": {"edition": "2014"}}
        found = ask(op="page-roster-search", query=query, most=999, **game)["fighters"]
        assert len({each["key"] for each in found}) == len(found)
        return [(each["name"], each["origin"]) for each in found]

    assert search("kraken") == [("Kraken", "SRD 5.1"), ("Kraken", "Ready-made")]
    coils = [{"name": "tail", "damage": "1d4", "hold": "constricts"}]
    ask(op="page-roster-change", fighters=[{"name": "Kraken Jr", "attacks": coils}])
    assert search("kraken")[0] == ("Kraken Jr", "Yours")
    assert {("Kraken Jr", "Yours"), ("Constrictor", "Ready-made")} <= set(search("constricts"))
    assert {origin for _, origin in search("")} == {"Yours", "Ready-made"}


@pytest.mark.parametrize(
    ("ruleset", "name"),
    [("pathfinder-1e", "Fighter"), ("dnd-5e", "Barbarian"), ("any-game", "Hero")],
)
def test_the_search_gives_the_same_ready_made_fighter_as_the_first_screen(ruleset, name):
    request = {"op": "page-roster-search", "query": name, "ruleset": ruleset}
    found = json.loads(Session().handle(json.dumps(request)))["result"]["fighters"]
    sheets = [e["sheet"] for e in found if (e["name"], e["origin"]) == (name, "Ready-made")]
    assert sheets == [e.sheet for e in RULESETS[ruleset].ready_made[0] if e.label == name]
