"""What a host needs before there is a bout: rulesets, forms and fighters."""

# ruff: noqa: PLC0415 (the page gets its catalogue when it is built, and starts without these)

from dataclasses import asdict

from py_rules.engine.fields import Json, Values
from py_rules.engine.limits import MOST_BYTES
from py_rules.games.registry import RULESETS
from py_rules.melee.ruleset import AnyRuleset, FormPart
from py_rules.play.setup import newcomer, read_options
from py_rules.play.views import describe_stat


def catalogue() -> Json:
    from py_rules.lab.charts import lab_form

    return {
        "rulesets": [_describe(ruleset) for ruleset in RULESETS.values()],
        "lab_form": lab_form(),
        "most_bytes": MOST_BYTES,
    }


def describe_fighter(ruleset: AnyRuleset, options: Values, sheet: Json, side: str) -> Json:
    fighter = newcomer(ruleset, read_options(ruleset, options), sheet, side, ())
    return {
        "name": fighter.name,
        "hit_points": None if ruleset.down_at is None else fighter.hit_points,
        "sheet": fighter.sheet,
        "stats": [describe_stat(stat) for stat in fighter.stats],
    }


def _describe(ruleset: AnyRuleset) -> Json:
    from py_rules.odds.jobs import goal_form
    from py_rules.tournaments.tournament import SETTINGS

    return {
        "id": ruleset.id,
        "title": ruleset.title,
        "activity": ruleset.activity,
        "summary": ruleset.summary,
        "credit": asdict(ruleset.credit),
        "side_names": ruleset.side_names,
        "most_per_side": ruleset.most_per_side,
        "tournament_form": None
        if ruleset.tournament_options is None
        else {
            "fields": [field.describe() for field in SETTINGS],
            "fixed_options": list(ruleset.tournament_options),
        },
        "option_form": [_part(part) for part in ruleset.option_form],
        "fighter_form": [_part(part) for part in ruleset.fighter_form],
        "goal_form": goal_form(ruleset),
        "ready_made": [[asdict(each) for each in side] for side in ruleset.ready_made],
        "reference": [asdict(section) for section in ruleset.reference],
    }


def _part(part: FormPart) -> Json:
    fields = [field.describe() for field in part.fields]
    return {"title": part.title, "folded": part.folded, "note": part.note, "fields": fields}
