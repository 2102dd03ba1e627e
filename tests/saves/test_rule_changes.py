"""Rules are changed on purpose here, and what was saved must open as it was told."""

import json
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest

from py_rules import Bout, Melee, ready_made
from py_rules.engine.questions import Choice, InSecret, Option, Roll, RuleContext
from py_rules.games import corrections
from py_rules.games.registry import RULESETS
from py_rules.play.setup import melee_rules
from tests.release.calls import make, told
from tests.release.corrected import ADDED_OPTIONS
from tests.release.transcripts import RECORDED, moments, rows
from tests.rulesets.adnd_revised.bouts import Grapple
from tests.support.random_melee import MELEE_RULESETS, random_melee, random_move
from tests.support.seeds import sampled

NEXT = corrections.REVISION + 1
HARDER = corrections.Correction(NEXT, "Every damage roll deals 1 more.")


class Changed(RuleContext):
    """Asks a rule's questions by new names, and can add 1 to its damage."""

    def __init__(self, inner, is_harder, renamed):
        self.inner, self.is_harder, self.renamed = inner, is_harder, renamed

    def tell(self, line):
        self.inner.tell(line)

    def rename(self, question):
        is_renamed = self.renamed is None or question.key.partition("/")[0] in self.renamed
        return replace(question, key=f"new-{question.key}") if is_renamed else question

    def ask(self, question):
        if isinstance(question, InSecret):
            return self.inner.ask(InSecret(tuple(map(self.rename, question.choices))))
        if isinstance(question, Choice):
            return self.inner.ask(self.rename(question))
        renamed = Roll(tuple(map(self.rename, question.dice_rolls)), question.read)
        reading = self.inner.ask(renamed)
        return reading + 1 if question.is_damage and self.is_harder else reading


@contextmanager
def changed_rules(name, is_listed):
    """A listed change renames `action` and `attack`. An unlisted one renames every question."""
    ruleset, renamed = RULESETS[name], ("action", "attack") if is_listed else None
    renames = tuple(corrections.RenamedQuestion(NEXT, name, e, f"new-{e}") for e in renamed or ())

    def changed(step):
        def play(state, *rest):
            is_harder = not is_listed or HARDER.applies(state)
            return step(state, *rest[:-1], Changed(rest[-1], is_harder, renamed))

        return play

    with ExitStack() as stack:
        for rules in (ruleset, *([melee_rules(ruleset)] if ruleset.melee() else [])):
            stack.enter_context(patch.object(rules, "step", changed(rules.step)))
        stack.enter_context(patch.object(corrections, "REVISION", NEXT))
        stack.enter_context(patch.object(corrections, "RENAMED_QUESTIONS", renames))
        yield


def as_told(fight):
    prompts = [each["prompt"] for each in fight.view()["questions"]]
    return told(fight), fight.hit_points, fight.holds, fight.conditions, prompts


def first_transcripts(name):
    return rows(RECORDED / f"{name}.jsonl")[:2]


@pytest.mark.parametrize("name", ADDED_OPTIONS)
def test_a_version_1_save_opens_unchanged_once_the_change_is_listed(name):
    saves = [
        (step["saved"], recorded)
        for transcript in first_transcripts(name)
        for step, recorded in moments(transcript)
        if "saved" in step
    ]
    with changed_rules(name, is_listed=True):
        for saved, recorded in saves:
            bout = Bout.restore(saved)
            assert (told(bout), bout.hit_points) == (recorded["story"], recorded["hit_points"])


@pytest.mark.parametrize("name", sampled(ADDED_OPTIONS, one_in=4))
def test_a_version_2_bout_opens_unchanged_even_if_the_change_is_not_listed(name):
    transcript = first_transcripts(name)[0]
    bout = Bout(name, transcript["a"], transcript["b"], options=transcript["options"])
    saves = []
    with patch.object(corrections, "REVISION", 1):
        for step in transcript["steps"]:
            bout = make(bout, step["call"])
            saves.append((bout.save(), as_told(bout)))
    with changed_rules(name, is_listed=False):
        for saved, before in saves:
            assert as_told(Bout.restore(saved)) == before


@pytest.mark.parametrize("name", sampled(MELEE_RULESETS, one_in=4))
def test_a_melee_opens_unchanged_even_if_the_change_is_not_listed(name):
    rng, saves = Random(1), []
    melee = random_melee(rng, RULESETS[name])
    for _ in range(40):
        random_move(rng, melee, melee.view())(melee)
        saves.append((melee.save(), as_told(melee)))
    with changed_rules(name, is_listed=False):
        for saved, before in saves:
            assert as_told(Melee.restore(saved)) == before


def bob_is_hurt_by(bout, face):
    bout.round("damage", "defend", margin=8)
    bout.roll(face)


def version_1(saved):
    document = json.loads(saved)
    kept = document.keys() - {"steps", "open", "checksum"}
    return json.dumps({key: document[key] for key in kept} | {"version": 1, "revision": 1})


@pytest.mark.parametrize(("is_listed", "form"), [(True, version_1), (True, str), (False, str)])
def test_play_goes_on_under_the_new_rule(is_listed, form):
    bout = Grapple.held()
    bob_is_hurt_by(bout, 2)
    with changed_rules("adnd-revised", is_listed):
        bout = Grapple.restore(form(bout.save()))
        assert bout.damage == (0, 2)
        bob_is_hurt_by(bout, 2)
        assert Grapple.restore(bout.save()).damage == (0, 2 + 3)


@pytest.mark.parametrize("form", [version_1, str])
def test_undo_amend_and_correct_replay_old_entries_under_their_own_rules(form):
    bout = Grapple.held()
    bob_is_hurt_by(bout, 2)
    with changed_rules("adnd-revised", is_listed=True):
        bout = Grapple.restore(form(bout.save()))
        bout.undo()
        assert bout.damage == (0, 0)
        bout.redo()
        assert bout.damage == (0, 2)
        bout.amend(2, "modifier", fighter="Ann", value=3, label="spiked", roll="damage")
        assert bout.damage == (0, 2 + 3)
        bout = make(bout, ["correct", [], {"question": "2.1/damage/f1", "faces": [1]}])
        assert bout.hit_points["Bob"] == 30 - (1 + 3)


def test_old_entries_replay_with_the_numbers_that_fighters_had_then():
    bout, ruleset = Grapple.held(), RULESETS["adnd-revised"]
    bob_is_hurt_by(bout, 2)
    read = ruleset.fighter

    def stronger(sheet, fighter_id, side, options):
        changes = {"strength": "18"} if HARDER.applies_to_fighter(options) and side == "a" else {}
        return replace(read({**sheet, **changes}, fighter_id, side, options), sheet=sheet)

    with patch.object(ruleset, "fighter", stronger), patch.object(corrections, "REVISION", NEXT):
        bout = Grapple.restore(version_1(bout.save()))
        assert bout.damage == (0, 2)
        bob_is_hurt_by(bout, 2)
    # Strength 18 adds 2 to damage, of which grappling takes half.
    assert bout.damage == (0, 2 + 3)


def test_an_unfinished_step_that_new_rules_ask_differently_keeps_its_story_and_starts_again():
    bout = Grapple.held()
    bout.round("damage", "defend", margin=8)
    before, ruleset = bout.story, RULESETS["adnd-revised"]
    step = ruleset.step

    def asks_more(state, context):
        context.ask(Choice("ready", None, "Ready?", (Option("yes", "Yes"),)))
        return step(state, context)

    with patch.object(ruleset, "step", asks_more):
        opened = Bout.restore(bout.save())
    assert opened.story[:-1] == before
    assert "rules have changed" in opened.story[-1]
    assert opened.question.prompt == "Ready?"


def test_opening_a_long_bout_runs_only_its_last_step():
    bout, ruleset = Grapple.held(), RULESETS["adnd-revised"]
    for _ in range(30):
        bout.round("defend", "defend", margin=0)
    with patch.object(ruleset, "step", wraps=ruleset.step) as step:
        assert Bout.restore(bout.save()).view() == bout.view()
    assert {call.args[0].round for call in step.call_args_list} == {32}


def test_a_save_that_was_laid_out_afresh_is_still_intact():
    bout = Bout("dnd-5e", ready_made("fighter") | {"name": "Zoë"}, ready_made("orc"))
    bout.choose("weapon")
    bout.roll(20, 3)
    text = json.dumps(json.loads(bout.save()), indent=2, sort_keys=True, ensure_ascii=False)
    with changed_rules("dnd-5e", is_listed=False):
        assert as_told(Bout.restore(f"\ufeff{text}")) == as_told(bout)
