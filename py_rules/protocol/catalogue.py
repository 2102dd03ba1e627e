"""What a host needs before there is a bout: rulesets, forms and fighters."""

# ruff: noqa: PLC0415 (the page gets its catalogue when it is built, and starts without these)

from typing import NotRequired, TypedDict

from py_rules.engine.citations import Credit, Section
from py_rules.engine.fields import FormField, Json, Values
from py_rules.engine.limits import MOST_BYTES
from py_rules.games.registry import RULESETS
from py_rules.melee.ruleset import AnyRuleset, FormPart, Opening, ReadyMade
from py_rules.play import table_rules
from py_rules.play.setup import newcomer, read_options
from py_rules.play.shapes import Stat
from py_rules.play.viewer import describe_stat


class FormSection(TypedDict):
    title: str
    folded: bool
    note: str
    fields: list[FormField]


class TournamentForm(TypedDict):
    fields: list[FormField]
    fixed_options: list[str]


class RulesetOrigin(TypedDict):
    """The file that a house rule's ruleset comes from, and the ruleset that it changes."""

    file: str
    hash: str
    base: str | None


class Ruleset(TypedDict):
    id: str
    title: str
    activity: str
    summary: str
    credit: Credit
    side_names: tuple[str, str]
    most_per_side: int
    has_melee: bool
    openings: tuple[Opening, ...]
    tournament_form: TournamentForm | None
    option_form: list[FormSection]
    fighter_form: list[FormSection]
    goal_form: list[FormField]
    table_form: list[FormField]
    ready_made: tuple[tuple[ReadyMade, ...], tuple[ReadyMade, ...]]
    reference: tuple[Section, ...]
    house_rule: NotRequired[RulesetOrigin]


class Catalogue(TypedDict):
    rulesets: list[Ruleset]
    lab_form: list[FormField]
    most_bytes: int


class Described(TypedDict):
    """A sheet as one ruleset reads it."""

    name: str
    hit_points: int | None
    sheet: Values
    stats: list[Stat]


def catalogue() -> Catalogue:
    from py_rules.lab.charts import lab_form

    return {
        "rulesets": [describe_ruleset(ruleset) for ruleset in RULESETS.values()],
        "lab_form": lab_form(),
        "most_bytes": MOST_BYTES,
    }


def describe_fighter(ruleset: AnyRuleset, options: Values, sheet: Json, side: str) -> Described:
    fighter = newcomer(ruleset, read_options(ruleset, options), sheet, side, ())
    return {
        "name": fighter.name,
        "hit_points": None if ruleset.down_at is None else fighter.hit_points,
        "sheet": fighter.sheet,
        "stats": [describe_stat(stat) for stat in fighter.stats],
    }


def describe_ruleset(ruleset: AnyRuleset) -> Ruleset:
    from py_rules.odds.jobs import goal_form
    from py_rules.tournaments.tournament import SETTINGS

    described: Ruleset = {
        "id": ruleset.id,
        "title": ruleset.title,
        "activity": ruleset.activity,
        "summary": ruleset.summary,
        "credit": ruleset.credit,
        "side_names": ruleset.side_names,
        "most_per_side": ruleset.most_per_side,
        "has_melee": ruleset.melee() is not None,
        "openings": ruleset.openings,
        "tournament_form": None
        if ruleset.tournament_options is None
        else {
            "fields": [field.describe() for field in SETTINGS],
            "fixed_options": list(ruleset.tournament_options),
        },
        "option_form": [_part(part) for part in ruleset.option_form],
        "fighter_form": [_part(part) for part in ruleset.fighter_form],
        "goal_form": goal_form(ruleset),
        "table_form": [field.describe() for field in table_rules.form(ruleset)],
        "ready_made": ruleset.ready_made,
        "reference": ruleset.reference,
    }
    if source := ruleset.house_rule:
        described["house_rule"] = {
            "file": source.file,
            "hash": source.hash,
            "base": ruleset.base_id,
        }
    return described


def _part(part: FormPart) -> FormSection:
    fields = [field.describe() for field in part.fields]
    return {"title": part.title, "folded": part.folded, "note": part.note, "fields": fields}
