"""`tussle odds`"""

import json
import re
from fractions import Fraction
from io import BytesIO, TextIOWrapper

import pytest

from tests.odds import support
from tests.odds.registry import every_ruleset
from tests.packaging.test_command import run
from tests.rulesets.adnd_revised.bouts import ann, bob


@pytest.fixture
def odds(capsys, tmp_path):
    def call(ruleset, a, b, *flags):
        paths = [tmp_path / "a.json", tmp_path / "b.json"]
        for path, content in zip(paths, (a, b), strict=True):
            if content is not None:
                is_raw = isinstance(content, bytes)
                path.write_bytes(content if is_raw else json.dumps(content).encode())
        return run(capsys, "odds", ruleset, *map(str, paths), *flags)

    return call


@pytest.mark.parametrize(
    ("ruleset", "b", "flags", "chance"),
    [
        ("adnd-revised", bob(), [], "231/1600"),
        ("adnd-revised", bob(), ["--option", "contest=independent"], "99/400"),
        ("d20-streamlined", bob(), ["--option", "checks=flat", "--option=flat_size=on"], "33/100"),
        ("disarm", bob(weapon="long sword"), [], "9/50"),
        ("arm-wrestling", bob(), [], "1/2"),
        ("any-game", bob(), [], "19/40"),
        ("any-game", bob(bonus=2), ["--maneuver", "disarm"], "153/400"),
        # In 2024 a fighter's Strength save of +2 fails DC 10 on 1 to 7.
        ("dnd-5e", bob(), ["--maneuver", "shove"], "7/20"),
        ("dnd-5e", bob(size="huge"), ["--maneuver", "shove"], "0/1"),
        ("dnd-5e", bob(), ["--maneuver", "escape"], "0/1"),
        # CMB +1, at −4 without a weapon, needs 14 to reach CMD 11.
        ("pathfinder-1e", bob(weapon="club"), ["--maneuver", "disarm"], "7/20"),
        ("disarm", bob(weapon="long sword"), ["--maneuver", "disarm"], "9/50"),
        ("adnd-revised", bob(), ["--maneuver", "grab"], "231/1600"),
        ("adnd-classic", bob(), [], "1/1"),
        ("adnd-revised", bob(weight_lb=3000), [], "0/1"),
    ],
)
def test_json_has_the_rules_pages_chance(odds, ruleset, b, flags, chance):
    status, out, err = odds(ruleset, ann(), b, "--json", *flags)
    assert (status, json.loads(out)["chance"], err) == (0, chance, "")


def test_an_unknown_maneuver_is_refused_with_those_that_can_be_tried(odds):
    status, out, err = odds("dnd-5e", ann(), bob(), "--maneuver", "suplex")
    assert (bool(status), out, err.count("\n")) == (True, "", 1)
    assert err.endswith("has no “suplex”; try grab, shove, push or unarmed\n")


@every_ruleset
def test_the_table_and_the_json_agree(odds, ruleset):
    a, b = support.contenders(ruleset)
    chance = json.loads(odds(ruleset.id, a, b, "--json")[1])["chance"]
    assert re.fullmatch(r"\d+/\d+", chance)
    status, out, err = odds(ruleset.id, a, b)
    assert (status, err) == (0, "")
    assert out.startswith(f"{a['name']} against {b['name']}: {ruleset.title}\n")
    shown = float(re.search(r"([\d.]+)%", out)[1])
    assert shown == pytest.approx(100 * float(Fraction(chance)), abs=0.051)
    assert "{" not in out
    assert max(map(len, out.splitlines())) <= 100


def test_the_table_gives_the_first_actions_and_why_a_chance_is_nil(odds):
    assert re.search(r"\nGrab +55% to catch hold\n", odds("adnd-revised", ann(), bob())[1])
    assert "(rule S4)" in odds("adnd-revised", ann(), bob(weight_lb=3000))[1].replace("\n", " ")


def test_the_table_says_what_was_estimated(odds):
    assert "Estimated for Orc" in odds("adnd-revised", ann(), {"name": "Orc", "hit_dice": 1})[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_may_be_in_any_usual_encoding_or_a_list_of_one(odds, encoding):
    text = json.dumps([bob() | {"name": "Zoë"}], ensure_ascii=False)
    found = json.loads(odds("adnd-revised", ann(), text.encode(encoding), "--json")[1])
    assert (found["b"], found["chance"]) == ("Zoë", "231/1600")


def test_a_name_that_the_terminal_cannot_show_does_not_stop_the_table(odds, monkeypatch):
    terminal = TextIOWrapper(BytesIO(), encoding="cp1252")
    monkeypatch.setattr("sys.stdout", terminal)
    assert odds("disarm", ann(), bob() | {"name": "Zoë 李"})[0] == 0
    terminal.seek(0)
    assert terminal.read().startswith("Ann against Zoë ?:")


def assert_refused(result, says):
    status, out, err = result
    assert (status != 0, out, err.count("\n")) == (True, "", 1)
    assert says in err


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (None, "cannot be read"),
        (b"", "is empty"),
        (b'{"name": "Bob",\n', "is cut off"),
        (b"\x81\x8d\xff", "not text"),
        (b"[" * 100_000, "nested"),
        (b" " * 2_000_000, "too large"),
        (b'{"name": "Bob", "level": 1, "level": 2}', "twice"),
        (b'{"name": "Bob", "weight_lb": NaN}', "weight_lb"),
        (b'{"name": "Bob", "weight_lb": 1e999}', "weight_lb"),
        (b'{"name": "Bob", "level": ' + b"9" * 5000 + b"}", "level"),
        (7, "must be"),
        ([bob(), bob()], "one fighter"),
        ({"level": 1}, "name"),
        (bob(strength="mighty\nindeed"), "strength"),
        (bob(weight_lb=-1), "weight_lb"),
        (bob(strenght=12), "strength"),
        (bob(**{"odd\nkey": 1}), "not a known field"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_line_that_names_it(odds, content, says):
    result = odds("adnd-revised", ann(), content)
    assert_refused(result, says)
    assert "b.json" in result[2]


@pytest.mark.parametrize(
    ("ruleset", "flags", "says"),
    [
        ("chess", [], "chess"),
        ("disarm", ["--option", "method"], "NAME=VALUE"),
        ("disarm", ["--option", "method=shout"], "shout"),
        ("disarm", ["--option", "contest=opposed"], "contest"),
        ("disarm", ["--option", "tables=bx", "--option", "tables=adnd"], "twice"),
        ("disarm", ["--option"], "--option"),
        ("disarm", ["--csv"], "--csv"),
        ("arm-wrestling", ["--option", "results=[{"], "--option results: is cut off"),
        ("arm-wrestling", ["--option", "results=[]"], "at least one row"),
    ],
)
def test_a_bad_argument_gets_one_line(odds, ruleset, flags, says):
    assert_refused(odds(ruleset, ann(), bob(), *flags), says)


def test_a_missing_argument_or_a_folder_gets_one_line(capsys, tmp_path):
    assert_refused(run(capsys, "odds", "disarm"), "A, B")
    assert_refused(run(capsys, "odds", "disarm", str(tmp_path), str(tmp_path)), "cannot be read")
