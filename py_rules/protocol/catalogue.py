"""What a host needs before there is a bout: rulesets, forms and fighters."""

from dataclasses import asdict

from py_rules.bout.setup import newcomer
from py_rules.bout.views import describe_stat
from py_rules.engine.fields import Json
from py_rules.engine.ruleset import AnyRuleset
from py_rules.fighters.ready_made import SHEETS
from py_rules.rulesets import RULESETS


def catalogue() -> Json:
    return {"rulesets": [_describe(ruleset) for ruleset in RULESETS.values()]}


def describe_fighter(ruleset: AnyRuleset, sheet: Json) -> Json:
    fighter = newcomer(ruleset, sheet, "a", ())
    return {
        "name": fighter.name,
        "hit_points": fighter.hit_points,
        "sheet": fighter.sheet,
        "stats": [describe_stat(stat) for stat in fighter.stats],
    }


def _describe(ruleset: AnyRuleset) -> Json:
    return {
        "id": ruleset.id,
        "title": ruleset.title,
        "activity": ruleset.activity,
        "summary": ruleset.summary,
        "credit": asdict(ruleset.credit),
        "side_names": ruleset.side_names,
        "options": [field.describe() for field in ruleset.options],
        "fighter_form": [
            {
                "title": part.title,
                "folded": part.folded,
                "fields": [field.describe() for field in part.fields],
            }
            for part in ruleset.fighter_form
        ],
        "ready_made": [describe_fighter(ruleset, sheet) for sheet in SHEETS],
        "reference": [asdict(section) for section in ruleset.reference],
    }
