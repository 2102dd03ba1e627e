"""Today's rules against the recordings of c5df2e8, which are never made again."""

import pytest

from py_rules import Bout
from py_rules.games import corrections
from py_rules.odds.headline import headline
from py_rules.play.setup import Setup
from tests.release.corrected import ADDED_OPTIONS, CORRECTED
from tests.release.transcripts import (
    RECORDED,
    differences,
    released_rules,
    replayed,
    restored,
    rows,
)
from tests.saves.support import FIXTURES
from tests.support.seeds import sampled

TRANSCRIPTS = {row["name"]: row for id_ in ADDED_OPTIONS for row in rows(RECORDED / f"{id_}.jsonl")}
CHANGED = set().union(*CORRECTED.values())


@pytest.mark.parametrize("name", sampled(TRANSCRIPTS, one_in=4))
def test_fresh_play_and_its_odds_are_as_released_but_for_the_corrections(name):
    if name in CHANGED:
        changed = replayed(TRANSCRIPTS[name]) or replayed(TRANSCRIPTS[name], with_odds=True)
        assert changed is not None, "it is listed, but no longer differs"
        with released_rules():
            assert replayed(TRANSCRIPTS[name], with_odds=True) is None
    else:
        assert replayed(TRANSCRIPTS[name], with_odds=True) is None


@pytest.mark.parametrize("name", sampled(TRANSCRIPTS, one_in=4))
def test_a_released_save_opens_as_it_was_told(name):
    assert restored(TRANSCRIPTS[name]) is None


@pytest.mark.parametrize("row", rows(RECORDED / "files.jsonl"), ids=lambda row: row["file"])
def test_a_released_fixture_opens_as_it_was_told(row):
    assert differences(Bout.restore((FIXTURES / row["file"]).read_text("utf-8")), row) == {}


@pytest.mark.parametrize("ruleset", ADDED_OPTIONS)
@pytest.mark.slow
def test_the_headline_chance_is_as_released(ruleset):
    recorded = [row for row in rows(RECORDED / "chances.jsonl") if row["ruleset"] == ruleset]
    assert recorded
    for row in recorded:
        if _chance(row) != row["chance"]:
            # Of the corrections, only those to monks reach a headline.
            assert ruleset.startswith(("d20-", "pathfinder-", "dnd-5e"))
            assert "monk" in {row[side].get("class") for side in "ab"}
            with released_rules():
                assert _chance(row) == row["chance"]


def _chance(row):
    setup = Setup.read(row["ruleset"], {"a": row["a"], "b": row["b"]}, row["options"])
    return headline(setup)["chance"]


def test_every_correction_is_listed_with_transcripts_that_exist():
    known = {
        each for each in vars(corrections).values() if isinstance(each, corrections.Correction)
    }
    assert set(CORRECTED) == known
    assert TRANSCRIPTS.keys() >= CHANGED
